#include "engine/verbs.h"

#include <array>

namespace nimber::detail {

#define NIMBER_VERBS(VERB) \
  VERB(kWho)               \
  VERB(kWhy)               \
  VERB(kCompare)           \
  VERB(kInfo)              \
  VERB(kDraw)              \
  VERB(kFind)              \
  VERB(kTable)             \
  VERB(kCount)             \
  VERB(kPeriod)            \
  VERB(kPlay)              \
  VERB(kQuiz)              \
  VERB(kWorksheet)         \
  VERB(kLet)               \
  VERB(kRule)              \
  VERB(kGames)             \
  VERB(kFunctionList)      \
  VERB(kHelp)

#define NIMBER_DECLARE_VERB(verb) extern const Verb verb;
#define NIMBER_VERB_ADDRESS(verb) &(verb),

NIMBER_VERBS(NIMBER_DECLARE_VERB)

Wants Question::wants() const {
  const Format format = options.format;
  Wants wants{
      .drawings = format == Format::text || format == Format::unicode || format == Format::svg,
      .move_limit = options.move_limit};
  // A person reads less than a program does.
  if (format != Format::json) wants.style = {.longest_in_full = 2000, .longest = 10'000};
  if (format == Format::unicode) wants.style.notation = Notation::unicode;
  if (format == Format::latex) wants.style.notation = Notation::latex;
  return wants;
}

std::span<const Verb* const> all_verbs() {
  static constexpr std::array kVerbs{NIMBER_VERBS(NIMBER_VERB_ADDRESS)};
  return kVerbs;
}

}  // namespace nimber::detail
