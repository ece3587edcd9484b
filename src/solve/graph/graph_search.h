// Depth-first search of a StateGraph, on an explicit stack. A Valuer names each value by a small
// number, and works a state's value out from those of its options:
//   kSides                 1 if only Blue's moves matter, else 2
//   begin()                forgets the options
//   collector(player)      a function that is given each option
//   sum(a, b)              the value of two independent states
//   finish()               the value of a state with those options
#pragma once

#include <algorithm>
#include <vector>

#include "solve/graph/line_of_play.h"
#include "solve/graph/state_table.h"

namespace nimber::detail {

template <class Valuer>
class GraphSearch {
 public:
  GraphSearch(StateGraph& graph, size_t width) : graph_(graph), table_(width), state_(width) {}

  uint32_t value(State start, Budget& budget) {
    if (const uint32_t cell = table_.get(start); cell != kUnknown) return cell - kFirstValue;
    budget_ = &budget;
    try {
      for (line_.start(start, budget); !line_.empty();) advance();
    } catch (...) {
      line_.abandon([&](State open) { table_.forget(open); });
      throw;
    }
    // The start was the last state to be valued.
    return table_.get(state_) - kFirstValue;
  }

  Valuer valuer;

 private:
  static constexpr uint32_t kUnknown = 0;
  static constexpr uint32_t kOpen = 1;  // on the line of play that is being followed
  static constexpr uint32_t kFirstValue = 2;
  static constexpr uint64_t kStatesBetweenReports = 1 << 10;

  // Values the top state, or else stacks some options that it waits for. A state keeps no place in
  // its list of moves: it reads the list again, and stacks four times as many options each time.
  void advance() {
    std::copy_n(line_.top().begin(), state_.size(), state_.begin());
    const unsigned visits = line_.visits();
    if (visits == 0) {
      const uint32_t cell = table_.get(state_);
      if (cell == kOpen) line_.fail_with_cycle(graph_);
      if (cell != kUnknown) return line_.pop();
    }
    line_.visit(graph_, *budget_);
    const size_t height = line_.height();
    height_wanted_ = height + (size_t{1} << std::min(2 * visits, 30U));
    valuer.begin();
    for (size_t side = 0; side < Valuer::kSides && line_.height() < height_wanted_; ++side) {
      graph_.each_run(state_, kPlayers[side], *budget_,
                      [&](const MoveRun<int64_t>& run) { return collect(run, kPlayers[side]); });
    }
    if (line_.height() > height) return table_.set(state_, kOpen, *budget_);
    table_.set(state_, valuer.finish() + kFirstValue, *budget_);
    line_.pop();
    if (table_.size() % kStatesBetweenReports == 0) budget_->report("positions", table_.size());
  }

  bool collect(State option, Player player) {
    const size_t width = state_.size();
    budget_->spend();
    uint32_t sum = 0;
    bool known = true;
    for (size_t at = 0; at < option.size(); at += width) {
      const State part = option.subspan(at, width);
      const uint32_t cell = table_.get(part);
      if (cell < kFirstValue) {
        known = false;
        line_.push(part, *budget_);
      } else if (known) {
        sum = at == 0 ? cell - kFirstValue : valuer.sum(sum, cell - kFirstValue);
      }
    }
    if (known) valuer.collector(player)(sum);
    return line_.height() < height_wanted_;
  }

  State option_at(const MoveRun<int64_t>& run, int64_t k) {
    option_.resize(run.origin.size());
    for (size_t i = 0; i < option_.size(); ++i) option_[i] = run.origin[i] + k * run.step[i];
    return option_;
  }

  [[gnu::noinline]] bool collect_at(const MoveRun<int64_t>& run, int64_t k, Player player) {
    return collect(option_at(run, k), player);
  }

  bool in_box(State option) const {
    const size_t width = state_.size();
    return table_.in_box(option.first(width)) && table_.in_box(option.last(width));
  }

  // Nearly all the time goes here: a run that lies in the table's box is read as a row of cells.
  bool collect(const MoveRun<int64_t>& run, Player player) {
    if (run.step.empty()) return collect(run.origin, player);
    const size_t width = state_.size();
    const Series<int64_t> multiples = run.multiples;
    if (run.origin.size() > 2 * width || !in_box(option_at(run, multiples.first)) ||
        !in_box(option_at(run, multiples.last))) {
      return multiples.each([&](int64_t k) { return collect_at(run, k, player); });
    }
    const auto row = [&](size_t at) {
      return [box = table_.box(), origin = table_.offset(run.origin.subspan(at, width)),
              step = table_.offset(run.step.subspan(at, width))](int64_t k) {
        return box[origin + k * step];
      };
    };
    const auto first = row(0);
    const auto second = row(run.origin.size() - width);
    const auto keep = valuer.collector(player);
    const auto one_part = [&](int64_t k) {
      const uint32_t cell = first(k);
      if (cell < kFirstValue) [[unlikely]]
        return collect_at(run, k, player);
      keep(cell - kFirstValue);
      return true;
    };
    const auto two_parts = [&](int64_t k) {
      if (std::min(first(k), second(k)) < kFirstValue) return collect_at(run, k, player);
      keep(valuer.sum(first(k) - kFirstValue, second(k) - kFirstValue));
      return true;
    };
    if (!(run.origin.size() == width ? multiples.each(one_part) : multiples.each(two_parts))) {
      return false;
    }
    constexpr uint64_t kCellsInAStep = 8;
    const uint64_t span = static_cast<uint64_t>(multiples.last) - multiples.first;
    budget_->spend(1 + (multiples.listed.empty() ? span : multiples.listed.size()) / kCellsInAStep);
    return true;
  }

  StateGraph& graph_;
  StateTable table_;
  LineOfPlay line_;
  Budget* budget_ = nullptr;
  size_t height_wanted_ = 0;
  std::vector<int64_t> state_;
  std::vector<int64_t> option_;
};

}  // namespace nimber::detail
