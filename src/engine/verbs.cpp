#include "engine/verbs.h"

#include <array>

namespace nimber::detail {

#define NIMBER_VERBS(VERB) \
  VERB(kWho)               \
  VERB(kWhy)               \
  VERB(kCompare)           \
  VERB(kFind)              \
  VERB(kTable)             \
  VERB(kCount)             \
  VERB(kLet)               \
  VERB(kRule)              \
  VERB(kGames)             \
  VERB(kHelp)

#define NIMBER_DECLARE_VERB(verb) extern const Verb verb;
#define NIMBER_VERB_ADDRESS(verb) &(verb),

NIMBER_VERBS(NIMBER_DECLARE_VERB)

std::span<const Verb* const> all_verbs() {
  static constexpr std::array kVerbs{NIMBER_VERBS(NIMBER_VERB_ADDRESS)};
  return kVerbs;
}

}  // namespace nimber::detail
