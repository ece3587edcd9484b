// The checker's loops. Included by kernels.cpp, once for each instruction set.

void fill_bitmaps(std::span<const uint8_t> codes, uint8_t* bitmaps, size_t stride,
                  unsigned code_count) {
  constexpr Bytes<> kTag;
  constexpr size_t kLanes = hn::MaxLanes(kTag);
  for (size_t heap = 0; heap < codes.size(); heap += 8 * kLanes) {
    hn::Vec<Bytes<>> some[8];
    for (size_t index = 0; index < 8; ++index) {
      some[index] = hn::LoadU(kTag, &codes[heap + index * kLanes]);
    }
    uint8_t* out = bitmaps + heap / 8;
    auto code = hn::Zero(kTag);
    for (unsigned done = 0; done < code_count; ++done, out += stride, code += hn::Set(kTag, 1)) {
      for (size_t index = 0; index < 8; ++index) {
        hn::StoreMaskBits(kTag, some[index] == code, out + index * kLanes / 8);
      }
    }
  }
}

// The heaps that some probes serve, and a byte more: the bitmap is yet to be shifted by a few bits.
using Served = std::array<uint8_t, kBatch / 8 + 64>;

HWY_INLINE void read_probes(const uint8_t* bitmaps, std::span<const int32_t> offsets,
                            Served& served) {
  constexpr Bytes<> kTag;
  constexpr size_t kLanes = hn::MaxLanes(kTag);
  constexpr size_t kVectors = std::min<size_t>(kBatch / 8 / kLanes, 8);
  for (size_t start = 0; start < kBatch / 8; start += kVectors * kLanes) {
    hn::Vec<Bytes<>> hits[kVectors];
    for (auto& vector : hits) vector = hn::Zero(kTag);
    uint8_t next_byte = 0;
    for (const int32_t offset : offsets) {
      const uint8_t* source = bitmaps + start + offset;
#pragma GCC unroll 8
      for (size_t index = 0; index < kVectors; ++index) {
        hits[index] |= hn::LoadU(kTag, source + index * kLanes);
      }
      next_byte |= source[kVectors * kLanes];
    }
#pragma GCC unroll 8
    for (size_t index = 0; index < kVectors; ++index) {
      hn::Store(hits[index], kTag, &served[start + index * kLanes]);
    }
    served[start + kVectors * kLanes] = next_byte;
  }
}

uint32_t probe(const uint8_t* bitmaps, const ProbeOffsets& offsets, uint64_t* lacking) {
  constexpr Bytes<> kTag;
  constexpr hn::Repartition<uint64_t, Bytes<>> kWords;
  alignas(64) std::array<Served, 8> served;
  for (size_t shift = 0; shift < 8; ++shift) read_probes(bitmaps, offsets[shift], served[shift]);
  uint32_t words_lacking = 0;
  for (size_t word = 0; word < kBatch / 64; word += hn::MaxLanes(kWords)) {
    auto all = hn::Zero(kWords);
#pragma GCC unroll 8
    for (int shift = 0; shift < 8; ++shift) {
      const uint8_t* bytes = &served[shift][8 * word];
      all |= hn::ShiftRightSame(hn::BitCast(kWords, hn::Load(kTag, bytes)), shift) |
             hn::ShiftLeftSame(hn::BitCast(kWords, hn::LoadU(kTag, bytes + 1)), 8 - shift);
    }
    const auto left = hn::AndNot(all, hn::LoadU(kWords, lacking + word));
    hn::StoreU(left, kWords, lacking + word);
    words_lacking |= static_cast<uint32_t>(bits_of(kWords, left != hn::Zero(kWords)) << word);
  }
  return words_lacking;
}

size_t find_pair(const uint8_t* a, const uint8_t* b, size_t first, size_t last, uint8_t code) {
  constexpr Bytes<> kTag;
  const auto wanted = hn::Set(kTag, code);
  for (size_t end = first + 63; end <= last + 63; end += 64) {
    const uint64_t hits = bits_of_64([&](size_t lane) HWY_ATTR {
      return (hn::LoadU(kTag, a - end + lane) ^ hn::LoadU(kTag, b - end + lane)) == wanted;
    });
    if (hits != 0) return end - (std::bit_width(hits) - 1);
  }
  return 0;
}

// A value is an xor of what its code's two nibbles and its heap's parity each contribute.
void decode(const ClassSplit& split, uint64_t heap, std::span<const uint8_t> codes,
            uint8_t* low_bytes) {
  constexpr Bytes<> kTag;
  alignas(16) std::array<uint8_t, 16> low, high, zero;
  for (uint32_t nibble = 0; nibble < 16; ++nibble) {
    low[nibble] = static_cast<uint8_t>(split.common_value(0, nibble));
    high[nibble] = static_cast<uint8_t>(split.common_value(0, nibble << 4));
    zero[nibble] = static_cast<uint8_t>(split.common_value(heap + nibble, 0));
  }
  for (size_t index = 0; index < codes.size(); index += hn::MaxLanes(kTag)) {
    const auto some = hn::LoadU(kTag, &codes[index]);
    hn::StoreU(hn::TableLookupBytes(table_of(kTag, low), some & hn::Set(kTag, 15)) ^
                   hn::TableLookupBytes(table_of(kTag, high), hn::ShiftRight<4>(some)) ^
                   table_of(kTag, zero),
               kTag, low_bytes + index);
  }
}
