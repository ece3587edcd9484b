// On the command line, @FILE stands for a board or a list of edges.
#pragma once

#include <string>

namespace nimber::cli {

// With each such file written out in quotes. Throws a FileError for one that cannot be used.
std::string with_files_read(std::string word);

}  // namespace nimber::cli
