// A cache from pieces to words that are not 0. It grows while memory allows, and then replaces
// entries. A key may sit in any slot of one small group, and is compared whole.
#pragma once

#include "solve/boards/pieces.h"
#include "solve/boards/words.h"

namespace nimber::detail {

class PieceTable {
 public:
  explicit PieceTable(int key_words) : stride_(key_words + 1), words_(stride_ << kFirstBits) {}

  void prefetch(Piece piece) const { __builtin_prefetch(&words_[home(piece) * stride_]); }
  // 0 if it is not there.
  uint64_t find(Piece piece) const {
    const uint64_t* const entry = place_of(piece);
    return entry == nullptr ? 0 : entry[0];
  }
  // Joins `bits` to the piece's word.
  void add(Piece piece, uint64_t bits);

  bool is_crowded() const { return added_ > room_; }
  void grow(Budget& budget);

 private:
  static constexpr int kFirstBits = 8;
  static constexpr size_t kGroup = 16;

  size_t home(Piece piece) const { return hash_of(piece) >> (64 - bits_); }

  // The piece's entry, or else an empty one, or else null.
  uint64_t* place_of(Piece piece) const {
    const size_t first = home(piece);
    for (size_t probe = 0; probe < kGroup; ++probe) {
      uint64_t* const entry = &words_[(first ^ probe) * stride_];
      if (entry[0] == 0 || (entry[1] == piece.low && (stride_ == 2 || entry[2] == piece.high))) {
        return entry;
      }
    }
    return nullptr;
  }

  size_t stride_;
  Words words_;
  int bits_ = kFirstBits;
  size_t added_ = 0;
  size_t room_ = (1 << kFirstBits) / 4;
};

}  // namespace nimber::detail
