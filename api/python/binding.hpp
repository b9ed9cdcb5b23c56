// What the parts of cubetab._native share. Text comes in as bytes, since a file's name need not be UTF-8.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "api/request.hpp"

namespace cubetab::python {

namespace nb = nanobind;

template <class T>
using Array = nb::ndarray<T, nb::c_contig, nb::device::cpu>;
using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

template <class T>
std::span<T> span_of(const Array<T>& array) {
  return {array.data(), array.size()};
}

inline std::string_view view_of(const nb::bytes& text) {
  return {text.c_str(), text.size()};
}

/// Calls `work` with the text, and without the GIL.
template <class Work>
auto with_text(const nb::bytes& bytes, Work work) {
  const std::string_view text = view_of(bytes);
  const nb::gil_scoped_release released;
  return work(text);
}

inline nb::str readable(std::string_view text) {
  return nb::steal<nb::str>(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

struct StoppableRequest : api::Request {
  StoppableRequest() { options.stop = source.get_token(); }

  std::stop_source source;
};

/// Distributions, their text and plots, scrambles and neutral solving.
void bind_studies(nb::module_& module);

}  // namespace cubetab::python
