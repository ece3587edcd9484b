// One object on one line. It is written straight into the page: building a tree first would cost
// more than solving a Nim position does.
#include <algorithm>

#include "render/render.h"

namespace nimber::detail {
namespace {

class JsonWriter {
 public:
  explicit JsonWriter(Page& page) : page_(page) {}

  JsonWriter& key(std::string_view name) {
    separate();
    page_.write('"', name, '"', ':');
    follows_value_ = false;
    return *this;
  }

  void open(char bracket) {
    separate();
    page_.write(bracket);
    follows_value_ = false;
  }
  void close(char bracket) {
    page_.write(bracket);
    follows_value_ = true;
  }

  void value(std::monostate /*null*/) { bare("null"); }
  void value(bool truth) { bare(truth ? "true" : "false"); }
  void value(int64_t number) { bare(number); }
  void value(std::string_view text) {
    bare('"');
    const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    while (true) {
      const size_t plain = std::find_if(text.begin(), text.end(), needs_escape) - text.begin();
      page_.write(text.substr(0, plain));
      if (plain == text.size()) break;
      const char c = text[plain];
      page_.write('\\', c >= ' ' ? concat(c) : concat("u00", c / 16, "0123456789abcdef"[c % 16]));
      text.remove_prefix(plain + 1);
    }
    page_.write('"');
  }

  void array(const auto& items, const auto& write_item) {
    open('[');
    for (const auto& item : items) write_item(item);
    close(']');
  }
  void value(const std::vector<std::string>& texts) { strings(texts); }
  void strings(const std::vector<std::string>& texts) {
    array(texts, [&](const std::string& text) { value(text); });
  }

 private:
  void separate() {
    if (follows_value_) page_.write(',');
  }
  void bare(const auto& text) {
    separate();
    page_.write(text);
    follows_value_ = true;
  }

  Page& page_;
  bool follows_value_ = false;
};

void write_moves(const WinningMoves& moves, JsonWriter& json) {
  json.key("moves_complete").value(moves.complete);
  json.key("moves").open('{');
  for (const Player player : kPlayers) {
    json.key(player == kBlue ? "blue" : "red");
    json.array(moves.of[moves.same_for_both ? kBlue : player], [&](const ListedMove& move) {
      json.open('{');
      json.key("part").value(static_cast<int64_t>(move.part));
      json.key("to").strings(move.to);
      if (!move.action.empty()) json.key("action").value(move.action);
      json.key("result");
      move.result ? json.value(*move.result) : json.value(std::monostate{});
      json.close('}');
    });
  }
  json.close('}');
}

void write_step(const Step& step, JsonWriter& json) {
  json.open('{');
  json.key("says").value(step.says);
  json.key("working").array(step.working, [&](const Row& row) {
    json.array(row, [&](const Cell& cell) {
      json.open('{');
      json.key("text").value(cell.text);
      if (cell.struck_out) json.key("struck_out").value(true);
      json.close('}');
    });
  });
  json.close('}');
}

void write_table(const Table& table, Page& page, JsonWriter& json) {
  json.key("ranges").array(table.axes, [&](const Table::Axis& axis) {
    json.strings({axis.first.text(), axis.last.text()});
  });
  const bool is_grid = table.axes.size() > 1;
  const uint64_t width = table.axes.back().size().clamped();
  uint64_t written = 0;
  json.key("values").open('[');
  page.each_entry(table, [&](const Table::Entry& entry) {
    if (is_grid && written % width == 0) json.open('[');
    const bool starred = table.holds_nimbers && entry.text != "0";
    json.value(!starred ? entry.text : entry.text == "1" ? "*" : "*" + entry.text);
    ++written;
    if (is_grid && written % width == 0) json.close(']');
  });
  if (is_grid && written % width != 0) json.close(']');
  json.close(']');
}

void write_error(const Fault& fault, JsonWriter& json) {
  json.key("error").open('{');
  json.key("kind").value(std::string_view(fault.is_limit ? "limit" : "input"));
  json.key("message").value(fault.message);
  if (fault.place) {
    json.key("line").value(fault.line);
    json.key("column").value(static_cast<int64_t>(*fault.place + 1));
  }
  json.close('}');
}

}  // namespace

void render_json(const Analysis& analysis, Page& page) {
  JsonWriter json(page);
  json.open('{');
  if (!analysis.position.empty()) {
    json.key("position").value(analysis.position);
    json.key("misere").value(analysis.misere);
  }
  for (const Fact& fact : analysis.facts) {
    std::visit([&](const auto& value) { json.key(fact.key).value(value); }, fact.value);
  }
  if (analysis.outcome) json.key("outcome").value(std::string_view(name_of(*analysis.outcome)));
  if (analysis.moves) write_moves(*analysis.moves, json);
  if (!analysis.remarks.empty()) json.key("remarks").strings(analysis.remarks);
  if (!analysis.reason.empty()) {
    json.key("steps").array(analysis.reason, [&](const Step& step) { write_step(step, json); });
  }
  if (analysis.table) write_table(*analysis.table, page, json);
  if (const auto& fault = analysis.fault ? analysis.fault : page.fault) write_error(*fault, json);
  json.close('}');
  page.line();
}

}  // namespace nimber::detail
