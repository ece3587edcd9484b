#include "games/rules/rules.h"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "base/text.h"
#include "games/games.h"
#include "games/rules/read_clauses.h"
#include "games/rules/recognise.h"
#include "position/sum.h"
#include "solve/graph/state_table.h"

namespace nimber::detail {
namespace {

using Sizes = std::vector<Integer>;
using Texts = std::vector<std::string>;

// Wins by leaving a value that cancels the rest of an imagined sum.
struct ValueJudge final : Judge {
  ValueJudge(Context& shared, Form others, Player player)
      : context(shared), rest(others), mover(player) {}

  bool wins(const Sum& left) override {
    const Form total = context.forms.add(form_of(left, context), rest);
    return !wins_moving_first(context.forms.compare(total), opponent(mover));
  }
  std::optional<std::vector<Integer>> hopeful_nimbers() override {
    const Simple value = *context.forms.as_simple(rest);
    return value.number.sign() == 0 ? std::optional(Sizes{value.star}) : std::nullopt;
  }

  Context& context;
  Form rest;
  Player mover;
};

class Rules : public testing::Test {
 protected:
  // A definition starts with its `=` or its parameters.
  RulesetPtr rule(const std::string& text) {
    Reader reader(text, context);
    const bool named = text[0] == '(' || text[0] == '=';
    RulesetPtr game = named ? read_named_rule(reader, concat("g", ++names_)) : read_rule(reader);
    EXPECT_TRUE(reader.at_end()) << text;
    return game;
  }

  RulesetPtr classic(std::string_view name, std::string_view parameter = "") {
    Reader reader(parameter, context);
    const auto is_it = [&](const Game* game) { return game->name == name; };
    return (*std::find_if(all_games().begin(), all_games().end(), is_it))->read_ruleset(reader);
  }

  Texts moves(const RulesetPtr& game, const Sizes& sizes, Player player = kBlue,
              size_t most = SIZE_MAX) {
    Texts found;
    game->position(sizes)[0]->each_move(player, context, [&](const Move& move) {
      found.push_back(labels_of(move.left));
      return found.size() < most;
    });
    return found;
  }

  Form value(const RulesetPtr& game, const Sizes& sizes) {
    return form_of(game->position(sizes), context);
  }
  Form star(const Integer& size) { return context.forms.make({.star = size}); }

  // By the definition, from the moves alone.
  Form plain_value(const Sum& sum) {
    Form total;
    for (const PartPtr& part : sum) {
      if (!plain_values_.contains(part->text())) {
        std::array<std::vector<Form>, 2> options;
        for (const Player player : kPlayers) {
          part->each_move(player, context, [&](const Move& move) {
            options[player].push_back(plain_value(move.left));
            return true;
          });
        }
        plain_values_[part->text()] = context.forms.make(options[kBlue], options[kRed]);
      }
      total = context.forms.add(total, plain_values_[part->text()]);
    }
    return total;
  }

  std::multiset<std::string> winning_moves(const Part& part, const Simple& rest, Player player,
                                           bool plainly) {
    ValueJudge judge(context, context.forms.make(rest), player);
    std::multiset<std::string> found;
    const auto keep = [&](const Move& move) { return found.insert(labels_of(move.left)), true; };
    if (plainly) {
      part.Part::each_winning_move(player, context, judge, keep);
    } else {
      part.each_winning_move(player, context, judge, keep);
    }
    return found;
  }

  void expect_as_defined(const RulesetPtr& game, const Sizes& sizes) {
    const Sum sum = game->position(sizes);
    const Part& part = *sum[0];
    SCOPED_TRACE(part.text());
    ASSERT_EQ(part.form(context), plain_value(sum));
    const Outcome outcome = context.forms.compare(plain_value(sum));
    ASSERT_EQ(part.outcome_alone(context).value_or(outcome), outcome);
    for (const int size : {0, 1, -2, 5}) {
      const Simple rest =
          part.impartial() ? Simple{.star = std::abs(size)} : Simple{.number = size};
      for (const Player player : kPlayers) {
        ASSERT_EQ(winning_moves(part, rest, player, false),
                  winning_moves(part, rest, player, true));
      }
    }
  }

  void expect_same_game(const RulesetPtr& a, const RulesetPtr& b, const Sizes& sizes) {
    SCOPED_TRACE(a->text_with(sizes));
    for (const Player player : kPlayers)
      ASSERT_EQ(moves(a, sizes, player), moves(b, sizes, player));
    ASSERT_EQ(value(a, sizes), value(b, sizes));
  }

  // Each tuple of `width` numbers from `least` to `most`, until a check fails.
  static void each_tuple(size_t width, int least, int most, FunctionRef<void(const Sizes&)> check) {
    for (Sizes sizes(width, least); sizes.back() <= most && !HasFailure();) {
      check(sizes);
      size_t i = 0;
      for (; i + 1 < width && sizes[i] == most; ++i) sizes[i] = least;
      ++sizes[i];
    }
  }

  std::string fault(const std::string& text, const Sizes& sizes = {5}) {
    try {
      value(rule(text), sizes);
      return "no fault";
    } catch (const InputError& error) {
      return error.what();
    }
  }

  std::string pick(const Texts& choices) { return choices[random_() % choices.size()]; }

  Budget budget;
  Budget::Running running{budget};
  Context context{budget};

 private:
  int names_ = 0;
  std::map<std::string, Form> plain_values_;
  std::mt19937 random_{1};
};

TEST_F(Rules, ListEachResultOnceInOrderOfSize) {
  const std::vector<std::tuple<std::string, Sizes, std::string>> cases{
      {"take 3,1,1..2,9", {3}, "nothing 1 2"},
      {"take squares, primes", {10}, "1 3 5 6 7 8 9"},
      {"take fibs if k not in odd", {40}, "6 32 38"},
      {"take powers(3), powers(1)", {27}, "nothing 18 24 26"},
      {"take divisors if k<n", {12}, "6 8 9 10 11"},
      {"take a^2+1 for a in even", {20}, "3 15"},
      {"take 1..n if k in primes or k in squares and k in fibs", {9}, "2 4 6 7 8"},
      {"take 6/(n-3) if n!=3", {3}, ""},
      {"take 1,2 if n^64>0", {2}, "nothing 1"},
      {"to -7/2+9, -7%3, 7%-3+9, 7/-2+10, -2^2+5, 2^3^2/64", {99}, "1 2 5 6 7 8"},
      {"to 3n+1 if n>0; split; take n", {4}, "nothing 13 1+3 2+2"},
      {"to a and n-2a for a in -3..9 if n>0", {5}, "5 1+2 1+3"},
      {"to n-1 if n=1; to 7 if n=0", {1}, "0"},
      {"to n+1, n*n if n<2^63",
       {INT64_MAX},
       "9223372036854775808 85070591730234615847396907784232501249"},
      {"(a,b) = to (a-2*k,b+k) for k in odd; to (b,a)", {7, 1}, "(1,4) (1,7) (5,2)"},
      {"(n,m) = to (n-k,2*k) for k in 1..m", {2, Integer(10).power(30)}, "(0,4) (1,2)"},
  };
  for (const auto& [text, sizes, expected] : cases) {
    EXPECT_EQ(join(moves(rule(text), sizes), " "), expected) << text;
  }
  EXPECT_EQ(join(moves(rule("take 1..n/2"), {Integer(10).power(20)}, kBlue, 2), " "),
            "50000000000000000000 50000000000000000001");
}

TEST_F(Rules, TidySpellingsReadBack) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"TAKE 1, 2 or 3", "take 1,2,3"},
      {"split", "split any"},
      {"left take 1 .. (n / 2) ; right split  unequal", "left take 1..n/2; right split unequal"},
      {"to n-(1+2), (n-1)-2, (2^3)^n, -(-n), 2n if not (n==1 or n mod 2<>0) and n<10^9",
       "to n-(1+2), n-1-2, (2^3)^n, -(-n), 2*n if not (n=1 or n%2!=0) and n<10^9"},
      {"take a for a in divisors(n+1),powers(2) if k not in 2..3,odd",
       "take a for a in divisors(n+1),powers(2) if k not in 2..3,odd"},
  };
  for (const auto& [typed, tidy] : cases) {
    EXPECT_EQ(rule(typed)->text(), tidy);
    EXPECT_EQ(rule(tidy)->text(), tidy);
  }
}

TEST_F(Rules, AreSaidInPlainWords) {
  EXPECT_EQ(rule("take 1,3,4; split")->in_words(),
            "A player may take 1, 3 or 4; or split a heap in two.");
  EXPECT_EQ(rule("left take divisors if k<n")->in_words(),
            "Call a heap's size n, and the number taken k. Blue may take a divisor of n, if k is "
            "less than "
            "n. Red has no moves.");
}

TEST_F(Rules, FaultsSayWhatAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"to n", "5 -> 5"},
      {"to n+1 if n<7; to 6 if n=7", "6 -> 7 -> 6"},
      {"left to n+1 if n<6; right to n-1", "cycle"},
      {"to n+1 if n<99; to 0 if n=99", "(88 more) -> 5"},
      {"take 1; take 6/(n-3)", "divides by zero when n = 3"},
      {"take 2^(n-2), 1", "negative power when n = 0"},
      {"take 0..3", "Taking 0"},
      {"take 1-3", "`1..3`"},
      {"take sqares", "`squares`"},
      {"to n-k", "for k in"},
      {"take 1 if n%2", "Expected a condition"},
      {"take any if 1<k<n", "1<k and k<n"},
      {"(a,b) = take 1", "one heap"},
      {"(a,b) = to a-1", "2 numbers"},
      {"(a,a) = to (0,0)", "already"},
      {"(a,b) = to (a-1,b)", "is 2 numbers"},
  };
  for (const auto& [text, expected] : cases) {
    // The second time shows that the first left nothing half done.
    for (int time = 0; time < 2; ++time) {
      EXPECT_NE(fault(text).find(expected), std::string::npos) << text << ": " << fault(text);
    }
  }
  EXPECT_EQ(fault("take 2; take 6/(n-4) if n=4"), "no fault");
  EXPECT_THROW(value(rule("to n*n"), {2}), LimitError);
  EXPECT_THROW(rule("take 1" + join(Texts(500, "+n"), "")), LimitError);
}

TEST_F(Rules, ThatHaveACodeAreRecognised) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"take 1,3,4", "0.3033"},
      {"take any", "0.[3]"},
      {"take 1..n; split", "4.[3]"},
      {"take odd", "0.[30]"},
      {"take any if k!=2", "0.30[3]"},
      {"take 1..n-1", "0.[2]"},
      {"to n-1, n-3", "0.303"},
      {"take 1..4 if k%3>0; take 6 if n=6", "0.330301"},
      {"to a and n-k-a for k in 1..2 for a in 0..n-k", "0.77"},
      {"take 1 if n>2", "none"},
      {"take squares", "none"},
  };
  for (const auto& [text, expected] : cases) {
    Reader reader(text, context);
    const auto code = rules::code_of(rules::read_clauses(reader, {"n"}), budget);
    EXPECT_EQ(code ? code->text() : "none", expected) << text;
  }
}

TEST_F(Rules, HaveTheSameMovesWhetherRecognisedOrNot) {
  const Texts sets{"1",    "2,5",    "1..3", "any", "odd",   "even",
                   "2..n", "1..n-2", "n",    "n-1", "3,even"};
  const Texts tests{"",
                    "",
                    "",
                    " if k<n",
                    " if k=n",
                    " if n>2",
                    " if k%3=1",
                    " if k not in 2..3",
                    " if k>2 or n=k",
                    " if k<n-1",
                    " if not n in 4..5",
                    " if k in odd"};
  const Texts others{"split",
                     "split unequal",
                     "split if n>3",
                     "to n-2",
                     "to a and n-a-1 for a in 0..n",
                     "to a and n-2-a for a in 1..n-3",
                     "to n-a-3 and a for a in 0..n-5",
                     "to a and n-k-a for k in 1,3 for a in 1..n-k",
                     "to a and n-a-1 for a in 2..n"};
  for (int round = 0; round < 150; ++round) {
    const std::string set = pick(sets);
    std::string text = round % 4 == 0 ? concat("to n-k for k in ", set) : concat("take ", set);
    text += concat(round % 4 == 0 ? " if k>0" : pick(tests));
    if (round % 3 == 1) text += concat("; ", pick(others));
    if (round % 5 == 2) text += concat("; ", pick(others));
    const RulesetPtr game = rule(text);
    const RulesetPtr disguised = rule(text + "; to n*n if n<0");
    for (const int heap : {0, 1, 2, 3, 4, 5, 6, 7, 9, 14, 47, 60})
      expect_same_game(game, disguised, {heap});
  }
}

// The conditions are always true. One stops the moves from coming in runs, and one overflows a
// word.
TEST_F(Rules, GiveTheSameValuesInRunsOneByOneAndInIntegers) {
  const Texts results{"(a-k,b)",
                      "(a-2*k,b+k)",
                      "(k,b-1)",
                      "(a-k,b-k), (a-1,b)",
                      "(a-k,0) and (b-k,0)",
                      "(a-1,k/9)",
                      "(a-k,b) and (0,b-1) and (0,0)"};
  const Texts sets{"1..a", "2..7", "odd", "even", "squares", "primes,1"};
  for (int round = 0; round < 30; ++round) {
    const std::string result = pick(results);
    const std::string text =
        concat("(a,b) = ", round % 3 == 0 ? "right to (a,b-1); left " : "", "to ", result,
               " for k in ", result == "(k,b-1)" ? "-2..a" : pick(sets));
    const RulesetPtr game = rule(text);
    const Sizes sizes = round % 3 == 0 ? Sizes{5, 3} : Sizes{13, 9};
    expect_same_game(game, rule(text + " if k=k"), sizes);
    expect_same_game(game, rule(text + " if (a+2)^64>0"), sizes);
    expect_as_defined(game, sizes);
  }
}

TEST_F(Rules, WideRangesHaveAClosedForm) {
  for (const std::string text : {"take 1..101", "take 7..110", "take 60..130", "take 105..105"}) {
    const RulesetPtr game = rule(text);
    const RulesetPtr disguised = rule(text + "; to n*n if n<0");
    for (int heap = 0; heap < 450; heap += heap < 230 ? 5 : 31) {
      expect_same_game(game, disguised, {heap});
      const PartPtr part = game->position(Sizes{heap})[0];
      for (const int size : {0, 1, 3, 16}) {
        ASSERT_EQ(winning_moves(*part, {.star = size}, kBlue, false),
                  winning_moves(*part, {.star = size}, kBlue, true));
      }
    }
  }
}

TEST_F(Rules, NamedSetsGiveTheSameValuesInBlocks) {
  for (const std::string set : {"squares", "primes", "fibs", "powers(3),64,200", "primes,odd"}) {
    const RulesetPtr game = rule("take " + set);
    const RulesetPtr disguised = rule(concat("take ", set, " if n>0"));
    each_tuple(1, 0, 700, [&](const Sizes& heap) {
      ASSERT_EQ(value(game, heap), value(disguised, heap)) << set;
    });
  }
}

TEST_F(Rules, SolveSparseAndVastStates) {
  const RulesetPtr near = rule("(a,b) = to (a-k,b) for k in 1..3; to (a,b-2)");
  for (const char* gap : {"10^4", "10^8", "10^17", "10^30"}) {
    const RulesetPtr far =
        rule(concat("(a,b) = to (a-k*", gap, ",b) for k in 1..3; to (a,b-2*", gap, ")"));
    const Integer unit = Scanner(gap).size();
    each_tuple(2, 0, 7, [&](const Sizes& s) {
      EXPECT_EQ(value(far, {s[0] * unit, s[1] * unit}), value(near, s));
    });
  }
}

TEST_F(Rules, StatesKeepTheirCellsAsTheBoxOvertakesThem) {
  constexpr int64_t kFar = 20'000'000;
  StateTable table(1);
  table.set(std::array{kFar}, 7, budget);
  EXPECT_FALSE(table.in_box(std::array{kFar}));
  for (int64_t n = 0; n < kFar; n += 4) table.set(std::array{n}, 1 + n % 5, budget);
  EXPECT_TRUE(table.in_box(std::array{kFar}));
  EXPECT_EQ(table.get(std::array{kFar}), 7);
  EXPECT_EQ(table.get(std::array<int64_t, 1>{8}), 4);
}

TEST_F(Rules, FollowALongLineAndSurviveInterruption) {
  const RulesetPtr climb = rule("to n+1 if n<600000");
  for (const uint64_t steps : {100'000, 2'500'000}) {
    EXPECT_FALSE(budget.attempt(steps, [&] { value(climb, {1}); }));
  }
  EXPECT_EQ(value(climb, {1}), star(1));
  EXPECT_EQ(value(climb, {2}), star(0));
}

TEST_F(Rules, ClassicsOnPairsFollowTheirRules) {
  const RulesetPtr cake = rule(
      "(r,c) = left to (r,k) and (r,c-k) for k in 1..c-1; "
      "right to (k,c) and (r-k,c) for k in 1..r-1");
  each_tuple(2, 1, 19, [&](const Sizes& sides) {
    expect_same_game(classic("cutcake"), cake, sides);
    expect_as_defined(classic("cutcake"), sides);
  });
  for (const char* name : {"wythoff", "fibonacci", "euclid"}) {
    each_tuple(2, 0, 22, [&](const Sizes& sizes) { expect_as_defined(classic(name), sizes); });
  }
  for (const int heap : {0, 3}) {
    expect_as_defined(classic("wythoff"), {heap, 101});
  }
  EXPECT_EQ(value(classic("wythoff"), {10, 15}), star(3));
  EXPECT_EQ(value(classic("fibonacci"), {43}), star(10));
  EXPECT_EQ(join(moves(classic("euclid"), {25, 7}), " "), "(4,7) (11,7) (18,7)");
}

TEST_F(Rules, ClassicsOnManyNumbersFollowTheirRules) {
  const RulesetPtr stairs =
      rule("(a,b,c,d) = to (a-k,b,c,d), (a+k,b-k,c,d), (a,b+k,c-k,d), (a,b,c+k,d-k) for k in any");
  each_tuple(4, 0, 2, [&](const Sizes& steps) {
    expect_same_game(classic("staircase"), stairs, steps);
    expect_as_defined(classic("staircase"), steps);
  });
  const RulesetPtr two = rule(
      "(a,b,c) = to (a-j,b-k,c), (a-j,b,c-k), (a,b-j,c-k) for j in 0..9 for k in 0..9 if j+k>0");
  each_tuple(3, 0, 4,
             [&](const Sizes& heaps) { expect_same_game(classic("moore", "2"), two, heaps); });
  for (const char* most : {"1", "2", "3", "4"}) {
    each_tuple(4, 1, 3,
               [&](const Sizes& heaps) { expect_as_defined(classic("moore", most), heaps); });
  }
  expect_as_defined(classic("moore", "2"), {4, 5, 2, 3, 1});
}

TEST_F(Rules, CoinGamesFollowTheirRules) {
  EXPECT_EQ(join(moves(classic("turtles"), {1, 3}), " "), "3 1 nothing (1,2)");
  EXPECT_EQ(join(moves(classic("mock_turtles"), {3}), " "), "1 (1,2) 2 nothing");
  EXPECT_EQ(join(moves(classic("ruler"), {2, 4}), " "), "4 (1,4) 2 (2,3) 3 (1,3)");
  for (const char* name : {"turtles", "mock_turtles", "ruler"}) {
    each_tuple(8, 0, 1, [&](Sizes heads) {
      for (size_t i = 0; i < heads.size(); ++i) heads[i] *= i + 1;
      expect_as_defined(classic(name), heads);
    });
  }
}

TEST_F(Rules, StripGamesFollowTheirRules) {
  // Marking square i closes the squares within `reach` of it.
  const auto marking = [&](int reach) {
    return rule(concat("to a and b for i in 1..n for a in 0..n for b in 0..n if (a=i-1-", reach,
                       " or a=0 and i<=", reach, ") and (b=n-i-", reach, " or b=0 and i>n-", reach,
                       ")"));
  };
  each_tuple(1, 0, 16, [&](const Sizes& strip) {
    expect_same_game(classic("dawsons_chess"), marking(1), strip);
    expect_same_game(classic("treblecross"), marking(2), strip);
    expect_same_game(classic("dawsons_kayles"), rule("to a and b for a in 0..n for b in n-2-a"),
                     strip);
  });
}

}  // namespace
}  // namespace nimber::detail
