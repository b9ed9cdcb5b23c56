#include "cubetab/table.hpp"

#include <algorithm>
#include <thread>

#include "api/conversions.hpp"
#include "core/input/cube_reader.hpp"
#include "solver/piece_probe.hpp"
#include "tables/probe/cursor_words.hpp"
#include "tables/table_folder.hpp"

namespace cubetab::v2 {

using api::publicly;

struct Table::Parts {
  explicit Parts(const cubetab::Table& table)
      : walker(table),
        reader(walker.puzzle(), {}),
        histogram(api::public_histogram(table.problem(), table.header().histogram)) {
    for (const cubetab::PieceSet& set : walker.puzzle().sets) {
      sets.push_back({.name = set.name,
                      .slots = set.slots,
                      .orientations = set.orientations,
                      .slot_names = set.slot_names});
      slots += set.slots;
    }
  }

  [[nodiscard]] const PieceProbe& probe() const {
    return *probe_.now([&] {
      if (slots > State::kMaxSlots) {
        throw InputError("a state has at most " + std::to_string(State::kMaxSlots) + " slots, and " +
                         histogram.puzzle + " has " + std::to_string(slots) + ": give it as text");
      }
      return std::make_unique<const PieceProbe>(walker);
    });
  }

  [[nodiscard]] const CursorWords& cursors() const {
    return cursors_.now([&] { return CursorWords(walker.table()); });
  }

  /// The number of states in these bytes.
  [[nodiscard]] std::size_t count_rows(std::size_t bytes) const {
    if (bytes % slots == 0) return bytes / slots;
    throw InputError(std::to_string(bytes) + " bytes are no whole rows of " + std::to_string(slots) +
                     " pieces");
  }

  [[nodiscard]] const std::uint8_t* pieces_of(const State& state) const {
    if (state.pieces().size() != slots) throw InputError("this is no state of " + histogram.puzzle);
    return state.pieces().data();
  }

  [[nodiscard]] const PieceCode::Move& move(std::size_t number) const {
    if (number >= histogram.moves.size())
      throw InputError("there is no move number " + std::to_string(number));
    return probe().moves()[number];
  }

  void apply(std::span<std::uint8_t> rows, const PieceCode::Move& prepared) const {
    const PieceCode& code = probe().code();
    std::array<std::uint8_t, State::kMaxSlots> before;
    for (std::size_t left = count_rows(rows.size()); left > 0; --left, rows = rows.subspan(slots)) {
      std::copy_n(rows.begin(), slots, before.begin());
      code.apply(prepared, before.data(), rows.data());
    }
  }

  [[nodiscard]] std::vector<std::string> solve(const CubeInput& cube, std::size_t count,
                                               std::size_t within) const {
    std::vector<std::string> texts;
    for (const Solution& solution : walker.solve(cube, api::checked_request(count, within)))
      texts.push_back(walker.notation().text(solution.turns));
    return texts;
  }

  TableWalker walker;
  CubeReader reader;
  Histogram histogram;
  std::vector<PieceSet> sets;
  std::size_t slots = 0;

 private:
  // Not every table has these, and a program that only reads text needs neither.
  Deferred<std::unique_ptr<const PieceProbe>> probe_;
  Deferred<CursorWords> cursors_;
};

namespace {

void require_as_many(std::size_t given, std::size_t results) {
  if (given == results) return;
  throw InputError("there are " + std::to_string(given) + " states, and room for " + std::to_string(results) +
                   " results");
}

}  // namespace

Table::Table(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

Table Table::open(const std::string& name_or_file, const std::filesystem::path& folder) {
  return publicly([&] {
    const TableFolder tables(folder.empty() ? default_table_folder() : folder);
    return Table(std::make_shared<const Parts>(tables.read(tables.resolve_one(name_or_file, {}))));
  });
}

const std::filesystem::path& Table::file() const {
  return parts_->walker.table().file().path();
}

const Histogram& Table::histogram() const {
  return parts_->histogram;
}

const std::vector<PieceSet>& Table::piece_sets() const {
  return parts_->sets;
}

std::size_t Table::slots() const {
  return parts_->slots;
}

bool Table::is_mod3() const {
  return parts_->walker.table().header().encoding.kind == DistanceKind::kMod3;
}

void Table::load(unsigned threads) const {
  publicly([&] {
    parts_->walker.table().file().load_all(threads != 0 ? threads : std::thread::hardware_concurrency());
  });
}

State Table::blank_state() const {
  State state;
  state.slots_ = static_cast<std::uint8_t>(parts_->probe().code().slots());
  return state;
}

State Table::state(std::string_view text) const {
  return publicly([&] {
    const CubeInput cube = parts_->reader.read(text);
    if (!cube.candidates.empty()) throw InputError("a state needs all its stickers, and some are unknown");
    State state = blank_state();
    const PieceCode& code = parts_->probe().code();
    code.encode(compose(cube.state, code.points()), state.pieces_);
    return state;
  });
}

State Table::state(std::span<const std::uint8_t> pieces) const {
  return publicly([&] {
    State state = blank_state();
    static_cast<void>(parts_->probe().code().decode(pieces));
    std::ranges::copy(pieces, state.pieces_.begin());
    return state;
  });
}

State Table::random_state(std::uint64_t seed, std::uint64_t number) const {
  State state = publicly([&] { return blank_state(); });
  random_states({state.pieces_.data(), slots()}, seed, number);
  return state;
}

void Table::random_states(std::span<std::uint8_t> rows, std::uint64_t seed, std::uint64_t first) const {
  publicly([&] {
    for (std::size_t row = 0, count = parts_->count_rows(rows.size()); row < count; ++row)
      parts_->probe().random_state(seed, first + row, rows.subspan(row * slots(), slots()));
  });
}

State Table::after(const State& state, std::size_t move) const {
  return publicly([&] {
    State next = state;
    parts_->probe().code().apply(parts_->move(move), parts_->pieces_of(state), next.pieces_.data());
    return next;
  });
}

State Table::after(const State& state, std::string_view sequence) const {
  State next = state;
  publicly([&] { static_cast<void>(parts_->pieces_of(state)); });
  apply({next.pieces_.data(), slots()}, sequence);
  return next;
}

void Table::apply(std::span<std::uint8_t> rows, std::size_t move) const {
  publicly([&] { parts_->apply(rows, parts_->move(move)); });
}

void Table::apply(std::span<std::uint8_t> rows, std::string_view sequence) const {
  publicly([&] {
    const Puzzle& puzzle = parts_->walker.puzzle();
    parts_->apply(rows,
                  parts_->probe().code().prepare(permutation_of(puzzle, parse_sequence(puzzle, sequence))));
  });
}

std::size_t Table::distance(std::string_view text) const {
  return publicly([&] { return parts_->walker.distance(parts_->reader.read(text)); });
}

std::size_t Table::distance(const State& state) const {
  std::uint16_t distance = 0;
  distances({&state, 1}, {&distance, 1});
  return distance;
}

void Table::distances(std::span<const State> states, std::span<std::uint16_t> distances) const {
  publicly([&] {
    require_as_many(states.size(), distances.size());
    for (const State& state : states) static_cast<void>(parts_->pieces_of(state));
    if (!states.empty()) parts_->probe().distances({states.front().pieces_.data(), sizeof(State)}, distances);
  });
}

void Table::distances(std::span<const std::uint8_t> rows, std::span<std::uint16_t> distances) const {
  publicly([&] {
    require_as_many(parts_->count_rows(rows.size()), distances.size());
    parts_->probe().distances({rows.data(), slots()}, distances);
  });
}

std::string Table::solve(std::string_view text) const {
  return solutions(text, 1).front();
}

std::string Table::solve(const State& state) const {
  return solutions(state, 1).front();
}

std::vector<std::string> Table::solutions(std::string_view text, std::size_t count,
                                          std::size_t within) const {
  return publicly([&] { return parts_->solve(parts_->reader.read(text), count, within); });
}

std::vector<std::string> Table::solutions(const State& state, std::size_t count, std::size_t within) const {
  return publicly(
      [&] { return parts_->solve({.state = parts_->probe().code().decode(state.pieces())}, count, within); });
}

bool Table::has_cursors() const {
  return parts_->walker.table().addressed() != nullptr;
}

Cursor Table::cursor(const State& state) const {
  return publicly([&] {
    const CursorWords& cursors = parts_->cursors();
    return cursors.word_of(parts_->probe().cursor_of(parts_->pieces_of(state)));
  });
}

Cursor Table::follow(Cursor cursor, std::size_t move) const {
  return publicly([&] { return parts_->cursors().follow(cursor, move); });
}

std::size_t Table::entry(Cursor cursor) const {
  return publicly([&] { return parts_->cursors().entry(cursor); });
}

void Table::follow(std::span<const Cursor> from, std::span<const std::uint16_t> moves, std::span<Cursor> to,
                   std::span<std::uint16_t> entries) const {
  publicly([&] {
    if (moves.size() != from.size()) throw InputError("each cursor needs one move");
    require_as_many(from.size(), to.size());
    require_as_many(from.size(), entries.size());
    parts_->cursors().follow(from, moves.data(), to.data(), entries.data());
  });
}

}  // namespace cubetab::v2
