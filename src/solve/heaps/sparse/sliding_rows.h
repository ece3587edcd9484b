// Rows of bytes that are written at a moving cursor, and read only a bounded way behind it.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

namespace nimber::detail {

class SlidingRows {
 public:
  // At most `slack` bytes are written at once. Both sizes are multiples of 64.
  SlidingRows(size_t rows, size_t history, size_t slack)
      : rows_(rows),
        history_(history),
        stride_((history + slack) | 64),  // so that the rows do not share cache sets
        bytes_(rows * stride_ + 64),
        start_(-reinterpret_cast<uintptr_t>(bytes_.data()) % 64),
        cursor_(history) {}

  size_t stride() const { return stride_; }
  // The cursor in the first row, with room for `count` bytes of which some are `written` already.
  // Earlier pointers go stale.
  uint8_t* room_for(size_t count, size_t written = 0) {
    uint8_t* first = &bytes_[start_];
    if (cursor_ + count > stride_) {
      for (uint8_t* row = first; row < first + rows_ * stride_; row += stride_) {
        std::memmove(row, row + cursor_ - history_, history_ + written);
      }
      cursor_ = history_;
    }
    return first + cursor_;
  }
  void advance(size_t count) { cursor_ += count; }

 private:
  size_t rows_;
  size_t history_;
  size_t stride_;
  std::vector<uint8_t> bytes_;
  size_t start_;
  size_t cursor_;
};

}  // namespace nimber::detail
