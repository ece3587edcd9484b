// Errors that quote the command line, whose words may be any file's name.
#pragma once

#include <iostream>
#include <string_view>

namespace nimber::cli {

// Control characters would be orders to the terminal.
inline void complain(std::string_view message) {
  for (const char c : message)
    std::cerr << (static_cast<unsigned char>(c) < ' ' && c != '\n' ? '?' : c);
  if (!message.ends_with('\n')) std::cerr << '\n';
}

}  // namespace nimber::cli
