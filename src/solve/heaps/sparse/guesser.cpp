#include "solve/heaps/sparse/guesser.h"

#include <algorithm>
#include <iterator>

namespace nimber::detail {
namespace {

// A stray rare heap past this would make every plane that long.
constexpr size_t kLongestShared = 1 << 16;
// Marking a plane for all heaps costs about as much as guessing one in this many slowly.
constexpr size_t kHeapsPerOverflow = 200;
constexpr size_t kHeapsBetweenReviews = 1 << 18;
// The reads of a tile of lags fit the first-level cache, unless that would leave too few in it.
constexpr size_t kTileBytes = 24 << 10;
constexpr ptrdiff_t kLeastTile = 128;

bool is_shared(const Lag& lag) { return lag.back >= kGroup && lag.back < kLongestShared; }

std::vector<Lag> shared_lags(const SparsePlan& plan) {
  std::vector<Lag> shared;
  std::copy_if(plan.rare.begin(), plan.rare.end(), std::back_inserter(shared), is_shared);
  return shared;
}

void add_tile(Tier& tier, std::span<const Lag> lags, const GuessTables& tables) {
  std::array<std::vector<Lag>, 8> by_permutation;
  for (const Lag& lag : lags) by_permutation[lag.code % 8].push_back(lag);
  for (uint16_t permutation = 0; permutation < 8; ++permutation) {
    for (unsigned plane = 0; plane < tables.marked_planes; ++plane) {
      const size_t before = tier.offsets.size();
      for (const Lag& lag : by_permutation[permutation]) {
        const size_t source = plane ^ lag.code / 8;
        if (source >= tables.planes) continue;
        tier.offsets.push_back(static_cast<int32_t>(source * tables.stride - lag.back));
      }
      if (tier.offsets.size() == before) continue;
      tier.bundles.push_back(
          {static_cast<uint32_t>(tier.offsets.size()), static_cast<uint16_t>(plane), permutation});
    }
  }
}

Tier tier_of(std::span<const Lag> lags, const GuessTables& tables) {
  Tier tier;
  for (auto first = lags.begin(); first != lags.end();) {
    auto last = first + std::min(kLeastTile, lags.end() - first);
    while (last != lags.end() && (last->back - first->back + kBlock) * tables.planes < kTileBytes) {
      ++last;
    }
    add_tile(tier, {&*first, static_cast<size_t>(last - first)}, tables);
    first = last;
  }
  return tier;
}

// How many planes hold all but a few of the recent codes.
unsigned busy_planes(const uint8_t* codes) {
  constexpr size_t kSample = 4096;
  std::array<size_t, 32> counts{};
  for (const uint8_t code : std::span(codes - kSample, kSample)) {
    if (code != kNoCode) ++counts[code / 8];
  }
  unsigned planes = counts.size();
  for (size_t above = 0; planes > 1; --planes) {
    above += counts[planes - 1];
    if (above * kHeapsPerOverflow > kSample) break;
  }
  return planes;
}

}  // namespace

uint32_t GuessTables::guess_slowly(const uint8_t* heap) {
  std::array<bool, 256> seen{};
  for (const Lag& lag : all) {
    const uint8_t other = *(heap - lag.back);
    if (other != kNoCode) seen[other ^ lag.code] = true;
  }
  for (uint32_t code = 8 * marked_planes; code < 8 * planes; ++code) {
    if (!seen[code]) return code;
  }
  if (misfit == nullptr) misfit = heap;
  return 0;
}

Guesser::Guesser(const SparsePlan& plan, const uint8_t* codes)
    : plan_(plan),
      shared_(shared_lags(plan)),
      history_((shared_.empty() ? 1 : shared_.back().back / kBlock + 1) * kBlock),
      planes_(plan.planes, history_, std::max<size_t>(history_ / 2, 16 * kBlock)) {
  tables_->planes = plan.planes;
  tables_->stride = planes_.stride();
  sort_lags();
  mark_busy_planes(codes);
  plan.kernels->enter_codes(*tables_, codes - history_, history_, planes_.room_for(0) - history_);
}

void Guesser::sort_lags() {
  const auto add = [&](const Lag& lag, bool shared) {
    tables_->all.push_back(lag);
    tables_->least_lag = std::min(tables_->least_lag, lag.back);
    if (!shared && lag.back >= kGroup) tables_->lone.push_back(lag);
  };
  for (const size_t amount : plan_.common_takes) add({amount, 0}, false);
  for (const uint64_t amount : plan_.splits) {
    const size_t further = amount - plan_.splits[0];
    tables_->echoes.push_back({further, 0});
    for (const Lag& lag : plan_.rare) add({lag.back + further, lag.code}, is_shared(lag));
  }
}

void Guesser::prepare_short_lags(const uint8_t* codes) {
  GuessTables& tables = *tables_;
  for (auto& row : tables.spared) row.fill(~0U);
  for (auto& row : tables.unmarked) row.fill(~0U);
  for (const Lag& lag : tables.all) {
    if (lag.back >= kGroup) continue;
    for (uint32_t code = 0; code < 32; ++code) {
      tables.spared[code][8 + lag.back] &= ~(1U << (code ^ lag.code));
    }
    for (size_t heap = 0; heap < lag.back; ++heap) {
      const uint8_t code = *(codes + heap - lag.back);
      if (code == kNoCode) continue;
      tables.unmarked[code / 32][kGroup + heap] &= tables.spared[code % 32][8 + lag.back];
    }
  }
  for (size_t code = 0; code < tables.spared.size(); ++code) {
    for (size_t place = 0; place < 8; ++place) {
      tables.spared_by_lag[place][code] = tables.spared[code][8 + place];
      std::copy_n(&tables.spared[code][16 - place], kGroup,
                  tables.spared_past[code][place].begin());
    }
  }
}

void Guesser::mark_busy_planes(const uint8_t* codes) {
  const unsigned busy = busy_planes(codes);
  if (busy == tables_->marked_planes) return;
  tables_->marked_planes = busy;
  tables_->marks = {};
  prepare_short_lags(codes);
  const auto middling = static_cast<size_t>(std::count_if(
      shared_.begin(), shared_.end(), [](const Lag& lag) { return lag.back < kBlock; }));
  tables_->middle = tier_of(std::span(shared_).first(middling), *tables_);
  tables_->far = tier_of(std::span(shared_).subspan(middling), *tables_);
}

size_t Guesser::guess(uint8_t* codes, size_t count) {
  for (size_t done = 0; done < count; done += kBlock) {
    plan_.kernels->guess_block(*tables_, codes + done, planes_.room_for(kBlock));
    planes_.advance(kBlock);
    if (tables_->misfit != nullptr) return tables_->misfit - codes;
  }
  guessed_ += count;
  if (guessed_ >= next_review_) {
    next_review_ = guessed_ + std::min<uint64_t>(guessed_, kHeapsBetweenReviews);
    mark_busy_planes(codes + count);
  }
  return count;
}

}  // namespace nimber::detail
