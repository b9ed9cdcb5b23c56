// cubetab._native: the C++ interface as it is. The package around it checks arguments, and cuts long calls
// into pieces. cubetab/_native.pyi has the types.
#include <cstring>

#include "api/python/binding.hpp"

namespace cubetab::python {
namespace {

using v2::Error;
using v2::Estimate;
using v2::Histogram;
using v2::PieceSet;
using v2::Progress;
using v2::Solution;
using v2::Solver;
using v2::State;
using v2::Table;

PyObject* exception_of(Error::Kind kind, PyObject* gave_up) {
  switch (kind) {
    case Error::Kind::kBadInput:
      return PyExc_ValueError;
    case Error::Kind::kMissingTable:
      return PyExc_FileNotFoundError;
    case Error::Kind::kOutOfMemory:
      return PyExc_MemoryError;
    case Error::Kind::kGaveUp:
      return gave_up;
    case Error::Kind::kStopped:
    case Error::Kind::kFailure:
      break;
  }
  return PyExc_OSError;
}

void translate(const std::exception_ptr& thrown, void* gave_up) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    PyErr_SetObject(exception_of(error.kind(), static_cast<PyObject*>(gave_up)),
                    readable(error.what()).ptr());
  }
}

void bind_errors(nb::module_& module) {
  // The translator keeps this reference for good.
  PyObject* gave_up = PyErr_NewExceptionWithDoc(
      "cubetab.GaveUp", "A search found no solution within its limits. The message says what was proved.",
      PyExc_RuntimeError, nullptr);
  module.attr("GaveUp") = nb::handle(gave_up);
  nb::register_exception_translator(translate, gave_up);
}

void bind_values(nb::module_& module) {
  nb::class_<Histogram>(module, "Histogram")
      .def_prop_ro("table", [](const Histogram& self) { return readable(self.table); })
      .def_prop_ro("puzzle", [](const Histogram& self) { return readable(self.puzzle); })
      .def_prop_ro("goal", [](const Histogram& self) { return readable(self.goal); })
      .def_ro("metric", &Histogram::metric)
      .def_ro("moves", &Histogram::moves)
      .def_ro("counts", &Histogram::counts)
      .def_ro("partial", &Histogram::partial);
  nb::class_<PieceSet>(module, "PieceSet")
      .def_ro("name", &PieceSet::name)
      .def_ro("slots", &PieceSet::slots)
      .def_ro("orientations", &PieceSet::orientations)
      .def_ro("slot_names", &PieceSet::slot_names);
  nb::class_<Estimate>(module, "Estimate")
      .def_ro("states", &Estimate::states)
      .def_ro("memory_bytes", &Estimate::memory_bytes)
      .def_ro("file_bytes", &Estimate::file_bytes);
}

void bind_table(nb::module_& module) {
  using Rows = Array<std::uint8_t>;
  using GivenRows = Array<const std::uint8_t>;
  nb::class_<Table>(module, "Table")
      .def("file", &Table::file)
      .def("histogram", &Table::histogram, nb::rv_policy::copy)
      .def("piece_sets", &Table::piece_sets, nb::rv_policy::copy)
      .def("load", &Table::load, WithoutGil())
      .def("parse",
           [](const Table& self, const nb::bytes& text, const Rows& row) {
             const State state = self.state(view_of(text));
             std::memcpy(row.data(), state.pieces().data(), std::min(row.size(), state.pieces().size()));
           })
      .def(
          "random_states",
          [](const Table& self, const Rows& rows, std::uint64_t seed, std::uint64_t first) {
            self.random_states(span_of(rows), seed, first);
          },
          WithoutGil())
      .def("apply",
           [](const Table& self, const Rows& rows, const nb::bytes& sequence) {
             with_text(sequence, [&](std::string_view text) { self.apply(span_of(rows), text); });
           })
      .def(
          "distances",
          [](const Table& self, const GivenRows& rows, const Array<std::uint16_t>& distances) {
            self.distances(span_of(rows), span_of(distances));
          },
          WithoutGil())
      .def("distance",
           [](const Table& self, const nb::bytes& cube) {
             return with_text(cube, [&](std::string_view text) { return self.distance(text); });
           })
      .def("solutions",
           [](const Table& self, const nb::bytes& cube, std::size_t count, std::size_t within) {
             return with_text(cube,
                              [&](std::string_view text) { return self.solutions(text, count, within); });
           })
      .def(
          "solutions",
          [](const Table& self, const GivenRows& row, std::size_t count, std::size_t within) {
            return self.solutions(self.state(span_of(row)), count, within);
          },
          WithoutGil());
}

void bind_solver(nb::module_& module) {
  nb::class_<std::stop_source>(module, "Stop")
      .def(nb::init<>())
      .def("request", &std::stop_source::request_stop);
  nb::class_<Solution>(module, "Solution")
      .def_prop_ro("moves", [](const Solution& self) { return readable(self.moves); })
      .def_ro("length", &Solution::length)
      .def_ro("optimal", &Solution::optimal);
  nb::class_<Solver>(module, "Solver")
      .def("slots", &Solver::slots)
      .def("solutions",
           [](const Solver& self, const nb::bytes& cube, std::size_t count, std::size_t within,
              const std::stop_source& stop) {
             return with_text(cube, [&](std::string_view text) {
               return self.solutions(text, count, within, stop.get_token());
             });
           })
      .def(
          "solutions",
          [](const Solver& self, const Array<const std::uint8_t>& row, std::size_t count, std::size_t within,
             const std::stop_source& stop) {
            return self.solutions(span_of(row), count, within, stop.get_token());
          },
          WithoutGil());
}

using OnNote = std::function<void(nb::str)>;

void listen(StoppableRequest& request, const OnNote& on_note) {
  request.options.on_note = [on_note](const std::string& note) {
    const nb::gil_scoped_acquire held;
    on_note(readable(note));
  };
}

void bind_request(nb::module_& module) {
  using Request = StoppableRequest;
  using OnProgress = std::function<void(std::vector<std::uint64_t>, double, double, std::optional<double>)>;
  nb::class_<Request>(module, "Request")
      .def(nb::init<>())
      .def("set", [](Request& self, const std::string& option,
                     const nb::bytes& value) { self.set(option, std::string(view_of(value))); })
      .def("watch",
           [](Request& self, const OnProgress& on_progress) {
             self.options.on_progress = [on_progress](const Progress& now) {
               on_progress({now.counts.begin(), now.counts.end()}, now.share, now.found, now.seconds_left);
             };
           })
      .def("listen", listen)
      .def("stop", [](Request& self) { self.source.request_stop(); })
      .def(
          "open", [](const Request& self) { return self.open_or_generate(); }, WithoutGil())
      .def(
          "generate", [](const Request& self) { return self.generate(); }, WithoutGil())
      .def(
          "generate_file", [](const Request& self) { return self.generate_file(); }, WithoutGil())
      .def(
          "solver", [](const Request& self) { return self.solver(); }, WithoutGil())
      .def(
          "estimate", [](const Request& self) { return self.estimate(); }, WithoutGil());
}

}  // namespace
}  // namespace cubetab::python

NB_MODULE(_native, module) {  // NOLINT(readability-identifier-naming)
  cubetab::python::bind_errors(module);
  cubetab::python::bind_values(module);
  cubetab::python::bind_table(module);
  cubetab::python::bind_solver(module);
  cubetab::python::bind_request(module);
  cubetab::python::bind_studies(module);
}
