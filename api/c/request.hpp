// What the two parts of libcubetab-generate share.
#pragma once

#include "api/request.hpp"
#include "cubetab/cubetab.h"

struct cubetab_request {  // NOLINT(readability-identifier-naming)
  /// A stop is for one run, so each has a source of its own.
  [[nodiscard]] cubetab::api::Request watched() const {
    cubetab::api::Request run = settings;
    if (progress == nullptr) return run;
    std::stop_source stop;
    run.options.stop = stop.get_token();
    run.options.on_progress = [this, stop](const cubetab::v2::Progress& now) mutable {
      if (!stop.stop_requested() && progress(context, now.counts.size(), now.share) != 0) stop.request_stop();
    };
    return run;
  }

  cubetab::api::Request settings;
  int (*progress)(void*, size_t, double) = nullptr;
  void* context = nullptr;
  std::vector<uint64_t> counts;
};
