// Octal games. Digit k after the point says what taking k counters from a heap may leave: it adds
// 1 for nothing, 2 for one heap, 4 for two heaps and 8 for three. Kayles is 0.77.
#include "base/text.h"
#include "games/games.h"
#include "games/nim.h"
#include "games/take_and_break.h"

namespace nimber::detail {
namespace {

std::vector<uint8_t> read_code_digits(Reader& reader) {
  std::vector<uint8_t> digits;
  for (char next = reader.touching(); is_digit(next) || is_letter(next); next = reader.touching()) {
    const int digit = is_digit(next) ? next - '0' : (next | ' ') - 'a' + 10;
    if (digit >= 16) reader.fail("The digits of a code are 0 to 9 and A to F, as in octal 0.137.");
    digits.push_back(static_cast<uint8_t>(digit));
    reader.advance();
  }
  return digits;
}

HeapCode read_code(Reader& reader) {
  const size_t start = reader.next_place();
  const char lead = reader.touching();
  if (lead != '.' && reader.touching(1) != '.') {
    reader.fail("Expected a code with a point in it, such as octal 0.137 or octal 4.[3].");
  }
  HeapCode code{read_code_digits(reader)};
  if (code.digits.empty()) code.digits.push_back(0);
  if (code.digits[0] % 4 != 0) {
    Reader::fail_at(start,
                    "A move that takes nothing must split the heap, so a code starts with 0, 4, 8 "
                    "or C.");
  }
  reader.expect(".", "in the code");
  for (const uint8_t digit : read_code_digits(reader)) code.digits.push_back(digit);
  if (reader.take_touching('[')) {
    code.repeating = read_code_digits(reader);
    if (code.repeating.empty()) reader.fail("Expected the digits that repeat, as in octal 4.[3].");
    reader.expect("]", "after the digits that repeat");
  }
  if (reader.since(start) == ".") reader.fail("Expected digits, as in octal 0.137.");
  return code.normal();
}

RulesetPtr read_octal(Reader& reader) {
  const HeapCode code = read_code(reader);
  if (code.text() == "4.[3]") return lasker_game(reader.context);
  return take_and_break(reader.context, code, concat("octal ", code));
}

constexpr std::string_view kKaylesRules =
    "Skittles stand in rows. Knock down one skittle, or two that stand side by side; that may "
    "split a row in two.";
constexpr std::string_view kGrundyRules = "Split a heap into two heaps of different sizes.";

RulesetPtr read_kayles(Reader& reader) {
  return take_and_break(reader.context, {{0, 7, 7}}, "kayles", std::string(kKaylesRules));
}

RulesetPtr read_grundy(Reader& reader) {
  return take_and_break(reader.context, {.digits = {4}, .unequal = true}, "grundy",
                        std::string(kGrundyRules));
}

}  // namespace

extern const Game kOctal, kKayles, kGrundy;
const Game kOctal = {"octal", "Octal games",
                     "Digit k of the code says what taking k counters from a heap may leave: add "
                     "1 for nothing, 2 for one heap, 4 for two heaps and 8 for three.",
                     "octal 0.137 from 18", read_octal};
const Game kKayles = {"kayles", "Kayles", kKaylesRules, "kayles(6,2,1)", read_kayles};
const Game kGrundy = {"grundy", "Grundy's game", kGrundyRules, "grundy(13)", read_grundy};

}  // namespace nimber::detail
