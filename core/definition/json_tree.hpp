// A JSON document whose values know their lines, so that a fault in their meaning can be located.
#pragma once

#include <cstdint>
#include <vector>

#include "core/definition/source.hpp"

namespace cubetab::definition {

struct JsonNode {
  /// kCount and kNegative are whole numbers of size `count`; kOther is any other number, true, false or null.
  enum class Kind : std::uint8_t { kObject, kArray, kString, kCount, kNegative, kOther };

  Kind kind = Kind::kOther;
  /// Where the value begins, or its key if it has one.
  std::uint32_t line = 0;
  std::size_t count = 0;
  std::string key{};
  /// A string, or the spelling of a kOther.
  std::string text{};
  /// Members or elements, in the order of the file.
  std::vector<JsonNode> children{};

  /// Null if there is no such member.
  [[nodiscard]] const JsonNode* find(std::string_view member) const;
};

/// Comments are allowed; a key that an object repeats is not.
JsonNode parse_json_tree(const Source& source);

}  // namespace cubetab::definition
