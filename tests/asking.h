// Asks the engine a line through its public interface, and reads the JSON back.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "nimber/nimber.h"

namespace nimber::test {

// Each field as text; lists have spaces between their items. `blue` and `red` list moves as
// part:to, `error` is the kind of error and `message` its message, and `says` is all the prose.
using Fields = std::map<std::string, std::string>;

class Asker {
 public:
  explicit Asker(Options options = {});
  Fields operator()(const std::string& line);

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace nimber::test
