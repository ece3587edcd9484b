// Any game that has a code: subtraction games, octal and hexadecimal games, Grundy's game.
#pragma once

#include "position/heap_game.h"
#include "solve/heap_code.h"

namespace nimber::detail {

// `text` and `in_words` are the Ruleset's; an empty `in_words` is worked out from the code.
// Games with equal codes share their values, which the context keeps.
std::shared_ptr<HeapGame> take_and_break(Context& context, const HeapCode& code, std::string text,
                                         std::string in_words = {});

}  // namespace nimber::detail
