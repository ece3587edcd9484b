#include "cli/answering.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "cli/interrupt.h"
#include "cli/spreadsheet.h"
#include "cli/text_file.h"

namespace nimber::cli {
namespace {

// @NAME stands for that file's text, in quotes, with | between its lines.
std::string with_files_read(std::string word) {
  for (size_t at = 0; (at = word.find('@', at)) != std::string::npos;) {
    const size_t end = std::min(word.find_first_of(at == 0 ? "" : ") ", at), word.size());
    TextFile file(word.substr(at + 1, end - at - 1));
    std::string text = "\"";
    for (std::string line; file.read_line(line) && text.size() <= kMaxLineLength; text += line) {
      std::replace(line.begin(), line.end(), '"', ' ');
      if (text.size() > 1) text += '|';
    }
    word.replace(at, end - at, text += '"');
    at += text.size();
  }
  return word;
}

class FileAnswerer {
 public:
  FileAnswerer(const Arguments& arguments, Engine& engine)
      : arguments_(arguments), engine_(engine), file_(*arguments.file) {}

  Status run() {
    const bool is_spreadsheet = names_spreadsheet(*arguments_.file);
    for (std::string line; !was_interrupted() && std::cout && read_line(line);) {
      is_spreadsheet ? answer_row(line) : conclude(line, engine_.ask(line, std::cout, errors_));
    }
    if (headings_ > 0 && !past_headings_) {
      throw FileError("No row of " + *arguments_.file + " is a position.\n" + errors_.str());
    }
    return worst_;
  }

 private:
  bool read_line(std::string& line) {
    ++line_number_;
    if (!file_.may_wait()) return file_.read_line(line);
    // Whoever is typing, or piping, sees each answer before sending the next line.
    std::cout.flush();
    cancel_on_interrupt(nullptr);
    const bool read = file_.read_line(line);
    cancel_on_interrupt(&engine_);
    return read;
  }

  void answer_row(std::string row) {
    constexpr int kMostLinesInRow = 20;
    std::string more;
    for (int lines = 1; lines < kMostLinesInRow && row_continues(row) && read_line(more); ++lines) {
      row += ' ' + more;
    }
    if (row_continues(row)) {
      throw FileError("A quote is never closed before line " + std::to_string(line_number_) + ".");
    }
    const RowAsLine read = line_for_row(row, arguments_.game);
    if (read.line.empty()) return;
    std::ostringstream answer;
    errors_.str("");
    const Status status = engine_.ask(read.line, answer, errors_);
    past_headings_ |= read.has_number || status != Status::bad_input;
    if (!past_headings_) {
      std::cerr << "Line " << line_number_ << " is taken for a heading.\n";
      ++headings_;
      return;
    }
    std::cout << answer.str();
    conclude(read.line, status);
  }

  void conclude(const std::string& line, Status status) {
    if (status != Status::answered && worst_ != Status::bad_input) worst_ = status;
    if (arguments_.options.format == Format::json) return;
    if (status != Status::answered) std::cerr << "Line " << line_number_ << ":\n" << errors_.str();
    const size_t start = line.find_first_not_of(" \t");
    if (start != std::string::npos && line[start] != '#') std::cout << '\n';
    errors_.str("");
  }

  const Arguments& arguments_;
  Engine& engine_;
  TextFile file_;
  std::ostringstream errors_;
  Status worst_ = Status::answered;
  size_t line_number_ = 0;
  size_t headings_ = 0;
  bool past_headings_ = false;
};

}  // namespace

Status answer_words(const std::vector<std::string>& words, Engine& engine) {
  std::string line;
  for (const std::string& word : words) line += with_files_read(word) + ' ';
  const Status status = engine.ask(line, std::cout, std::cerr);
  const auto names_file = [](const std::string& word) { return access(word.c_str(), F_OK) == 0; };
  if (status == Status::bad_input && std::any_of(words.begin(), words.end(), names_file)) {
    std::cerr
        << "A word here names a file. If the shell put it there in place of `*`, quote the line\n"
           "or write `star3` for `*3`. To read a file, use --file.\n";
  }
  return status;
}

Status answer_file(const Arguments& arguments, Engine& engine) {
  return FileAnswerer(arguments, engine).run();
}

}  // namespace nimber::cli
