// The exceptions that the libraries throw. A message names its cause and reads as one line.
#pragma once

#include <stdexcept>

namespace cubetab {

/// A failure that is not the fault of what was asked: a damaged file, a full disk, too little memory.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bad input or usage.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A solver found no answer for one cube within its limits. The next cube may fare better.
class GaveUp : public Error {
 public:
  using Error::Error;
};

}  // namespace cubetab
