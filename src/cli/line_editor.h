// Reads a line from the terminal with libedit: arrow keys, history and completion.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace nimber::cli {

class LineEditor {
 public:
  // `words` gives all that Tab may complete to.
  explicit LineEditor(std::function<std::vector<std::string>()> words);
  ~LineEditor();

  // None at the end of the input. A signal gives an empty line.
  std::optional<std::string> read(std::string prompt);

 private:
  struct Library;
  std::unique_ptr<Library> library_;  // null if there is no libedit, and lines are read plainly
};

}  // namespace nimber::cli
