// Take-and-break games, against a solver that lists every move.
#include <gtest/gtest.h>

#include <random>
#include <set>

#include "base/text.h"
#include "solve/heaps/moves.h"

namespace nimber::detail {
namespace {

using Heaps = std::vector<uint64_t>;

HeapCode code_from(std::string_view text) {
  HeapCode code;
  auto* digits = &code.digits;
  for (const char letter : text) {
    if (letter == '[') digits = &code.repeating;
    if (letter == '!') code.unequal = true;
    const size_t digit = std::string_view("0123456789ABCDEF").find(letter);
    if (digit != std::string_view::npos) digits->push_back(static_cast<uint8_t>(digit));
  }
  return code;
}

HeapCode random_code(std::mt19937& random) {
  const unsigned base = std::array{4U, 8U, 8U, 16U}[random() % 4];
  HeapCode code{{static_cast<uint8_t>(random() % base & 12U)}};
  for (unsigned left = random() % 4; left > 0; --left) code.digits.push_back(random() % base);
  while (random() % 3 == 0) code.repeating.push_back(random() % base);
  code.unequal = random() % 8 == 0;
  return code;
}

std::vector<Heaps> moves_by_definition(const HeapCode& code, uint64_t heap) {
  std::vector<Heaps> moves;
  const auto offer = [&](uint64_t kept, std::initializer_list<uint64_t> left) {
    if (code.allows(heap - kept, left.size())) moves.emplace_back(left);
  };
  if (heap > 0) offer(0, {});
  for (uint64_t a = 1; a < heap; ++a) offer(a, {a});
  for (uint64_t a = 1; a < heap; ++a) {
    for (uint64_t b = code.unequal ? a + 1 : a; a + b <= heap; ++b) offer(a + b, {a, b});
  }
  for (uint64_t a = 1; a < heap && code.most_heaps_left() == 3; ++a) {
    for (uint64_t b = a; a + 2 * b <= heap; ++b) {
      for (uint64_t c = b; a + b + c <= heap; ++c) offer(a + b + c, {a, b, c});
    }
  }
  return moves;
}

std::vector<Heaps> moves_found(HeapSequence& sequence, uint64_t heap,
                               const std::optional<Integer>& target, Budget& budget) {
  std::vector<Heaps> moves;
  each_heap_move(sequence, heap, target, budget, [&](std::span<const Integer> left) {
    moves.emplace_back();
    for (const Integer& size : left) moves.back().push_back(size.clamped());
    return true;
  });
  return moves;
}

TEST(Heaps, ValuesAndMovesFollowTheDefinition) {
  std::mt19937 random(1);
  Budget budget;
  for (int round = 0; round < 150; ++round) {
    const HeapCode code = random_code(random);
    SCOPED_TRACE(code.text());
    HeapSequence sequence(code);
    sequence.seek_period(30, budget);
    std::vector<uint64_t> values;
    const uint64_t last = code.most_heaps_left() == 3 ? 40 : 70;
    for (uint64_t heap = 0; heap <= last; ++heap) {
      const auto moves = moves_by_definition(code, heap);
      const uint64_t target = random() % 6;
      std::set<uint64_t> options;
      std::vector<Heaps> to_target;
      for (const Heaps& left : moves) {
        uint64_t value = 0;
        for (const uint64_t size : left) value ^= values[size];
        options.insert(value);
        if (value == target) to_target.push_back(left);
      }
      values.push_back(0);
      while (options.contains(values.back())) ++values.back();
      ASSERT_EQ(sequence.value(heap, budget).clamped(), values.back()) << heap;
      ASSERT_EQ(moves_found(sequence, heap, target, budget), to_target) << heap;
      if (heap % 8 != 0) continue;
      ASSERT_EQ(moves_found(sequence, heap, {}, budget), moves) << heap;
    }
  }
}

std::string period_of(std::string_view code, uint64_t largest) {
  Budget budget;
  HeapSequence sequence(code_from(code));
  const auto& period = sequence.seek_period(largest, budget);
  return period ? concat(period->length, " from ", period->preperiod) : "none";
}

TEST(Heaps, PeriodsAreTheLeastAndNeedTheWholeBound) {
  EXPECT_EQ(period_of("0.77", 166), "12 from 71");
  EXPECT_EQ(period_of("0.77", 165), "none");
  EXPECT_EQ(period_of("0.137", 1000), "34 from 52");
  EXPECT_EQ(period_of("0.0300003", 1000), "9 from 0");
  for (const char* code : {"0.4", "0.04", "0.004", "0.59"}) {
    for (uint64_t largest = 0; largest < 8; ++largest) {
      EXPECT_EQ(period_of(code, largest), "none") << code << " to " << largest;
    }
  }
}

TEST(Heaps, AHugeHeapHasACompleteListOfMoves) {
  Budget budget;
  HeapSequence kayles(code_from("0.77"));
  std::vector<std::string> moves;
  each_heap_move(kayles, Integer(10).power(30), 4, budget, [&](std::span<const Integer> left) {
    moves.push_back(join(left, "+"));
    return true;
  });
  EXPECT_EQ(join(moves, " "), "3+999999999999999999999999999995 39+999999999999999999999999999959");
}

}  // namespace
}  // namespace nimber::detail
