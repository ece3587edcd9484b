// The two ways in which a question fails. Messages are whole sentences, written for the user.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace nimber::detail {

struct InputError : std::runtime_error {
  explicit InputError(const std::string& message, std::optional<size_t> offset = {})
      : std::runtime_error(message), place(offset) {}
  std::optional<size_t> place;  // offset in the line
};

struct LimitError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace nimber::detail
