// What the page's worker calls: a line in, and its answer out.
#include <sstream>
#include <string>

#include "nimber/nimber.h"

// The answer is JSON, or else a whole document. It lasts until the next call.
extern "C" const char* ask(const char* line, size_t size, bool as_document) {
  static nimber::Engine engine({.format = nimber::Format::json});
  static std::string answer;
  std::ostringstream out;
  if (as_document) {
    nimber::Engine({.format = nimber::Format::html}).ask({line, size}, out, out);
  } else {
    engine.ask({line, size}, out, out);
  }
  answer = out.str();
  return answer.c_str();
}
