// The command line's flags.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nimber/nimber.h"

namespace nimber::cli {

struct Arguments {
  Options options;
  std::vector<std::string> words;  // together, the line
  std::optional<std::string> file;
  std::string game = "nim";  // of the whole numbers in a spreadsheet
  // Set when the flags were all there was to do, or were wrong.
  std::optional<int> exit_status;
};

Arguments read_arguments(int count, char** arguments);

constexpr int kExitBadInput = 2;
constexpr int kExitLimit = 3;

}  // namespace nimber::cli
