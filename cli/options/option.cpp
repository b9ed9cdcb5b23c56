#include "cli/options/option.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/units.hpp"

namespace cubetab::cli {

Option::Option(OptionList& list, OptionSpec spec, Arity arity) : spec_(std::move(spec)), arity_(arity) {
  list.options_.push_back(this);
}

void Option::accept(const std::string& word) {
  if (arity_ == Arity::kOneWord && (given_ || ignored_because_))
    throw InputError(name() + " may be given only once");
  try {
    given_ = store(word);
    if (!given_) ignored_because_ = "it is empty";
  } catch (const InputError& error) {
    throw InputError(name() + ": " + error.what());
  }
}

void Option::ignore(std::string reason) {
  if (given_) ignored_because_ = std::move(reason);
}

void Option::refuse(const std::string& reason) const {
  if (given_) throw InputError(name() + " cannot be used here: " + reason);
}

std::vector<std::string> OptionList::settle() const {
  std::vector<std::string> notes;
  for (const Option* option : options_) {
    std::optional<std::string> reason = option->ignored_because_;
    if (option->given_ && !option->read_ && !reason) {
      const IfUnread& rule = option->spec_.if_unread;
      if (rule.outcome == IfUnread::Outcome::kRefused) option->refuse(rule.reason);
      reason = rule.reason;
    }
    if (reason) notes.push_back(option->name() + " is ignored: " + *reason);
    if (option->remark_) notes.push_back(*option->remark_);
  }
  return notes;
}

std::optional<std::string> any_text(const std::string& word) {
  return word.empty() ? std::nullopt : std::optional(word);
}

std::optional<std::string> some_text(const std::string& word) {
  if (word.empty()) throw InputError("it is empty");
  return word;
}

std::optional<std::uint64_t> a_size(const std::string& word) {
  return word.empty() ? std::nullopt : std::optional(parse_bytes(word));
}

std::optional<double> a_positive_number(const std::string& word) {
  return parse_positive_number(word);
}

Reader<std::size_t> a_whole_number(std::size_t least, std::size_t most) {
  return [least, most](const std::string& word) { return parse_whole_number(word, least, most); };
}

std::size_t place_among(const std::vector<std::string>& choices, const std::string& word) {
  const auto found = std::ranges::find(choices, word);
  if (found == choices.end())
    throw InputError(
        fmt::format("{} is {} {}", word, choices.size() == 1 ? "not" : "none of", fmt::join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace cubetab::cli
