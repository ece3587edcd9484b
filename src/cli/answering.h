// The two ways of asking without a prompt.
#pragma once

#include "cli/arguments.h"

namespace nimber::cli {

// Both throw a FileError for a file that cannot be read.
Status answer_words(const std::vector<std::string>& words, Engine& engine);
Status answer_file(const Arguments& arguments, Engine& engine);

}  // namespace nimber::cli
