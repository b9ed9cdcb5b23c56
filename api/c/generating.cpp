// libcubetab-generate. It shares no object with libcubetab: a table that it has made is opened there by its
// file.
#include "api/c/request.hpp"
#include "api/c/status.hpp"

using cubetab::api::guarded;
using cubetab::api::Request;

namespace {

cubetab_status make_table(cubetab::v2::Table (Request::*make)() const, const cubetab_request* request,
                          cubetab_table** table, cubetab_error* error) {
  if (table != nullptr) *table = nullptr;
  std::filesystem::path file;
  const cubetab_status status =
      guarded({request}, error, [&] { file = (request->watched().*make)().file(); });
  return status != CUBETAB_OK || table == nullptr ? status
                                                  : cubetab_open(file.c_str(), nullptr, table, error);
}

}  // namespace

cubetab_request* cubetab_request_new() {
  return new (std::nothrow) cubetab_request;
}

void cubetab_request_free(cubetab_request* request) {
  delete request;
}

cubetab_status cubetab_request_set(cubetab_request* request, const char* option, const char* value,
                                   cubetab_error* error) {
  return guarded({request, option, value}, error, [&] { request->settings.set(option, value); });
}

void cubetab_request_watch(cubetab_request* request, int (*progress)(void*, size_t, double), void* context) {
  request->progress = progress;
  request->context = context;
}

cubetab_status cubetab_estimate(cubetab_request* request, double* memory, double* file,
                                cubetab_error* error) {
  return guarded({request, memory, file}, error, [&] {
    const cubetab::v2::Estimate needs = request->settings.estimate();
    *memory = needs.memory_bytes;
    *file = needs.file_bytes;
  });
}

cubetab_status cubetab_histogram(cubetab_request* request, const uint64_t** counts, size_t* levels,
                                 cubetab_error* error) {
  return guarded({request, counts, levels}, error, [&] {
    request->counts = request->watched().histogram().counts;
    *counts = request->counts.data();
    *levels = request->counts.size();
  });
}

cubetab_status cubetab_generate(cubetab_request* request, cubetab_table** table, cubetab_error* error) {
  if (table == nullptr)
    return guarded({request}, error, [&] { static_cast<void>(request->watched().generate_file()); });
  return make_table(&Request::generate, request, table, error);
}

cubetab_status cubetab_open_or_generate(cubetab_request* request, cubetab_table** table,
                                        cubetab_error* error) {
  return make_table(&Request::open_or_generate, request, table, error);
}
