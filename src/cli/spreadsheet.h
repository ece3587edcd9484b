// The rows of a CSV or TSV file, as spreadsheets save them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace nimber::cli {

bool names_spreadsheet(const std::string& file_name);

using Cells = std::vector<std::string>;

class Spreadsheet {
 public:
  // `read_line` returns false at the end.
  explicit Spreadsheet(std::function<bool(std::string&)> read_line)
      : read_line_(std::move(read_line)) {}

  // The next row that has anything in it, without padding or the columns of notes.
  std::optional<Cells> next_row();
  // Says that the last row was a heading, and learns from it which columns are notes.
  void skip_heading();
  size_t line_number() const { return line_number_; }

 private:
  bool read_row();

  std::function<bool(std::string&)> read_line_;
  size_t line_number_ = 0;
  Cells row_;
  bool follows_heading_ = false;
  std::vector<bool> is_note_;  // by column
};

// The cell as a size, if it looks like a whole number. Doubtful ones, such as 1.000 or 1.2E+15,
// keep a point, so that they are refused rather than read as some other number.
std::optional<std::string> size_in(std::string cell);

}  // namespace nimber::cli
