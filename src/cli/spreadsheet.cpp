#include "cli/spreadsheet.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace nimber::cli {
namespace {

constexpr std::string_view kDigits = "0123456789";

// At the start of a cell, whichever separator the row turns out to have.
bool may_open_quote(std::string_view before) {
  const size_t last = before.find_last_not_of(" =");
  return last == std::string_view::npos || before.substr(last, 1).find_first_of(",;\t") == 0;
}

// Brackets shelter a separator as quotes do, for nim(3,5) typed into a file by hand.
std::vector<std::string> split_row(std::string_view row, char separator, bool& ends_quoted) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  int depth = 0;
  for (size_t at = 0; at < row.size(); ++at) {
    const char c = row[at];
    std::string& cell = cells.back();
    if (c == '"' && quoted && row.substr(at + 1).starts_with('"')) {
      cell += row[at++];
    } else if (c == '"' && (quoted || may_open_quote(cell))) {
      if (!quoted) cell.clear();
      quoted = !quoted;
    } else if (c == separator && !quoted && depth <= 0) {
      cells.emplace_back();
    } else {
      if (!quoted) depth += (c == '(' || c == '{' ? 1 : 0) - (c == ')' || c == '}' ? 1 : 0);
      cell += c;
    }
  }
  ends_quoted = quoted;
  return cells;
}

// Commas come last, since where semicolons separate cells, commas are decimal points.
std::vector<std::string> cells_of(std::string_view row, bool& ends_quoted) {
  std::vector<std::string> cells;
  for (const char separator : {'\t', ';', ','}) {
    cells = split_row(row, separator, ends_quoted);
    if (cells.size() > 1) break;
  }
  return cells;
}

// Without padding, or the apostrophe with which a spreadsheet keeps a cell as text.
std::string_view bare(std::string_view cell) {
  for (size_t size = 0; size != cell.size();) {
    size = cell.size();
    for (const std::string_view space : {" ", "\t", "\u00A0", "\u200B", "\uFEFF"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

// The cell as a size, if it looks like a whole number. Doubtful ones, such as 1.000 or 1.2E+15, are
// passed on in a form that the engine refuses, rather than read as some other number.
std::optional<std::string> size_in(std::string cell) {
  if (cell.empty() || kDigits.find(cell[0]) == std::string_view::npos) return {};
  if (cell.find_first_not_of("0123456789_^beE+.,") != std::string::npos) return {};
  const size_t point = cell.find_first_of(".,");
  if (point == std::string::npos) {
    const size_t plus = cell.find('+');
    if (plus == std::string::npos) return cell;
    return cell.find_first_of("eE") == plus - 1 ? std::optional(cell.erase(plus, 1)) : std::nullopt;
  }
  const std::string decimals = cell.substr(point + 1);
  const bool may_be_thousands = decimals.size() == 3 && cell[0] != '0';
  if (!may_be_thousands && decimals.find_first_not_of('0') == std::string::npos)
    return cell.substr(0, point);
  if (!may_be_thousands && decimals.find_first_not_of(kDigits) == std::string::npos) return {};
  cell[point] = '.';
  return cell;
}

}  // namespace

bool names_spreadsheet(std::string file_name) {
  for (char& c : file_name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return file_name.ends_with(".csv") || file_name.ends_with(".tsv");
}

bool row_continues(std::string_view row) {
  bool ends_quoted = false;
  cells_of(row, ends_quoted);
  return ends_quoted;
}

RowAsLine line_for_row(std::string_view row, std::string_view game) {
  constexpr std::string_view kMisere = "misere ";
  RowAsLine read;
  // With the space, since #N/A and the like are errors and no comments.
  if (bare(row).starts_with("# ")) return read;
  const bool misere = game.starts_with(kMisere);
  if (misere) game.remove_prefix(kMisere.size());
  bool unused = false;
  bool in_sizes = false;
  for (const std::string& padded : cells_of(row, unused)) {
    std::string cell(bare(padded));
    if (cell.empty()) continue;
    const std::optional<std::string> size = size_in(cell);
    if (size && in_sizes) {
      read.line.back() = ',';
    } else {
      read.line += !read.line.empty() ? " + (" : misere ? "misere (" : "(";
      if (size) read.line += std::string(game) + " from ";
    }
    const bool is_decimal = cell.find_first_not_of("-0123456789,") == std::string::npos;
    if (is_decimal) std::replace(cell.begin(), cell.end(), ',', '.');
    read.line += size.value_or(cell) + ')';
    in_sizes = size.has_value();
    read.has_number |= in_sizes;
  }
  return read;
}

}  // namespace nimber::cli
