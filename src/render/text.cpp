// For a terminal, with colour or without.
#include <algorithm>

#include "render/pictures/pictures.h"
#include "render/render.h"

namespace nimber::detail {
namespace {

void write_fault(const Fault& fault, Page& page) {
  constexpr size_t kShownEachSide = 35;
  if (fault.place) {
    const size_t place = std::min(*fault.place, fault.line.size());
    const size_t start = place - std::min(place, kShownEachSide);
    const size_t end = start + 2 * kShownEachSide;
    const std::string_view lead = start > 0 ? "..." : "";
    page.line(lead, fault.line.substr(start, end - start), end < fault.line.size() ? "..." : "");
    page.line(std::string(lead.size() + place - start, ' '), page.inked(Ink::red, "^"));
  }
  page.paragraph(fault.message);
}

void write_move_list(const std::string& heading, std::span<const ListedMove> moves, Page& page) {
  page.line(heading, moves.size() > 1 ? "s:" : ":");
  for (const ListedMove& move : moves) {
    page.write("  part ", move.part, ": ", move.from, " -> ",
               move.to.empty() ? "nothing" : join(move.to, " + "));
    if (!move.action.empty()) page.write(" (", move.action, ')');
    if (move.result && move.result->size() <= kPageWidth / 2 && *move.result != "0") {
      page.write(page.inked(Ink::faint, ", leaving " + *move.result));
    }
    page.line();
  }
}

void write_verdict(const Analysis& analysis, Page& page) {
  constexpr std::array kVerdicts{"The second player wins.", "Blue wins, whoever starts.",
                                 "Red wins, whoever starts.", "The first player wins."};
  constexpr std::array kInks{Ink::bold, Ink::blue, Ink::red, Ink::bold};
  const auto outcome = static_cast<size_t>(*analysis.outcome);
  page.line(page.inked(kInks[outcome], kVerdicts[outcome]));
  if (!analysis.moves) return;
  for (const Player player : kPlayers) {
    const std::vector<ListedMove>& moves = analysis.moves->of[player];
    if (moves.empty()) continue;
    const std::string owner = concat(name_of(player), "'s winning first move");
    write_move_list(analysis.moves->same_for_both ? "Winning move" : owner, moves, page);
  }
}

struct FactInWords {
  std::string operator()(std::monostate /*null*/) const { return "none"; }
  std::string operator()(bool truth) const { return truth ? "yes" : "no"; }
  std::string operator()(int64_t number) const { return concat(number); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const std::vector<std::string>& items) const {
    return items.empty() ? "none" : join(items, ", ");
  }
};

}  // namespace

void write_working(const Step& step, Page& page) {
  // Without colour, tildes do the striking out, so every cell leaves room for them.
  bool tildes = false;
  std::vector<size_t> widths;
  for (const Row& row : step.working) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].text.size());
      tildes |= row[column].struck_out && !page.has_colour();
    }
  }
  for (const Row& row : step.working) {
    std::string line = tildes ? " " : "  ";
    for (size_t column = 0; column < row.size(); ++column) {
      const Cell& cell = row[column];
      const std::string padding(widths[column] - cell.text.size(), ' ');
      const std::string_view edge = !tildes ? "" : cell.struck_out ? "~" : " ";
      const std::string text =
          concat(edge, cell.struck_out ? page.inked(Ink::struck, cell.text) : cell.text, edge);
      line += concat(step.align_right ? padding + text : text + padding, tildes ? " " : "   ");
    }
    page.line(line.erase(line.find_last_not_of(' ') + 1));
  }
}

void render_text(const Analysis& analysis, Page& page) {
  constexpr size_t kLongestEcho = 400;
  if (analysis.fault) return write_fault(*analysis.fault, page);
  if (!analysis.position.empty()) {
    page.line(page.inked(Ink::bold, abridged(analysis.position, kLongestEcho)),
              page.inked(Ink::faint,
                         analysis.misere ? "   (the last move loses)" : "   (the last move wins)"));
  }
  render_drawings(analysis.drawings, page);
  if (analysis.table) render_text_table(*analysis.table, page);
  for (const Fact& fact : analysis.facts) {
    if (!fact.label.empty()) page.line(fact.label, ": ", std::visit(FactInWords{}, fact.value));
  }
  if (analysis.outcome) write_verdict(analysis, page);
  for (const std::string& remark : analysis.remarks) page.paragraph(remark);
  for (const Step& step : analysis.reason) {
    if (&step != analysis.reason.data() || !analysis.position.empty()) page.line();
    page.paragraph(step.says);
    write_working(step, page);
  }
}

}  // namespace nimber::detail
