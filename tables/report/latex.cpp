#include "tables/report/latex.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/notation/characters.hpp"

namespace cubetab {
namespace {

// In points, for the class `article`, which has the narrowest text of the standard ones.
constexpr double kTextWidth = 345;
constexpr double kTextHeight = 550;
/// What a caption and the rules take of it.
constexpr double kHeightForCaption = 70;
/// Longer words below a table follow it as plain paragraphs, which can break across pages.
constexpr std::size_t kMaxNoteLetters = 1200;
constexpr std::size_t kLettersPerNoteLine = 80;
/// The notes have the whole name of a table.
constexpr std::size_t kMaxGroupLetters = 30;

struct TypeSize {
  std::string_view commands;
  double em;
  double line;
  /// On each side of a cell.
  double padding;
};
constexpr TypeSize kNormalSize{.commands = "", .em = 10, .line = 12, .padding = 6};
constexpr TypeSize kSmallSize{
    .commands = "\\footnotesize\n\\setlength{\\tabcolsep}{3pt}\n", .em = 8.5, .line = 9.5, .padding = 3};

std::string latex_text(const std::string& line) {
  std::string text;
  for (const char c : parse::printable(line)) {
    if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) {
      text += {'\\', c};
    } else if (const std::size_t which = std::string_view("\\~^<>|").find(c);
               which != std::string_view::npos) {
      constexpr std::array kNames{"backslash", "asciitilde", "asciicircum", "less", "greater", "bar"};
      text += fmt::format("\\text{}{{}}", kNames[which]);
    } else {
      text += c;
    }
  }
  return text;
}

/// At least its width in Computer Modern.
double ems_of(std::string_view text) {
  double ems = 0;
  for (const char c : text) {
    const bool is_wide =
        (c >= 'A' && c <= 'Z') || std::string_view("%<>+=&#@mw").find(c) != std::string_view::npos;
    ems += c == ',' || c == '.' ? 0.28 : (c >= '0' && c <= '9' ? 0.5 : (is_wide ? 1.03 : 0.56));
  }
  return ems;
}

std::string group_label(const std::string& group) {
  std::string_view rest = group;
  for (std::size_t letters = 0; letters < kMaxGroupLetters && !rest.empty(); ++letters)
    rest.remove_prefix(parse::first_character(rest).bytes);
  return group.substr(0, group.size() - rest.size()) + (rest.empty() ? "" : "...");
}

/// The first column of a table, and a run of its others.
using Band = std::vector<const TextTable::Column*>;

/// Calls `visit` with each run of columns of one group.
template <class Visit>
void for_each_group(const Band& band, Visit visit) {
  for (auto first = band.begin(); first != band.end();) {
    const auto end = std::find_if(
        first, band.end(), [&](const TextTable::Column* column) { return column->group != (*first)->group; });
    visit(Band(first, end));
    first = end;
  }
}

double band_width(const Band& band, const TypeSize& size) {
  double width = 0;
  for_each_group(band, [&](const Band& group) {
    double cells = 0;
    for (const TextTable::Column* column : group) {
      double ems = ems_of(column->heading);
      for (const std::string& cell : column->cells) ems = std::max(ems, ems_of(readable_cell(cell)));
      cells += ems * size.em + 2 * size.padding;
    }
    width += std::max(cells, ems_of(group_label(group.front()->group)) * size.em + 2 * size.padding);
  });
  return width;
}

Band all_columns(const TextTable& table) {
  Band band;
  for (const TextTable::Column& column : table.columns) band.push_back(&column);
  return band;
}

/// The columns of a group stay together where they fit.
std::vector<Band> cut_into_bands(const TextTable& table, const TypeSize& size) {
  const Band all = all_columns(table);
  std::vector<Band> bands{{all.front()}};
  const auto fits_after = [&](Band band, const Band& more) {
    band.insert(band.end(), more.begin(), more.end());
    return band_width(band, size) <= kTextWidth;
  };
  const auto add = [&](const Band& columns) {
    if (bands.back().size() > 1 && !fits_after(bands.back(), columns)) bands.push_back({all.front()});
    bands.back().insert(bands.back().end(), columns.begin(), columns.end());
  };
  for_each_group(Band(all.begin() + 1, all.end()), [&](const Band& group) {
    if (fits_after({all.front()}, group)) return add(group);
    for (const TextTable::Column* column : group) add({column});
  });
  return bands;
}

std::string tabular_of(const Band& band, std::size_t first_row, std::size_t end_row) {
  std::string text = "\\begin{tabular}{" + std::string(band.size(), 'r') + "}\n\\hline\n";
  std::vector<std::string> cells;
  const auto end_line = [&] { text += fmt::format("{} \\\\\n", fmt::join(std::exchange(cells, {}), " & ")); };
  if (!band.back()->group.empty()) {
    for_each_group(band, [&](const Band& group) {
      cells.push_back(fmt::format("\\multicolumn{{{}}}{{r}}{{{}}}", group.size(),
                                  latex_text(group_label(group.front()->group))));
    });
    end_line();
  }
  for (const TextTable::Column* column : band) cells.push_back(latex_text(readable_cell(column->heading)));
  end_line();
  text += "\\hline\n";
  for (std::size_t row = first_row; row < end_row; ++row) {
    for (const TextTable::Column* column : band)
      cells.push_back(latex_text(readable_cell(column->cells[row])));
    end_line();
  }
  return text + "\\hline\n\\end{tabular}\n";
}

struct Block {
  std::string text;
  double height;
};

std::vector<Block> tabular_blocks(const TextTable& table, const TypeSize& size) {
  // Headings, rules and the gap below take this many lines.
  constexpr std::size_t kExtraLines = 4;
  const auto most_rows =
      static_cast<std::size_t>((kTextHeight - kHeightForCaption) / size.line) - kExtraLines;
  std::vector<Block> blocks;
  for (const Band& band : cut_into_bands(table, size)) {
    for (std::size_t first = 0; first < table.rows(); first += most_rows) {
      const std::size_t end = std::min(table.rows(), first + most_rows);
      blocks.push_back({.text = tabular_of(band, first, end) + "\\par\\medskip\n",
                        .height = static_cast<double>(end - first + kExtraLines) * size.line});
    }
  }
  return blocks;
}

/// The words of a table, less those that its caption has.
Block notes_of(const TextTable& table, const std::string& caption) {
  Block notes{.text = {}, .height = 0};
  for (const auto* lines : {&table.above, &table.below}) {
    for (const std::string& line : *lines) {
      if (caption.starts_with(line)) continue;
      notes.text += latex_text(line) + "\\par\n";
      const std::size_t lines_taken = 1 + line.size() / kLettersPerNoteLine;
      notes.height += static_cast<double>(lines_taken) * kSmallSize.line;
    }
  }
  notes.text = "{\\footnotesize\\raggedright\n" + notes.text + "}\n";
  return notes;
}

}  // namespace

std::string as_tabular(const TextTable& table) {
  std::string text;
  for (const auto* lines : {&table.above, &table.below}) {
    for (const std::string& line : *lines) text += "% " + parse::printable(line) + "\n";
  }
  return text + tabular_of(all_columns(table), 0, table.rows());
}

std::string as_latex(const TextTable& table, const std::string& caption) {
  const TypeSize& size = band_width(all_columns(table), kNormalSize) <= kTextWidth ? kNormalSize : kSmallSize;
  std::vector<Block> blocks = tabular_blocks(table, size);
  const Block notes = notes_of(table, caption);
  const bool notes_fit = notes.text.size() <= kMaxNoteLetters &&
                         blocks.back().height + notes.height <= kTextHeight - kHeightForCaption;
  if (notes_fit) blocks.back() = {blocks.back().text + notes.text, blocks.back().height + notes.height};

  std::string text;
  for (auto block = blocks.begin(); block != blocks.end();) {
    const bool goes_on = block != blocks.begin();
    // LaTeX can hold back only so many floats.
    if (goes_on) text += "\\clearpage\n";
    text += fmt::format("\\begin{{table}}[htbp]\n\\centering\n\\caption{{{}{}}}\n\\smallskip\n{}",
                        latex_text(caption), goes_on ? " (continued)" : "", size.commands);
    double room = kTextHeight - kHeightForCaption;
    do {
      room -= block->height;
      text += block->text;
    } while (++block != blocks.end() && block->height <= room);
    text += "\\end{table}\n";
  }
  return notes_fit ? text : text + notes.text;
}

}  // namespace cubetab
