// Finds a long run of bytes in a text that is often very nearly periodic.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

namespace nimber::detail {

// Places are taken in blocks. One snippet of the text rules out most blocks, by being nowhere near
// the start of the run. In the rest, a few bytes of the run sieve the places. Whichever byte
// exposes a false match joins the sieve, which so comes to hold the run's irregularities.
class Pattern {
 public:
  explicit Pattern(std::span<const uint8_t> run);

  // The first place, at or after `from`, where `text` has the run.
  std::optional<size_t> find(std::span<const uint8_t> text, size_t from);

 private:
  static constexpr size_t kPlacesAtOnce = 256;
  static constexpr size_t kSnippet = 24;
  static constexpr size_t kHashBits = 14;

  static size_t hash_snippet(const uint8_t* start);
  bool has_snippets() const { return run_.size() >= kPlacesAtOnce + kSnippet; }
  bool sieve(const uint8_t* text, size_t count, std::array<uint8_t, kPlacesAtOnce>& passed) const;
  bool matches(std::span<const uint8_t> text, size_t place);

  std::span<const uint8_t> run_;
  std::bitset<1 << kHashBits> snippets_;
  std::array<size_t, 4> sieve_{};
  size_t misses_ = 0;
  size_t last_flaw_ = 0;  // where in the text the last false match failed
};

}  // namespace nimber::detail
