#include "solve/heaps/pattern.h"

#include <algorithm>
#include <cstring>

namespace nimber::detail {

Pattern::Pattern(std::span<const uint8_t> run) : run_(run) {
  for (size_t index = 0; index < sieve_.size(); ++index) {
    sieve_[index] = std::min<size_t>(run.size(), 256) * index / sieve_.size();
  }
  for (size_t place = 0; has_snippets() && place < kPlacesAtOnce; ++place) {
    snippets_.set(hash_snippet(&run[place]));
  }
}

size_t Pattern::hash_snippet(const uint8_t* start) {
  std::array<uint64_t, kSnippet / 8> words{};
  std::memcpy(words.data(), start, kSnippet);
  uint64_t hash = 0;
  for (const uint64_t word : words) hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash >> (64 - kHashBits);
}

// Written so that the compiler makes vector code of it.
inline bool Pattern::sieve(const uint8_t* text, size_t count,
                           std::array<uint8_t, kPlacesAtOnce>& passed) const {
  const auto [a, b, c, d] = sieve_;
  const std::array<uint8_t, 4> wanted = {run_[a], run_[b], run_[c], run_[d]};
  uint8_t any = 0;
  for (size_t place = 0; place < count; ++place) {
    const uint8_t differences = (text[place + a] ^ wanted[0]) | (text[place + b] ^ wanted[1]) |
                                (text[place + c] ^ wanted[2]) | (text[place + d] ^ wanted[3]);
    passed[place] = differences == 0 ? 1 : 0;
    any |= passed[place];
  }
  return any != 0;
}

bool Pattern::matches(std::span<const uint8_t> text, size_t place) {
  if (last_flaw_ - place < run_.size() && text[last_flaw_] != run_[last_flaw_ - place]) {
    return false;
  }
  constexpr size_t kStride = 64;
  size_t same = 0;
  while (same + kStride < run_.size() &&
         std::memcmp(&text[place + same], &run_[same], kStride) == 0) {
    same += kStride;
  }
  while (same < run_.size() && text[place + same] == run_[same]) ++same;
  if (same == run_.size()) return true;
  sieve_[misses_++ % sieve_.size()] = same;
  last_flaw_ = place + same;
  return false;
}

std::optional<size_t> Pattern::find(std::span<const uint8_t> text, size_t from) {
  std::array<uint8_t, kPlacesAtOnce> passed{};
  for (; from + run_.size() <= text.size(); from += kPlacesAtOnce) {
    const size_t count = std::min(kPlacesAtOnce, text.size() - run_.size() - from + 1);
    if (has_snippets() && !snippets_[hash_snippet(&text[from + count - 1])]) continue;
    if (!(count == kPlacesAtOnce ? sieve(&text[from], kPlacesAtOnce, passed)
                                 : sieve(&text[from], count, passed))) {
      continue;
    }
    for (size_t place = 0; place < count; ++place) {
      const void* next = std::memchr(&passed[place], 1, count - place);
      if (next == nullptr) break;
      place = static_cast<const uint8_t*>(next) - passed.data();
      if (matches(text, from + place)) return from + place;
    }
  }
  return {};
}

}  // namespace nimber::detail
