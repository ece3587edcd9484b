// Values as text that reads back, the same for equal games in whatever order they were made.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "values/forms.h"

namespace nimber::detail {

enum class Notation { ascii, unicode, latex };

// None if the text would hold a number past kMaxBits, or be longer than `most` characters.
std::optional<std::string> print(const Simple& value, Notation notation = Notation::ascii);
std::optional<std::string> print(Forms& forms, Form g, size_t most = 1'000'000,
                                 Notation notation = Notation::ascii);

// For a form that is small as a graph and vast as a tree: each long subgame is written once, and
// then called g1, g2, ...
struct NamedForm {
  std::vector<std::string> subgames;  // g1 first; each uses only earlier ones
  std::string whole;
};
std::optional<NamedForm> print_named(Forms& forms, Form g, size_t most = 1'000'000,
                                     Notation notation = Notation::ascii);

}  // namespace nimber::detail
