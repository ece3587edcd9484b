#include "games/take_and_break.h"

#include <array>

#include "base/text.h"
#include "solve/heaps/moves.h"

namespace nimber::detail {
namespace {

// "1, 3 or 5 to 9", and "5, 7, ..." for amounts that go on for ever.
std::string amounts_with_digit(const HeapCode& code, uint8_t digit) {
  constexpr size_t kMostNamed = 8;
  std::vector<uint8_t> digits = code.digits;
  for (int copy = 0; copy < 3; ++copy) {
    digits.insert(digits.end(), code.repeating.begin(), code.repeating.end());
  }
  std::vector<std::string> named;
  for (size_t first = 1; first < digits.size(); ++first) {
    if (digits[first] != digit) continue;
    size_t last = first;
    while (last + 1 < digits.size() && digits[last + 1] == digit) ++last;
    if (named.size() == kMostNamed) return concat(join(named, ", "), ", ...");
    if (code.repeating.size() == 1 && last + 1 == digits.size()) {
      named.push_back(concat(first, " or more"));
      return list_in_words(named, "or");
    }
    if (last < first + 3) last = first;
    named.push_back(last == first ? concat(first) : concat(first, " to ", last));
    first = last;
  }
  for (const uint8_t repeated : code.repeating) {
    if (repeated == digit) return concat(join(named, ", "), ", ...");
  }
  return list_in_words(named, "or");
}

std::string heaps_left_in_words(const HeapCode& code, uint8_t digit) {
  const std::array<const char*, 4> names = {
      "nothing", "one heap", code.unequal ? "two unequal heaps" : "two heaps", "three heaps"};
  std::vector<std::string> allowed;
  for (unsigned heaps = 0; heaps <= kMostHeapsLeft; ++heaps) {
    if ((digit >> heaps & 1) != 0) allowed.emplace_back(names[heaps]);
  }
  return list_in_words(allowed, "or");
}

std::string code_in_words(const HeapCode& code) {
  std::vector<std::string> choices;
  for (uint8_t digit = 1; digit < 16; ++digit) {
    const std::string amounts = amounts_with_digit(code, digit);
    if (amounts.empty()) continue;
    choices.push_back(concat("take ", amounts, " from a heap"));
    if (digit != 3) choices.back() += concat(", leaving ", heaps_left_in_words(code, digit));
  }
  if (code.digits[0] != 0) {
    choices.push_back(concat("split a heap into ", heaps_left_in_words(code, code.digits[0])));
  }
  if (choices.empty()) return "There are no moves.";
  return concat("On your turn, ", join(choices, "; or "), '.');
}

class TakeAndBreak final : public HeapGame {
 public:
  TakeAndBreak(std::shared_ptr<HeapSequence> sequence, std::string text, std::string in_words)
      : sequence_(std::move(sequence)), text_(std::move(text)), in_words_(std::move(in_words)) {}

  std::string text() const override { return text_; }
  std::string in_words() const override {
    return in_words_.empty() ? code_in_words(sequence_->code()) : in_words_;
  }
  Integer grundy(const Integer& heap, Budget& budget) override {
    return sequence_->value(heap, budget);
  }
  bool each_move(const Integer& heap, Budget& budget, Visitor visit) override {
    return each_heap_move(*sequence_, heap, std::nullopt, budget, visit);
  }
  bool each_move_to(const Integer& heap, const Integer& target, Budget& budget,
                    Visitor visit) override {
    return each_heap_move(*sequence_, heap, target, budget, visit);
  }
  std::optional<Period> proved_period(uint64_t largest, Budget& budget) override {
    return sequence_->seek_period(largest, budget);
  }
  HeapSequence* sequence() override { return sequence_.get(); }
  // Ferguson's pairing theorem.
  bool follows_bouton() const override { return sequence_->code().is_subtraction(); }

  std::string shortcut(const Integer& heap, Budget& budget) override {
    sequence_->reach(heap, budget);
    const auto& period = sequence_->period();
    if (!period || heap < period->preperiod + period->length) return {};
    const Integer laps = (heap - period->preperiod) / period->length;
    return concat("From heap ", period->preperiod, " on, the values repeat every ", period->length,
                  period->saltus > 0 ? concat(", rising by ", period->saltus) : "", ". ",
                  period->proof, " So heap ", abridged(heap.text()), " is worth ",
                  period->saltus > 0
                      ? concat(abridged((laps * period->saltus).text()), " more than")
                      : "the same as",
                  " heap ", heap - laps * period->length, '.');
  }

 private:
  std::shared_ptr<HeapSequence> sequence_;
  std::string text_;
  std::string in_words_;
};

}  // namespace

std::shared_ptr<HeapGame> take_and_break(Context& context, const HeapCode& code, std::string text,
                                         std::string in_words) {
  auto sequence = context.keep<HeapSequence>(concat("code ", code.normal()), code);
  return std::make_shared<TakeAndBreak>(std::move(sequence), std::move(text), std::move(in_words));
}

}  // namespace nimber::detail
