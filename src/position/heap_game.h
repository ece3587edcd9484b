// Impartial games on one heap, which a move may split. Each heap is a part, worth a nimber.
#pragma once

#include "position/ruleset.h"
#include "solve/period.h"

namespace nimber::detail {

class HeapSequence;

class HeapGame : public Ruleset {
 public:
  // The non-empty heaps that a move leaves, ascending. Returns false to stop the visit.
  using Visitor = FunctionRef<bool(std::span<const Integer> left)>;

  using Ruleset::Ruleset;

  virtual Integer grundy(const Integer& heap, Budget& budget) = 0;
  // Each move once, lazily: those that leave fewer heaps first, then by the heaps' sizes.
  virtual bool each_move(const Integer& heap, Budget& budget, Visitor visit) = 0;
  // Those that leave the Grundy value `target`, in the same order. By default it tries them all.
  virtual bool each_move_to(const Integer& heap, const Integer& target, Budget& budget,
                            Visitor visit);
  // The least period, if one can be proved from the heaps up to `largest`.
  virtual std::optional<Period> proved_period(uint64_t /*largest*/, Budget& /*budget*/) {
    return {};
  }
  // The values of a game that has a code, for long searches. Otherwise null.
  virtual HeapSequence* sequence() { return nullptr; }
  // Nim needs no introduction, and has explanations of its own.
  virtual bool is_nim() const { return false; }
  // See Part::follows_bouton.
  virtual bool follows_bouton() const { return false; }
  // Why a heap too large to list its moves has its value: a sentence on the closed form, if any.
  virtual std::string shortcut(const Integer& /*heap*/, Budget& /*budget*/) { return {}; }

  Sum position(std::span<const Integer> sizes) final;
};

struct Heap {
  std::shared_ptr<HeapGame> game;
  Integer size;
};

// The heap that a part is, or null.
const Heap* as_heap(const Part& part);
bool is_nim_pile(const Part& part);

}  // namespace nimber::detail
