// The engine against a solver that knows only the definition: a player wins by moving to a
// position that the other loses.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "asking.h"
#include "base/text.h"
#include "engine/parser.h"
#include "position/sum.h"

namespace nimber::test {
namespace {

using namespace detail;

// `options(piece, player)` lists the sums that a move can leave of a piece.
class PlainSolver {
 public:
  using Pieces = std::vector<std::string>;
  using Options = std::function<std::vector<Pieces>(const std::string&, Player)>;

  PlainSolver(Options options, bool misere) : options_(std::move(options)), misere_(misere) {}

  bool wins(Pieces pieces, Player mover) {
    std::sort(pieces.begin(), pieces.end());
    const std::string key = concat(mover == kBlue, join(pieces, ";"));
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    bool can_move = false;
    for (size_t index = 0; index < pieces.size(); ++index) {
      for (const Pieces& left : options_(pieces[index], mover)) {
        can_move = true;
        if (!wins(replaced(pieces, index, left), opponent(mover))) return known_[key] = true;
      }
    }
    return known_[key] = misere_ && !can_move;
  }

  // Checks the winner, and that each listed move wins and no other does.
  void expect_answer(const Pieces& pieces, Fields answer,
                     const std::function<std::string(const std::string&)>& label) {
    EXPECT_EQ(answer["outcome"], name_of(outcome_of(wins(pieces, kBlue), wins(pieces, kRed))));
    EXPECT_EQ(answer["moves_complete"], "true");
    for (const Player mover : kPlayers) {
      std::multiset<std::string> winners;
      for (size_t index = 0; index < pieces.size(); ++index) {
        for (Pieces left : options_(pieces[index], mover)) {
          if (wins(replaced(pieces, index, left), opponent(mover))) continue;
          for (std::string& piece : left) piece = label(piece);
          std::istringstream words(concat(index + 1, ':', join(left, "+")));
          winners.insert(std::istream_iterator<std::string>(words), {});
        }
      }
      std::istringstream listed(answer[lower_case(name_of(mover))]);
      EXPECT_EQ(std::multiset<std::string>(std::istream_iterator<std::string>(listed), {}),
                winners);
    }
  }

 private:
  static Pieces replaced(Pieces pieces, size_t index, const Pieces& left) {
    pieces.erase(pieces.begin() + static_cast<ptrdiff_t>(index));
    pieces.insert(pieces.end(), left.begin(), left.end());
    return pieces;
  }

  Options options_;
  bool misere_;
  std::map<std::string, bool> known_;
};

// The handouts' games, written out again from their rules.
namespace handouts {

constexpr std::array kHeapGames{"nim", "lasker", "kayles", "grundy", "take 1,3,4 from "};

std::string label(const std::string& piece) {
  const size_t open = piece.rfind('(');
  return open == std::string::npos ? piece : std::to_string(std::stoi(piece.substr(open + 1)));
}

std::vector<PlainSolver::Pieces> options(const std::string& piece, Player player) {
  std::vector<PlainSolver::Pieces> found;
  if (piece.find('(') == std::string::npos) {
    for (size_t chip = 0; chip < piece.size(); ++chip) {
      if (piece[chip] == "RB"[player]) continue;
      found.push_back(chip > 0 ? PlainSolver::Pieces{piece.substr(0, chip)}
                               : PlainSolver::Pieces{});
    }
    return found;
  }
  const std::string game = piece.substr(0, piece.find('('));
  const int size = std::stoi(label(piece));
  for (int a = 0; a < size; ++a) {
    for (int b = a; b < size && a + b <= size; ++b) {
      const int taken = size - a - b;
      const bool allowed = game == "nim"      ? a == 0
                           : game == "lasker" ? a == 0 || taken == 0
                           : game == "kayles" ? taken == 1 || taken == 2
                           : game == "grundy" ? taken == 0 && a != b
                                              : a == 0 && (taken == 1 || taken == 3 || taken == 4);
      if (!allowed) continue;
      PlainSolver::Pieces& left = found.emplace_back();
      for (const int heap : {a, b}) {
        if (heap > 0) left.push_back(concat(game, '(', heap, ')'));
      }
    }
  }
  return found;
}

PlainSolver::Pieces random_sum(std::mt19937& random) {
  PlainSolver::Pieces pieces(1 + random() % 3);
  // A sum of one kind reaches that kind's shortcuts.
  const size_t kind = random() % 4;
  for (std::string& piece : pieces) {
    if (kind == 0 || random() % 4 == 0) {
      piece = concat(kHeapGames[random() % kHeapGames.size()], '(', random() % 9, ')');
      continue;
    }
    for (size_t chips = 1 + random() % 5; chips > 0; --chips) piece += "BRWW"[random() % 4];
    if (kind > 1) piece[0] = 'W';
  }
  return pieces;
}

}  // namespace handouts

TEST(Definition, RandomSumsOfTheHandoutsGames) {
  for (const bool misere : {false, true}) {
    std::mt19937 random(2);
    PlainSolver plain(handouts::options, misere);
    Asker ask;
    for (int trial = 0; trial < 120; ++trial) {
      const auto pieces = handouts::random_sum(random);
      const std::string line = concat(misere ? "misere " : "", join(pieces, " + "));
      SCOPED_TRACE(line);
      plain.expect_answer(pieces, ask(line), handouts::label);
      EXPECT_FALSE(ask("why " + line)["steps"].empty());
    }
  }
}

TEST(Definition, WhatIsPrintedReadsBackAndCancels) {
  std::mt19937 random(3);
  Asker ask;
  for (int trial = 0; trial < 300; ++trial) {
    const std::string line = join(handouts::random_sum(random), " + ");
    SCOPED_TRACE(line);
    Fields answer = ask(line);
    EXPECT_EQ(ask(answer["position"])["position"], answer["position"]);
    EXPECT_EQ(ask(answer["value"])["value"], answer["value"]);
    EXPECT_EQ(ask(concat(line, " - (", answer["value"], ')'))["outcome"], "second");
    EXPECT_EQ(ask(concat(line, " - (", line, ')'))["value"], "0");
    if (!answer.contains("blue_result")) continue;
    const std::string after = ask(answer["blue_result"])["outcome"];
    EXPECT_TRUE(after == "blue" || after == "second");
  }
}

TEST(Definition, LaskersSplitsAreFoundDirectly) {
  Asker ask;
  PlainSolver plain(handouts::options, false);
  for (int heap = 0; heap <= 13; ++heap) {
    for (int other = 0; other <= 15; ++other) {
      const PlainSolver::Pieces pieces{concat("lasker(", heap, ')'), concat("nim(", other, ')')};
      plain.expect_answer(pieces, ask(join(pieces, "+")), handouts::label);
    }
  }
}

TEST(Definition, CountsMatchAList) {
  Asker ask;
  for (const std::string game :
       {"nim", "lasker", "take 1,3,4 from ", "misere nim", "misere lasker"}) {
    std::array<int, 2> losing{};
    for (int code = 0; code < 9 * 9 * 9; ++code) {
      const std::array sizes{1 + code % 9, 1 + code / 9 % 9, 1 + code / 81};
      if (ask(concat("who ", game, '(', join(sizes, ","), ",1)"))["outcome"] != "second") continue;
      ++losing[0];
      if (std::is_sorted(sizes.begin(), sizes.end())) ++losing[1];
    }
    const std::string family = game + "(1..9,1..9,1..9,1)";
    EXPECT_EQ(ask("count losing " + family)["count"], concat(losing[0])) << game;
    EXPECT_EQ(ask("count winning " + family)["count"], concat(729 - losing[0])) << game;
    EXPECT_EQ(ask("count losing unordered " + family)["count"], concat(losing[1])) << game;
  }
}

TEST(Definition, LongRangesOfGrowingValuesCountAsAList) {
  std::array<int64_t, 2> losing{};
  const auto lasker = [](int n) { return n % 4 == 3 ? n + 1 : n % 4 == 0 ? n - 1 : n; };
  for (int a = 7; a <= 333; ++a) {
    for (int b = 7; b <= 333; ++b) {
      const int value = lasker(a) ^ lasker(b) ^ 5;
      const int c = value == 0 ? 0 : lasker(value);
      if (c < 7 || c > 333) continue;
      ++losing[0];
      if (a <= b && b <= c) ++losing[1];
    }
  }
  const std::string family = "lasker(7..333, 7..333, 7..333) + nim(5)";
  EXPECT_EQ(Asker()("count losing " + family)["count"], concat(losing[0]));
  EXPECT_EQ(Asker()("count losing unordered " + family)["count"], concat(losing[1]));
}

// Any game's pieces, through nothing but its moves and its text.
class AnyGame : public testing::Test {
 protected:
  PlainSolver::Pieces pieces_of(const Sum& sum) {
    PlainSolver::Pieces pieces;
    for (const PartPtr& part : sum) parts_.emplace(pieces.emplace_back(part->text()), part);
    return pieces;
  }
  PlainSolver::Pieces read(const std::string& line) {
    return pieces_of(Parser(line, context_, definitions_, true).game());
  }
  const std::vector<PlainSolver::Pieces>& options_of(const std::string& piece, Player player) {
    const auto [known, fresh] = options_[player].try_emplace(piece);
    if (!fresh) return known->second;
    parts_.at(piece)->each_move(player, context_, [&, &found = known->second](const Move& move) {
      found.push_back(pieces_of(move.left));
      return true;
    });
    return known->second;
  }
  // Counts only so far as to show that there are many.
  size_t followers_of(const std::string& piece) {
    std::vector<std::string> found{piece};
    for (size_t next = 0; next < found.size() && found.size() < 20; ++next) {
      for (const Player player : kPlayers) {
        for (const PlainSolver::Pieces& left : options_of(found[next], player)) {
          for (const std::string& follower : left) {
            if (std::count(found.begin(), found.end(), follower) == 0) found.push_back(follower);
          }
        }
      }
    }
    return found.size();
  }
  PlainSolver solver(bool misere) {
    return {[this](const std::string& piece, Player player) { return options_of(piece, player); },
            misere};
  }
  void expect_plain_answer(const std::string& line, bool misere) {
    SCOPED_TRACE(concat(misere ? "misere " : "", line));
    solver(misere).expect_answer(
        read(line), ask_(concat(misere ? "misere " : "", line)),
        [&](const std::string& piece) { return parts_.at(piece)->label(); });
  }

  Budget budget_;
  Context context_{budget_};
  Definitions definitions_;
  std::map<std::string, PartPtr> parts_;
  std::array<std::map<std::string, std::vector<PlainSolver::Pieces>>, 2> options_;
  Asker ask_{{.move_limit = 1000}};
};

// NIMBER_TRIALS and NIMBER_SEED make this a long run.
TEST_F(AnyGame, RandomMixedSums) {
  const auto setting = [](const char* name, int usual) {
    const char* const text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : usual;
  };
  constexpr size_t kFew = 12;
  std::mt19937 random(setting("NIMBER_SEED", 1));
  std::vector<std::string> starts{"WWBR",
                                  "WRB",
                                  "BRWB",
                                  "WWW",
                                  "^3*2",
                                  "v*",
                                  "*4",
                                  "3/4",
                                  "-1*",
                                  "{1|-1}",
                                  "{2|{1|*}}",
                                  "{*|*}",
                                  "Tiny(1)",
                                  "^[2]",
                                  "{0,*|v}",
                                  "nim(9)",
                                  "(take 1,2 from 7)",
                                  "(take odd from 6)",
                                  "(take squares from 9)",
                                  "(left take 2; right take 1,3 from 5)",
                                  "(to n-1, n/2 if n>0 from 6)"};
  for (const Game* const game : all_games())
    starts.push_back(ask_(std::string(game->example))["position"]);
  // Random play leaves a piece that is small enough to search beside others.
  const auto small_piece = [&] {
    PlainSolver::Pieces pieces = read(starts[random() % starts.size()]);
    while (!pieces.empty()) {
      const std::string piece = pieces[random() % pieces.size()];
      const auto& moves = options_of(piece, kPlayers[random() % 2]);
      if (moves.empty() || (followers_of(piece) <= kFew && random() % 3 > 0)) {
        return followers_of(piece) <= kFew ? piece : "*2";
      }
      pieces = moves[random() % moves.size()];
    }
    return std::string("*");
  };
  for (int trial = setting("NIMBER_TRIALS", 100); trial > 0 && !HasFailure(); --trial) {
    std::string line = small_piece();
    for (size_t more = random() % 3; more > 0; --more)
      line += concat(random() % 3 > 0 ? " + (" : " - (", small_piece(), ')');
    const bool misere = trial % 3 == 0;
    line += " + *0";  // so that whole numbers stay numbers
    expect_plain_answer(line, misere);
    if (misere) continue;
    const auto less_value = read(concat(line, " - (", ask_(line)["value"], ')'));
    if (followers_of(less_value.back()) > kFew) continue;
    PlainSolver plain = solver(false);
    EXPECT_FALSE(plain.wins(less_value, kBlue) || plain.wins(less_value, kRed)) << line;
  }
}

class ListedGame : public AnyGame, public testing::WithParamInterface<const Game*> {};

TEST_P(ListedGame, FollowsItsOwnRules) {
  const std::string example = ask_(std::string(GetParam()->example))["position"];
  ASSERT_FALSE(example.empty());
  expect_plain_answer(example, false);
  expect_plain_answer(example, true);
  expect_plain_answer(concat("WB + *2 - (", example, ')'), false);
  const auto less_value = read(concat(example, " - (", ask_(example)["value"], ')'));
  EXPECT_FALSE(solver(false).wins(less_value, kBlue) || solver(false).wins(less_value, kRed));
  EXPECT_FALSE(ask_("why " + example)["steps"].empty());
  size_t checked = 0;
  for (const auto& [text, part] : std::map(parts_)) {
    if (checked++ % (1 + parts_.size() / 40) != 0) continue;
    EXPECT_EQ(read(text), PlainSolver::Pieces{text});
    expect_plain_answer(text, false);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, ListedGame,
                         testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& game) { return std::string(game.param->name); });

}  // namespace
}  // namespace nimber::test
