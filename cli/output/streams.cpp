#include "cli/output/streams.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "core/error.hpp"
#include "core/system/atomic_file.hpp"

namespace cubetab::cli {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write the output: " + std::generic_category().message(errno));
  }
}

void write_file(const std::string& path, std::string_view text) {
  if (path == "-") return print(text);
  AtomicFile file(path);
  file.append({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
  file.commit();
}

void note(std::string_view text) {
  std::fputs(("cubetab: " + printable(text) + "\n").c_str(), stderr);
}

bool wants_colour(Colour choice, int descriptor) {
  if (choice != Colour::kAuto) return choice == Colour::kAlways;
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (refusal == nullptr || *refusal == 0) &&
         (terminal == nullptr || terminal != std::string_view("dumb"));
}

std::size_t terminal_width(int descriptor) {
  const char* given = std::getenv("COLUMNS");
  if (const std::size_t columns = given == nullptr ? 0 : std::strtoul(given, nullptr, 10);
      columns > 0 && columns < 10'000)
    return columns;
  winsize window{};
  return ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 100;
}

ReportStyle terminal_style(Colour choice) {
  return {.width = terminal_width(STDOUT_FILENO), .colour = wants_colour(choice, STDOUT_FILENO)};
}

bool shows_on_terminal() {
  return isatty(STDOUT_FILENO) != 0;
}

}  // namespace cubetab::cli
