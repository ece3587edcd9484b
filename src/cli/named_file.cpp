#include "cli/named_file.h"

#include <algorithm>
#include <sstream>

#include "cli/spreadsheet.h"
#include "cli/text_file.h"
#include "nimber/nimber.h"

namespace nimber::cli {
namespace {

bool starts_with_digit(const std::string& text) { return text[0] >= '0' && text[0] <= '9'; }

// A capital after the # is a spreadsheet's error, such as #N/A, and must not make an edge vanish.
void drop_comment(std::string& line) {
  bool quoted = false;
  for (size_t at = 0; at < line.size(); ++at) {
    quoted ^= line[at] == '"';
    if (line[at] == '#' && !quoted && (line[at + 1] < 'A' || line[at + 1] > 'Z')) line.erase(at);
  }
}

Cells words_in(std::string_view text) {
  Cells words;
  for (size_t at = 0; (at = text.find_first_not_of(' ', at)) != std::string_view::npos;) {
    at += words.emplace_back(text.substr(at, text.find(' ', at) - at)).size();
  }
  return words;
}

struct EdgeRow {
  std::string text;  // empty unless the row is an edge, or says something else that games read
  bool has_number = false;
};

// The two numbers are the ends, in whichever columns; what else there is must be the colour.
EdgeRow edge_in(Cells cells) {
  const bool is_notation =
      starts_with_digit(cells[0]) && cells[0].find_first_of("-:") != std::string::npos;
  if (cells.size() == 1 && starts_with_digit(cells[0])) cells = words_in(cells[0]);
  Cells ends;
  std::string rest;
  for (const std::string& cell : cells) {
    const std::optional<std::string> size =
        is_notation || ends.size() == 2 ? std::nullopt : size_in(cell);
    if (size) {
      ends.push_back(*size);
    } else if (!cell.empty()) {
      rest += (rest.empty() ? "" : " ") + cell;
    }
  }
  if (is_notation) return {rest};
  if (ends.size() == cells.size() && ends.size() == 1) return {ends[0]};
  if (ends.size() < 2 || (ends[0] + ends[1]).find('.') != std::string::npos)
    return {"", !ends.empty()};
  return {ends[0] + '-' + ends[1] + (rest.empty() ? "" : ':' + rest)};
}

std::string edges_in(const std::string& name, std::string text) {
  std::istringstream lines(std::move(text));
  Spreadsheet sheet([&](std::string& line) {
    if (!std::getline(lines, line)) return false;
    drop_comment(line);
    return true;
  });
  std::string edges;
  while (std::optional<Cells> cells = sheet.next_row()) {
    const EdgeRow row = edge_in(std::move(*cells));
    if (!row.text.empty()) {
      edges += row.text + '\n';
    } else if (edges.empty() && !row.has_number) {
      sheet.skip_heading();
    } else {
      throw FileError("Line " + std::to_string(sheet.line_number()) + " of " + name +
                      " is not an edge. Its two ends must be plain whole numbers.");
    }
  }
  return edges;
}

// A board that was saved with a letter to a cell. Empty if the text is anything else.
std::string board_in(const std::string& text) {
  std::string board;
  for (size_t at = 0; text.find_first_not_of('\n', at) != std::string::npos; at += 2) {
    if (text.find_first_of(",;\n", at) != at + 1) return {};
    board.append(text, at, text[at + 1] == '\n' ? 2 : 1);
  }
  return board;
}

// Its rows, with | between them.
std::string text_of_file(const std::string& name) {
  TextFile file(name);
  std::string text;
  for (std::string line; file.read_line(line);) {
    text += line + '\n';
    if (text.size() > kMaxLineLength) return text;
  }
  if (text.find_first_of("0123456789") != std::string::npos) {
    text = edges_in(name, std::move(text));
  } else if (text.find_first_of(",;") != std::string::npos) {
    text = board_in(text);
  }
  text.erase(text.find_last_not_of(" \t\n") + 1);
  text.erase(0, text.find_first_not_of(" \t\n"));
  if (text.empty()) throw FileError("There is no board and no edge in " + name + ".");
  std::replace(text.begin(), text.end(), '"', ' ');
  std::replace(text.begin(), text.end(), '\n', '|');
  return text;
}

}  // namespace

std::string with_files_read(std::string word) {
  for (size_t at = 0; (at = word.find('@', at)) != std::string::npos;) {
    const size_t end = std::min(word.find_first_of(at == 0 ? "" : ") ", at), word.size());
    const std::string text = '"' + text_of_file(word.substr(at + 1, end - at - 1)) + '"';
    word.replace(at, end - at, text);
    at += text.size();
  }
  return word;
}

}  // namespace nimber::cli
