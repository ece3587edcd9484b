// What repeats in a table, and whether that is proved or has only been seen.
#pragma once

#include "analysis/analysis.h"
#include "position/heap_game.h"

namespace nimber::detail {

void add_period(const Period& period, bool proved, Analysis& analysis);

// For a row that is one heap of `game`. False if no period is proved within a bounded effort.
bool add_proved_patterns(HeapGame& game, bool misere, uint64_t largest, Budget& budget,
                         Analysis& analysis);

// `entries` are the first of the analysis's table.
void add_observed_patterns(std::span<const Table::Entry> entries, Analysis& analysis);

}  // namespace nimber::detail
