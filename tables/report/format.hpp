// The forms in which results are printed.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace cubetab {

enum class Format : std::uint8_t { kTable, kJson, kCsv, kMarkdown, kLatex, kTabular, kBfile };

inline constexpr std::array<std::pair<std::string_view, Format>, 7> kFormatNames{
    {{"table", Format::kTable},
     {"json", Format::kJson},
     {"csv", Format::kCsv},
     {"markdown", Format::kMarkdown},
     {"latex", Format::kLatex},
     {"tabular", Format::kTabular},
     {"bfile", Format::kBfile}}};

}  // namespace cubetab
