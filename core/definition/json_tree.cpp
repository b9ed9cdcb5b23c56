#include "core/definition/json_tree.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/definition/limits.hpp"

namespace cubetab::definition {
namespace {

using Json = nlohmann::json;
using Kind = JsonNode::Kind;

/// The parser's events carry no position, so the line comes from how far it has read the stream.
class TreeReader final : public Json::json_sax_t {
 public:
  explicit TreeReader(const Source& source) : source_(source), stream_(source.text()), open_(1) {}

  JsonNode read() {
    Json::sax_parse(stream_, this, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(open_.front().node.children.front());
  }

  bool null() override { return add_text(Kind::kOther, "null"); }
  bool boolean(bool value) override { return add_text(Kind::kOther, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override {
    JsonNode node = begin(value < 0 ? Kind::kNegative : Kind::kCount);
    // The parser comes here only for a number with a minus sign.
    node.count = 0 - static_cast<std::uint64_t>(value);
    return add(std::move(node));
  }
  bool number_unsigned(std::uint64_t value) override {
    JsonNode node = begin(Kind::kCount);
    node.count = value;
    return add(std::move(node));
  }
  bool number_float(double /*value*/, const std::string& text) override {
    return add_text(Kind::kOther, text);
  }
  bool string(std::string& text) override { return add_text(Kind::kString, text); }
  bool binary(Json::binary_t& /*bytes*/) override { return add_text(Kind::kOther, "binary data"); }
  bool start_object(std::size_t /*size*/) override { return open(Kind::kObject); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::kArray); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    if (!open_.back().keys.insert(name).second)
      source_.fail(line(), "the key " + quote(name) + " appears twice");
    key_ = name;
    key_line_ = line();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const Json::exception& error) override {
    // The library's message has its own position before " - ", and may end in any amount of the file.
    std::string cause = error.what();
    const std::size_t dash = cause.find(" - ");
    if (dash == std::string::npos) source_.fail(line(), "the number " + quote(token) + " is too large");
    cause.erase(0, dash + 3);
    source_.fail(line(), "not valid JSON: " + cause.substr(0, cause.find("; last read")));
  }

 private:
  struct Container {
    JsonNode node;
    std::set<std::string> keys;
  };

  /// The line of the last byte read. After a number that may be a line end, which belongs to its line.
  std::uint32_t line() {
    const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    for (; counted_ + 1 < read; ++counted_) line_ += source_.text()[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  JsonNode begin(Kind kind) {
    source_.check_limit(line(), ++values_, kMaxJsonValues, "JSON values");
    if (open_.back().node.kind != Kind::kObject) return {kind, line()};
    return {kind, key_line_, 0, key_};
  }

  bool add(JsonNode node) {
    open_.back().node.children.push_back(std::move(node));
    return true;
  }

  bool add_text(Kind kind, std::string text) {
    JsonNode node = begin(kind);
    node.text = std::move(text);
    return add(std::move(node));
  }

  bool open(Kind kind) {
    source_.check_limit(line(), open_.size(), kMaxJsonNesting, "levels of nesting");
    open_.push_back({begin(kind), {}});
    return true;
  }

  bool close() {
    JsonNode node = std::move(open_.back().node);
    open_.pop_back();
    return add(std::move(node));
  }

  const Source& source_;
  std::istringstream stream_;
  /// The first holds the document.
  std::vector<Container> open_;
  std::string key_;
  std::uint32_t key_line_ = 0;
  std::uint32_t line_ = 1;
  std::streamoff counted_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

const JsonNode* JsonNode::find(std::string_view member) const {
  const auto found = std::ranges::find(children, member, &JsonNode::key);
  return found == children.end() ? nullptr : &*found;
}

JsonNode parse_json_tree(const Source& source) {
  return TreeReader(source).read();
}

}  // namespace cubetab::definition
