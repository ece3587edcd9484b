// The dense method's sieve. Included by kernels.cpp, once for each instruction set.

// The values are all worked out before any is marked, since a store to an address that is not yet
// known can hold up the loads behind it.
void mark_pairs(const DensePairs& pairs, const Splits& splits, uint8_t* seen) {
  std::array<uint16_t, DensePairs::kLongestMarking + 8> values;
  const uint16_t* small = pairs.values() + splits.small;
  const uint16_t* large = pairs.values() + splits.large;
  for (size_t at = 0; at < splits.count; ++at) values[at] = small[at] ^ *(large - at);
  std::fill_n(&values[splits.count], 8, values[0]);
  for (size_t at = 0; at < splits.count; at += 8) {
    std::array<uint64_t, 2> eight;
    std::memcpy(eight.data(), &values[at], sizeof eight);
    for (const uint64_t four : eight) {
      for (int shift = 0; shift < 64; shift += 16) seen[four >> shift & 0xffff] = 1;
    }
  }
}

RangeSet unseen_from(const uint8_t* seen) {
  constexpr Bytes<16> kTag;
  auto columns = hn::Zero(kTag);
  for (size_t row = 0; row < 8; ++row) {
    columns |= hn::IfThenElseZero(hn::LoadU(kTag, seen + 16 * row) == hn::Zero(kTag),
                                  hn::Set(kTag, static_cast<uint8_t>(1 << row)));
  }
  RangeSet unseen;
  hn::StoreU(columns, kTag, unseen.data());
  return unseen;
}

// The set of each one value of a range, and then the empty set.
alignas(64) constexpr auto kSingletons = [] {
  std::array<RangeSet, kRange + 1> sets{};
  for (unsigned value = 0; value < kRange; ++value) sets[value][value % 16] = 1 << value / 16;
  return sets;
}();

using SieveHits = std::array<uint64_t, DensePairs::kLongestScan / 64 + 8>;

// Sets a bit for each split whose value may be unseen.
HWY_INLINE void sieve_pairs(const DensePairs& pairs, const Splits& splits, uint32_t range,
                            const RangeSet& unseen, SieveHits& hits) {
  constexpr Bytes<> kTag;
  // Ranges take turns to have the lower and the upper eight of sixteen rows.
  static constexpr std::array<uint8_t, 24> kRowBits = {0, 0, 0, 0, 0,  0,  0,  0,
                                                       1, 2, 4, 8, 16, 32, 64, 128};
  const auto by_column = table_of(kTag, unseen);
  const auto by_row = hn::LoadDup128(kTag, &kRowBits[(range & kRange) != 0 ? 0 : 8]);
  const uint8_t* columns = pairs.columns(splits.small, range);
  const uint8_t* rows = pairs.rows(splits.small, range);
  const uint8_t* other_columns = pairs.columns_down(splits.large);
  const uint8_t* other_rows = pairs.rows_down(splits.large);
  const size_t last_word = (splits.count - 1) / 64;
#pragma GCC unroll 2
  for (size_t word = 0; word <= last_word; ++word) {
    hits[word] = ~bits_of_64([&](size_t lane) HWY_ATTR {
      const size_t at = 64 * word + lane;
      const auto column = hn::LoadU(kTag, columns + at) ^ hn::LoadU(kTag, other_columns + at);
      const auto row = hn::LoadU(kTag, rows + at) ^ hn::LoadU(kTag, other_rows + at);
      return (hn::TableLookupBytesOr0(by_column, column) & hn::TableLookupBytesOr0(by_row, row)) ==
             hn::Zero(kTag);
    });
  }
  hits[last_word] &= ~uint64_t{0} >> (-splits.count % 64);
}

void strike_pairs(const DensePairs& pairs, const Splits& splits, uint32_t range, RangeSet& unseen) {
  constexpr Bytes<16> kTag;
  constexpr hn::Repartition<uint64_t, Bytes<>> kWords;
  alignas(64) SieveHits hits;
  sieve_pairs(pairs, splits, range, unseen, hits);
  const size_t word_count = (splits.count + 63) / 64;
  hn::StoreU(hn::Zero(kWords), kWords, &hits[word_count]);
  uint64_t words = 0;
  for (size_t word = 0; word < word_count; word += hn::MaxLanes(kWords)) {
    words |= bits_of(kWords, hn::Load(kWords, &hits[word]) != hn::Zero(kWords)) << word;
  }

  // Hits are too irregular for a branch on each, so a round takes one from every word with any.
  const uint16_t* small = pairs.values() + splits.small;
  const uint16_t* large = pairs.values() + splits.large;
  auto found = hn::Zero(kTag);
  while (words != 0) {
    for (uint64_t round = std::exchange(words, 0); round != 0; round &= round - 1) {
      const size_t word = lowest_bit(round);
      const size_t at = 64 * word + lowest_bit(hits[word]);
      const uint32_t value = std::min<uint32_t>(small[at] ^ *(large - at) ^ range, kRange);
      found |= hn::Load(kTag, kSingletons[value].data());
      hits[word] &= hits[word] - 1;
      words |= static_cast<uint64_t>(hits[word] != 0) << word;
    }
  }
  hn::StoreU(hn::AndNot(found, hn::LoadU(kTag, unseen.data())), kTag, unseen.data());
}
