#include "solve/heap_code.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace nimber::detail {
namespace {

unsigned union_of(const std::vector<uint8_t>& digits) {
  return std::accumulate(digits.begin(), digits.end(), 0U, std::bit_or<>());
}

size_t shortest_cycle(const std::vector<uint8_t>& cycle) {
  for (size_t length = 1; length < cycle.size(); ++length) {
    if (cycle.size() % length == 0 && std::equal(&cycle[length], &cycle.back() + 1, cycle.data())) {
      return length;
    }
  }
  return cycle.size();
}

}  // namespace

HeapCode HeapCode::normal() const {
  HeapCode code = *this;
  auto& head = code.digits;
  auto& cycle = code.repeating;
  if (head.empty()) head.push_back(0);
  if (cycle.empty()) cycle.push_back(0);
  cycle.resize(shortest_cycle(cycle));
  for (; head.size() > 1 && head.back() == cycle.back(); head.pop_back()) {
    std::rotate(cycle.begin(), cycle.end() - 1, cycle.end());
  }
  if (union_of(cycle) == 0) cycle.clear();
  code.unequal = unequal && ((union_of(head) | union_of(cycle)) & 4U) != 0;
  return code;
}

std::string HeapCode::text() const {
  const auto spell = [](const std::vector<uint8_t>& run) {
    std::string letters;
    for (const uint8_t digit : run) letters += "0123456789ABCDEF"[digit];
    return letters;
  };
  std::string out = spell(digits).insert(1, ".");
  if (!repeating.empty()) out += '[' + spell(repeating) + ']';
  if (out.back() == '.') out += '0';
  return unequal ? out + " unequal" : out;
}

bool HeapCode::allows(uint64_t taken, unsigned heaps_left) const {
  if (taken < digits.size()) return (digits[taken] >> heaps_left & 1) != 0;
  return !repeating.empty() &&
         (repeating[(taken - digits.size()) % repeating.size()] >> heaps_left & 1) != 0;
}

std::vector<uint64_t> HeapCode::amounts(unsigned heaps_left) const {
  std::vector<uint64_t> found;
  for (uint64_t taken = 0; taken < digits.size(); ++taken) {
    if (allows(taken, heaps_left)) found.push_back(taken);
  }
  return found;
}

bool HeapCode::repeats(unsigned heaps_left) const {
  return (union_of(repeating) >> heaps_left & 1U) != 0;
}

unsigned HeapCode::most_heaps_left() const {
  return std::bit_width(union_of(digits) | union_of(repeating) | 2U) - 1;
}

bool HeapCode::is_subtraction() const {
  const auto plain = [](uint8_t digit) { return digit == 0 || digit == 3; };
  return std::all_of(digits.begin(), digits.end(), plain) &&
         std::all_of(repeating.begin(), repeating.end(), plain);
}

}  // namespace nimber::detail
