// The guesser's loops. Included by kernels.cpp, once for each instruction set.

// Sets in the planes at `out`, or adds to them, the options that one lag gives a group of heaps.
template <bool kAdd>
HWY_INLINE void spread(const uint8_t* codes, Lag lag, unsigned planes, uint8_t* out,
                       size_t stride) {
  constexpr Bytes<kGroup> kTag;
  constexpr std::array<uint8_t, 16> kBits = {1, 2, 4, 8, 16, 32, 64, 128};
  for (size_t lane = 0; lane < kGroup; lane += hn::MaxLanes(kTag)) {
    const auto other = hn::LoadU(kTag, codes + lane - lag.back);
    const auto option = other ^ hn::Set(kTag, lag.code);
    const auto bit =
        hn::IfThenZeroElse(other == hn::Set(kTag, kNoCode),
                           hn::TableLookupBytes(table_of(kTag, kBits), option & hn::Set(kTag, 7)));
    auto distance = hn::AndNot(hn::Set(kTag, 7), option);
    for (uint8_t* plane = out + lane; plane < out + planes * stride; plane += stride) {
      auto marks = hn::IfThenElseZero(distance == hn::Zero(kTag), bit);
      if (kAdd) marks |= hn::Load(kTag, plane);
      hn::Store(marks, kTag, plane);
      distance -= hn::Set(kTag, 8);
    }
  }
}

HWY_INLINE void enter_group(const GuessTables& tables, const uint8_t* codes, uint8_t* planes) {
  spread<false>(codes, {0, 0}, tables.planes, planes, tables.stride);
  for (const Lag& echo : std::span(tables.echoes).subspan(1)) {
    spread<true>(codes, echo, tables.planes, planes, tables.stride);
  }
}

void enter_codes(const GuessTables& tables, const uint8_t* codes, size_t count, uint8_t* planes) {
  for (size_t heap = 0; heap < count; heap += kGroup) {
    enter_group(tables, codes + heap, planes + heap);
  }
}

// For each xor of bit numbers, where it takes the bits of a byte's low and high nibbles.
constexpr auto kPermutations = [] {
  std::array<std::array<std::array<uint8_t, 16>, 2>, 8> tables{};
  for (unsigned change = 0; change < 8; ++change) {
    for (unsigned nibble = 0; nibble < 16; ++nibble) {
      for (unsigned bit = 0; bit < 8; ++bit) {
        tables[change][bit / 4][nibble] |= (nibble >> bit % 4 & 1) << (bit ^ change);
      }
    }
  }
  return tables;
}();

// Marks the options that a tier gives to `kHeaps` heaps.
template <size_t kHeaps>
HWY_INLINE void gather(const Tier& tier, const uint8_t* planes, uint8_t* marks) {
  constexpr Bytes<kHeaps> kTag;
  constexpr size_t kLanes = hn::MaxLanes(kTag);
  constexpr size_t kVectors = std::min<size_t>(kHeaps / kLanes, 8);
  const int32_t* const offsets = tier.offsets.data();
  for (size_t start = 0; start < kHeaps; start += kVectors * kLanes) {
    const int32_t* offset = offsets;
    for (const Tier::Bundle bundle : tier.bundles) {
      hn::Vec<Bytes<kHeaps>> found[kVectors];
      for (auto& vector : found) vector = hn::Zero(kTag);
      do {
        const uint8_t* source = planes + start + *offset;
#pragma GCC unroll 8
        for (size_t index = 0; index < kVectors; ++index) {
          found[index] |= hn::LoadU(kTag, source + index * kLanes);
        }
      } while (++offset != offsets + bundle.end);
      const auto low = table_of(kTag, kPermutations[bundle.permutation][0]);
      const auto high = table_of(kTag, kPermutations[bundle.permutation][1]);
#pragma GCC unroll 8
      for (size_t index = 0; index < kVectors; ++index) {
        uint8_t* out = marks + bundle.plane * kBlock + start + index * kLanes;
        hn::Store(hn::Load(kTag, out) |
                      hn::TableLookupBytes(low, found[index] & hn::Set(kTag, 15)) |
                      hn::TableLookupBytes(high, hn::ShiftRight<4>(found[index])),
                  kTag, out);
      }
    }
  }
}

using Sets = hn::CappedTag<uint32_t, 8>;

// Turns four planes of marks into one set for each heap, and joins what short lags left for it.
HWY_INLINE void start_sets(const uint8_t* marks, uint32_t* unmarked) {
  constexpr Bytes<kGroup> kTag;
  constexpr Sets kSets;
  for (size_t lane = 0; lane < kGroup; lane += hn::MaxLanes(kTag)) {
    const uint8_t* first = marks + lane;
    hn::StoreInterleaved4(hn::Load(kTag, first), hn::Load(kTag, first + kBlock),
                          hn::Load(kTag, first + 2 * kBlock), hn::Load(kTag, first + 3 * kBlock),
                          kTag, reinterpret_cast<uint8_t*>(unmarked + lane));
  }
  for (uint32_t* sets = unmarked; sets < unmarked + kGroup; sets += hn::MaxLanes(kSets)) {
    hn::Store(hn::AndNot(hn::Load(kSets, sets), hn::Load(kSets, sets + kGroup)), kSets, sets);
    hn::Store(hn::Set(kSets, ~0U), kSets, sets + kGroup);
  }
}

// With one set for each heap, eight heaps are settled in registers before they narrow the rest.
template <size_t kLeastLag>
HWY_INLINE void settle_narrow(GuessTables& tables, uint8_t* codes) {
  constexpr Sets kSets;
  const uint32_t marked = 8 * tables.marked_planes;
  for (size_t first = 0; first < kGroup; first += 8) {
    uint32_t* unmarked = &tables.unmarked[0][first];
    std::array<uint32_t, 8> sets;
    std::array<const uint32_t*, 8> spared;
#pragma GCC unroll 8
    for (size_t heap = 0; heap < 8; ++heap) sets[heap] = unmarked[heap];
#pragma GCC unroll 8
    for (size_t heap = 0; heap < 8; ++heap) {
      size_t code = static_cast<unsigned>(std::countr_zero(sets[heap]));
      codes[first + heap] = static_cast<uint8_t>(code);
      if (HWY_UNLIKELY(code >= marked)) {
        codes[first + heap] = static_cast<uint8_t>(tables.guess_slowly(codes + first + heap));
        code = std::min<size_t>(codes[first + heap], 32);
      }
      spared[heap] = tables.spared_past[code][heap].data();
#pragma GCC unroll 8
      for (size_t later = heap + kLeastLag; later < 8; ++later) {
        sets[later] &= tables.spared_by_lag[later - heap][code];
      }
    }
    for (size_t later = 0; later < kGroup; later += hn::MaxLanes(kSets)) {
      auto left = hn::Load(kSets, unmarked + 8 + later);
      for (const uint32_t* row : spared) left &= hn::Load(kSets, row + later);
      hn::Store(left, kSets, unmarked + 8 + later);
    }
  }
}

HWY_INLINE void settle_wide(GuessTables& tables, unsigned set_count, uint8_t* codes) {
  constexpr Sets kSets;
  const uint32_t marked = 8 * tables.marked_planes;
  for (size_t heap = 0; heap < kGroup; ++heap) {
    uint32_t code = marked;
    for (uint32_t set = 0; set < set_count; ++set) {
      const uint32_t least = std::countr_zero(tables.unmarked[set][heap]);
      code = std::min(code, 32 * set + least + 8 * (least & 32));  // an empty set gives too much
    }
    if (HWY_UNLIKELY(code == marked)) code = tables.guess_slowly(codes + heap);
    codes[heap] = static_cast<uint8_t>(code);
    uint32_t* unmarked = &tables.unmarked[code / 32][heap / 8 * 8];
    const uint32_t* spared = &tables.spared[code % 32][8 - heap % 8];
    for (size_t later = 0; later < 8 + kGroup; later += hn::MaxLanes(kSets)) {
      hn::Store(hn::Load(kSets, unmarked + later) & hn::LoadU(kSets, spared + later), kSets,
                unmarked + later);
    }
  }
}

void guess_block(GuessTables& tables, uint8_t* codes, uint8_t* planes) {
  const unsigned set_count = (tables.marked_planes + 3) / 4;
  auto* const marks = reinterpret_cast<uint8_t*>(tables.marks.data());
  std::memset(marks, 0, tables.marked_planes * kBlock);
  gather<kBlock>(tables.far, planes, marks);
  for (size_t heap = 0; heap < kBlock; heap += kGroup) {
    for (const Lag& lag : tables.lone) {
      spread<true>(codes + heap, lag, tables.marked_planes, marks + heap, kBlock);
    }
    gather<kGroup>(tables.middle, planes + heap, marks + heap);
    for (size_t set = 0; set < set_count; ++set) {
      start_sets(marks + 4 * set * kBlock + heap, tables.unmarked[set].data());
    }
    if (set_count > 1) {
      settle_wide(tables, set_count, codes + heap);
    } else if (tables.least_lag == 1) {
      settle_narrow<1>(tables, codes + heap);
    } else if (tables.least_lag < 4) {
      settle_narrow<2>(tables, codes + heap);
    } else {
      settle_narrow<4>(tables, codes + heap);
    }
    enter_group(tables, codes + heap, planes + heap);
  }
}
