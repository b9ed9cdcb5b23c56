#include <unistd.h>

#include "cli/commands/batch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/description_options.hpp"
#include "cli/options/output_options.hpp"
#include "cli/output/json.hpp"
#include "cli/output/net_drawing.hpp"
#include "cli/output/streams.hpp"
#include "core/input/net.hpp"
#include "gen/parallel.hpp"

namespace cubetab::cli {
namespace {

class Show final : public Command {
 public:
  Work prepare(const Invocation& /*invocation*/) override {
    const Puzzle& puzzle = puzzle_.take();
    if (cube_size(puzzle) == 0) throw InputError("only " + cube_names() + " can be drawn");
    const Format format = format_.take();
    const bool colour = format != Format::kJson && wants_colour(colour_.take(), STDOUT_FILENO);
    return [puzzle, cubes = cubes_.take(puzzle), format, colour] {
      const auto draw = [&](std::string_view input, const CubeInput& cube, std::string& output) {
        const std::string stickers = net_stickers(puzzle, cube);
        output += format == Format::kJson ? stickers_json(std::string(input), stickers)
                                          : net_text(puzzle, cube, colour) + stickers + "\n";
      };
      return answer_cubes(cubes, puzzle, {.threads = default_threads(), .format = format}, draw);
    };
  }

 private:
  CubeOptions cubes_{options()};
  PuzzleOption puzzle_{options(), PuzzleOption::Offer::kCubes};
  Choice<Format> format_ = format_option(options());
  Choice<Colour> colour_ = colour_option(options());
};

}  // namespace

std::unique_ptr<Command> make_show() {
  return std::make_unique<Show>();
}

}  // namespace cubetab::cli
