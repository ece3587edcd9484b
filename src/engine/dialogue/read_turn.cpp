// A move as a player types it. No game is parsed here: the line is held against each legal move,
// in each of the ways that the move could be put.
#include <algorithm>

#include "base/text.h"
#include "engine/dialogue/dialogue.h"
#include "position/sum.h"

namespace nimber::detail {
namespace {

using Words = std::vector<std::string>;

// Splits at any of `separators`, which it drops.
Words split_at(std::string_view text, std::string_view separators) {
  Words words;
  for (size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_of(separators, at), text.size());
    words.push_back(lower_case(text.substr(at, end - at)));
    at = end;
  }
  return words;
}

Words words_of(std::string_view text) { return split_at(text, " ,:;-/>()"); }
std::string squeezed(std::string_view text) { return join(split_at(text, " \"'"), ""); }

// The heaps of 2+5 in order of size, whichever way they were typed; none for 0 or nothing.
Words pieces_of(std::string_view text) {
  Words pieces = split_at(squeezed(text), "+");
  std::erase_if(pieces,
                [](const std::string& piece) { return piece == "0" || piece == "nothing"; });
  std::sort(pieces.begin(), pieces.end());
  return pieces;
}

bool is_number(const std::string& word) {
  return !word.empty() && std::all_of(word.begin(), word.end(), is_digit);
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// What a line says about a move.
class Description {
 public:
  explicit Description(const std::string& line) {
    Words words = split_at(line, " ");
    take_part_number(words);
    std::erase(words, "at");
    if (words.empty()) return;
    if (is_among(words[0], {"remove", "pick"})) words[0] = "take";
    // The handouts write a take as -4.
    if (words[0][0] == '-' && is_number(words[0].substr(1)) && part) {
      words[0].replace(0, 1, "take ");
    }
    text_ = join(words, " ");
    action_ = words_of(text_);
    read_sides(words);
  }

  // 0 if it does not name the move; the more, the surer.
  int fit(const Part& moved, Player mover, const Move& move, Context& context) const {
    const Words action = words_of(move.action);
    if (!action.empty() && action == action_) return 5;
    const bool starts_right = from_.empty() || from_ == squeezed(moved.label());
    if (starts_right && to_ && leaves(move)) return 4;
    if (starts_right && !take_.empty() && action == take_) return 4;
    if (from_.empty() && !to_ && !action_.empty() && !is_number(action_[0] + action_.back()) &&
        squeezed(text_) == squeezed(labels_of(move.left))) {
      return 3;
    }
    return std::max(fit_as_cells(moved, mover, move, context), abbreviates(action) ? 1 : 0);
  }

  // A large heap has too many moves to try, but the line's own numbers say what it could leave.
  std::vector<std::vector<Integer>> guesses(const Integer& heap) const {
    std::vector<Integer> numbers;
    for (const std::string& word : split_at(text_, " ,:;->()+")) {
      if (is_digit(word[0])) numbers.push_back(Scanner(word).size());
    }
    if (numbers.empty()) return {{}};
    if (!to_) return {{heap - numbers[0]}};
    numbers.erase(numbers.begin(),
                  numbers.end() - static_cast<ptrdiff_t>(std::min(numbers.size(), to_->size())));
    return {numbers};
  }

  bool may_be_in(size_t index, const Part& candidate) const {
    if (part) return *part == index + 1;
    return !is_number(from_) || from_ == candidate.label();
  }

  std::optional<Integer> part;

 private:
  void take_part_number(Words& words) {
    for (auto word = words.begin(); words.end() - word >= 2; ++word) {
      const Words next = split_at(word[1], ":,");
      if (!is_among(*word, {"part", "pile", "heap", "board"})) continue;
      if (next.size() != 1 || !is_number(next[0]) || next[0].size() > kMaxDigits) continue;
      part = Integer::from_digits(next[0]);
      const bool led = word != words.begin() && is_among(word[-1], {"from", "in", "on", "of"});
      words.erase(led ? word - 1 : word, word + 2);
      return;
    }
  }

  // 11->6, 11 to 6, leave 6, split 7 into 3 and 4, take 5 from the 11.
  void read_sides(Words words) {
    std::erase(words, "the");
    std::replace(words.begin(), words.end(), std::string("and"), std::string("+"));
    if (words.empty()) return;
    const bool splits = words[0] == "split";
    if (splits || words[0] == "change") words.erase(words.begin());
    for (std::string& word : words) {
      if (is_among(word, {"to", "into", "as", "leave"})) word = "->";
    }
    std::string text = join(words, " ");
    if (splits && text.find("->") == std::string::npos) text.insert(0, "->");
    if (const size_t arrow = text.find("->"); arrow != std::string::npos) {
      from_ = squeezed(text.substr(0, arrow));
      if (arrow + 2 < text.size()) to_ = pieces_of(text.substr(arrow + 2));
    } else if (const size_t from = text.rfind(" from "); from != std::string::npos) {
      from_ = squeezed(text.substr(from + 6));
      take_ = words_of(text.substr(0, from));
    }
    if (text.starts_with("take") && to_) from_.clear();
  }

  bool leaves(const Move& move) const {
    Words labels;
    for (const PartPtr& piece : move.left) labels.push_back(piece->label());
    return pieces_of(join(labels, "+")) == *to_;
  }

  // 0-1 for cut 0-1:B, or b2 for eat b2.
  bool abbreviates(const Words& action) const {
    if (action_.empty() || (action_.size() == 1 && is_number(action_[0]))) return false;
    return std::search(action.begin(), action.end(), action_.begin(), action_.end()) !=
           action.end();
  }

  // All the cells that it changes in any order, or the first of them.
  int fit_as_cells(const Part& moved, Player mover, const Move& move, Context& context) const {
    const Picture picture = moved.picture();
    const Grid* const grid = std::get_if<Grid>(&picture);
    if (grid == nullptr || action_.empty()) return 0;
    Words named;
    for (const std::string& word : words_of(move.action)) {
      if (is_letter(word[0]) && is_digit(word.back())) named.push_back(word);
    }
    Words typed = action_;
    std::erase(typed, "to");
    if (named == typed) return 4;
    for (const Spots& spots : ways_of(moved, mover, move, context)) {
      Words cells;
      for (const size_t cell : spots) cells.push_back(grid->cell_name(cell));
      if (std::is_permutation(cells.begin(), cells.end(), typed.begin(), typed.end())) return 3;
    }
    return typed.size() == 1 && !named.empty() && named[0] == typed[0] ? 2 : 0;
  }

  std::string text_;
  Words action_;
  Words take_;
  std::string from_;
  std::optional<Words> to_;
};

// The moves that fit best.
std::vector<Turn> turns_described(const Description& described, const Position& position,
                                  Player mover, Context& context) {
  constexpr int kLargestHeapTried = 2000;
  constexpr size_t kMostKept = 8;
  const Sum& sum = position.parts;
  std::vector<Turn> turns;
  int best = 1;
  for (size_t index = 0; index < sum.size(); ++index) {
    const Part& part = *sum[index];
    if (!described.may_be_in(index, part)) continue;
    int seen = 0;
    const auto consider = [&](const Move& move) {
      context.budget.spend(200);
      const int fit = described.fit(part, mover, move, context);
      if (fit > best) turns.clear();
      best = std::max(best, fit);
      if (fit == best && turns.size() < kMostKept) turns.push_back({mover, index, move});
      return best < 4 || ++seen < kLargestHeapTried;
    };
    const Heap* const heap = as_heap(part);
    const bool tried = context.budget.attempt(kOptionalSteps, [&] {
      if (heap == nullptr || heap->size <= kLargestHeapTried) {
        part.each_move(mover, context, consider);
        return;
      }
      for (const std::vector<Integer>& left : described.guesses(heap->size)) {
        const std::optional<Move> move = heap_move(part, left, context);
        if (move) turns.push_back({mover, index, *move});
        if (move) best = 4;
      }
    });
    if (tried || !turns.empty()) continue;
    // The moves that a hint can give must be playable, however many others there are.
    for (const Turn& win : winning_turns(position, mover, kMostKept, context)) {
      if (win.part == index) consider(win.move);
    }
    if (turns.empty()) {
      throw LimitError(concat("Part ", index + 1, " has too many moves to find that one among."));
    }
  }
  return turns;
}

std::string listed(const Sum& sum, std::span<const Turn> turns, bool complete) {
  constexpr size_t kMostListed = 5;
  Words items;
  for (const Turn& turn : turns.first(std::min(turns.size(), kMostListed))) {
    items.push_back(in_words(sum, turn));
  }
  if (!complete || turns.size() > kMostListed) items.emplace_back("others that `moves` lists");
  return list_in_words(items, "or");
}

std::string why_illegal(const Description& described, const Position& position, Player mover,
                        Context& context) {
  const Sum& sum = position.parts;
  if (described.part && (*described.part < 1 || *described.part > sum.size())) {
    return concat("There is no part ", abridged(described.part->text()), ": this position has ",
                  counted(sum.size(), "part"), '.');
  }
  std::vector<size_t> meant;
  for (size_t index = 0; index < sum.size(); ++index) {
    if (described.may_be_in(index, *sum[index])) meant.push_back(index);
  }
  if (meant.empty()) return "No part has that size. To name one by its place, write `pile 2`.";
  const std::vector<Turn> theirs = turns_described(described, position, opponent(mover), context);
  const std::string rules = rules_of(*sum[theirs.empty() ? meant[0] : theirs[0].part]);
  std::string message = theirs.empty()
                            ? "That is not a move here. "
                            : concat("Only ", name_of(opponent(mover)), " may do that, and it is ",
                                     name_of(mover), "'s turn. ");
  if (!rules.empty() && (meant.size() == 1 || !theirs.empty())) message += rules + ' ';
  Turns legal = legal_turns(sum, mover, context);
  if (meant.size() == 1) {
    std::erase_if(legal.list, [&](const Turn& turn) { return turn.part != meant[0]; });
  }
  if (legal.list.empty()) return concat(message, "You have no move in part ", meant[0] + 1, '.');
  return concat(message, "You could play ", listed(sum, legal.list, legal.complete), '.');
}

Turn numbered_turn(const std::string& number, const Sum& sum, Player mover, Context& context) {
  const std::vector<Turn> turns = legal_turns(sum, mover, context).list;
  const Integer place = Scanner(number).integer();
  if (place < 1 || place > turns.size()) {
    throw InputError(concat("The list of moves goes from 1 to ", turns.size(), '.'));
  }
  return turns[place.clamped() - 1];
}

}  // namespace

void refuse_bare_number(const std::string& line) {
  if (!is_number(line)) return;
  throw InputError(concat("Say what to do with ", abridged(line), ", as in `take ", abridged(line),
                          " from pile 1`; or type `moves` for a numbered list."));
}

Turn read_turn(const std::string& line, const Position& position, Player mover,
               Context& context) try {
  const Sum& sum = position.parts;
  if (const Words words = split_at(line, " ");
      !words.empty() && is_number(words.back()) && words.size() == (words[0] == "move" ? 2 : 1)) {
    return numbered_turn(words.back(), sum, mover, context);
  }
  // A move may be copied as it was printed, with its action in brackets.
  std::string plain = line;
  if (const size_t open = plain.rfind(" ("); open != std::string::npos && plain.find("->") < open &&
                                             open + 2 < plain.size() &&
                                             is_letter(plain[open + 2])) {
    plain.erase(open, plain.rfind(')') + 1 - open);
  }
  const Description described(plain);
  const std::vector<Turn> turns = turns_described(described, position, mover, context);
  if (turns.empty()) throw InputError(why_illegal(described, position, mover, context));
  const auto same_as_first = [&](const Turn& turn) {
    return sum[turn.part]->text() == sum[turns[0].part]->text() &&
           text_of(turn.move.left) == text_of(turns[0].move.left);
  };
  if (std::all_of(turns.begin(), turns.end(), same_as_first)) return turns[0];
  throw InputError(concat("That could be ", listed(sum, turns, true), ". Say which."));
} catch (InputError& error) {
  error.place.reset();  // it would be in a piece of the line
  throw;
}

}  // namespace nimber::detail
