// The options of a command, as typed values that know whether they have been read.
//
// A command takes the value of each option that it obeys, and says why of any that it ignores or refuses.
// `OptionList::settle` then deals with every option that was given and never read. So none can be dropped in
// silence.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/options/argument.hpp"
#include "core/error.hpp"

namespace cubetab::cli {

/// What becomes of an option that is given, if the command does not read it.
struct IfUnread {
  enum class Outcome : std::uint8_t { kRefused, kNoted };
  Outcome outcome = Outcome::kRefused;
  std::string reason = "it does not go with the other options";
};

/// For an option that would change the result.
inline IfUnread refused(std::string reason) {
  return {.outcome = IfUnread::Outcome::kRefused, .reason = std::move(reason)};
}

/// For one that is harmless.
inline IfUnread noted(std::string reason) {
  return {.outcome = IfUnread::Outcome::kNoted, .reason = std::move(reason)};
}

struct OptionSpec {
  /// The long name comes last. One without a dash is positional.
  std::vector<std::string> names;
  std::string help;
  /// Unless it is a flag or has choices.
  Argument argument = kNumberArgument;
  IfUnread if_unread{};
  /// A heading of the help, and no more.
  std::string section{};
  /// For a shell to complete.
  std::vector<std::string> suggestions{};
  bool required = false;
};

class OptionList;

class Option {
 public:
  enum class Arity : std::uint8_t {
    kFlag,
    kOneWord,
    /// One word each time that it is given.
    kRepeated,
    kOneOrMoreWords,
    kTwoOrMoreWords,
    /// All the words that belong to no other option.
    kAnyWords,
  };

  Option(const Option&) = delete;
  Option& operator=(const Option&) = delete;
  virtual ~Option() = default;

  [[nodiscard]] const OptionSpec& spec() const { return spec_; }
  [[nodiscard]] const std::string& name() const { return spec_.names.back(); }
  [[nodiscard]] bool is_positional() const { return !name().starts_with('-'); }
  [[nodiscard]] Arity arity() const { return arity_; }
  /// Empty unless these are all that it accepts.
  [[nodiscard]] virtual std::vector<std::string> choices() const { return {}; }
  /// Empty unless that is one of the choices.
  [[nodiscard]] virtual std::string default_choice() const { return {}; }

  /// From the parser. Throws InputError.
  void accept(const std::string& word);

  /// Asking this does not count as reading it.
  [[nodiscard]] bool given() const { return given_; }
  /// If it was given, the user is told that it has no effect, whether or not it has been read.
  void ignore(std::string reason);
  /// The user is told this about it, though it is obeyed.
  void remark(std::string text) { remark_ = std::move(text); }
  /// Throws InputError if it was given.
  void refuse(const std::string& reason) const;

 protected:
  Option(OptionList& list, OptionSpec spec, Arity arity);
  void mark_read() { read_ = true; }

 private:
  friend class OptionList;
  /// Returns false for a word that says nothing.
  virtual bool store(const std::string& word) = 0;

  OptionSpec spec_;
  Arity arity_;
  bool given_ = false;
  bool read_ = false;
  std::optional<std::string> ignored_because_;
  std::optional<std::string> remark_;
};

/// Options add themselves to it, and must outlive its use.
class OptionList {
 public:
  [[nodiscard]] const std::vector<Option*>& all() const { return options_; }
  /// Throws InputError for an option that is unread and not harmless. Returns a note for each that is
  /// ignored or remarked on.
  [[nodiscard]] std::vector<std::string> settle() const;

 private:
  friend class Option;
  std::vector<Option*> options_;
};

class Flag final : public Option {
 public:
  Flag(OptionList& list, OptionSpec spec) : Option(list, std::move(spec), Arity::kFlag) {}
  bool take() {
    mark_read();
    return given();
  }

 private:
  bool store(const std::string& /*word*/) override { return true; }
};

/// Words as they were typed.
class Words final : public Option {
 public:
  Words(OptionList& list, OptionSpec spec, Arity arity) : Option(list, std::move(spec), arity) {}
  std::vector<std::string> take() {
    mark_read();
    return words_;
  }

 private:
  bool store(const std::string& word) override {
    words_.push_back(word);
    return true;
  }
  std::vector<std::string> words_;
};

/// Throws InputError for a bad word. It returns nothing for one that counts as no option at all.
template <class T>
using Reader = std::function<std::optional<T>(const std::string& word)>;

template <class T>
class Value final : public Option {
 public:
  Value(OptionList& list, OptionSpec spec, Reader<T> reader)
      : Option(list, std::move(spec), Arity::kOneWord), reader_(std::move(reader)) {}
  std::optional<T> take() {
    mark_read();
    return value_;
  }

 private:
  bool store(const std::string& word) override {
    value_ = reader_(word);
    return value_.has_value();
  }
  Reader<T> reader_;
  std::optional<T> value_;
};

/// An empty word, as an unset variable of a script gives, counts as no option.
std::optional<std::string> any_text(const std::string& word);
std::optional<std::string> some_text(const std::string& word);
/// Such as 4G.
std::optional<std::uint64_t> a_size(const std::string& word);
std::optional<double> a_positive_number(const std::string& word);
Reader<std::size_t> a_whole_number(std::size_t least, std::size_t most = SIZE_MAX);

template <class T>
using Named = std::vector<std::pair<std::string, T>>;

/// The place of `word` among `choices`. Throws InputError.
std::size_t place_among(const std::vector<std::string>& choices, const std::string& word);

/// One of some named values, or none.
template <class T>
class OptionalChoice : public Option {
 public:
  OptionalChoice(OptionList& list, OptionSpec spec, Named<T> values)
      : Option(list, std::move(spec), Arity::kOneWord), values_(std::move(values)) {}

  [[nodiscard]] std::vector<std::string> choices() const override {
    std::vector<std::string> names;
    for (const auto& named : values_) names.push_back(named.first);
    return names;
  }
  std::optional<T> take_if_given() { return given() ? std::optional(chosen_or_first()) : std::nullopt; }

 protected:
  T chosen_or_first() {
    mark_read();
    return values_[chosen_].second;
  }

 private:
  bool store(const std::string& word) override {
    chosen_ = place_among(choices(), word);
    return true;
  }
  Named<T> values_;
  std::size_t chosen_ = 0;
};

/// The same, with the first as its default.
template <class T>
class Choice final : public OptionalChoice<T> {
 public:
  using OptionalChoice<T>::OptionalChoice;
  [[nodiscard]] std::string default_choice() const override { return this->choices().front(); }
  T take() { return this->chosen_or_first(); }
};

}  // namespace cubetab::cli
