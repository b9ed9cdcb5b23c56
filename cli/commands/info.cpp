#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/options/output_options.hpp"
#include "cli/options/table_options.hpp"
#include "cli/output/json.hpp"
#include "cli/output/streams.hpp"
#include "core/index/page_index.hpp"
#include "core/units.hpp"

namespace cubetab::cli {
namespace {

std::string info_text(const Table& table, std::size_t number) {
  const TableHeader& header = table.header();
  const Container& file = table.file();
  const PageIndex* index = page_index_of(header.addressing);
  const Report report{.heading = heading_of(header.problem), .histogram = header.histogram};
  std::string text = (number == 0 ? "" : "\n") + report_text({&report, 1}, 0, terminal_style());
  text += fmt::format("\nfile:     {} (format {}, codec {})\n", printable(file.path().string()),
                      file.version(), codec_name(file.codec()));
  text += fmt::format("size:     {} bytes, {} expanded\n", with_commas(file.file_size()),
                      with_commas(file.size()));
  const Encoding& encoding = header.encoding;
  text += fmt::format(
      "encoding: {}, {} bits an entry{}\n", distance_kind_name(encoding.kind), encoding.width,
      encoding.kind == DistanceKind::kBound ? fmt::format(", above the base {}", encoding.base) : "");
  text += fmt::format("layout:   {}\n",
                      index != nullptr ? layout_text(index->summary()) : "a sorted list of states");
  return text;
}

class Info final : public Command {
 public:
  Work prepare(const Invocation& /*invocation*/) override {
    return [tables = tables_.take(), format = format_.take()] {
      for (std::size_t number = 0; number < tables.names.size(); ++number) {
        const Table table = tables.store.existing(tables.names[number]);
        print(format == Format::kJson ? info_json(table) : info_text(table, number));
      }
      return 0;
    };
  }

 private:
  StoredTableOptions tables_{options()};
  Choice<Format> format_ = format_option(options());
};

}  // namespace

std::unique_ptr<Command> make_info() {
  return std::make_unique<Info>();
}

}  // namespace cubetab::cli
