// A row of a CSV or TSV file is a position, and each cell is a part of it.
#pragma once

#include <string>

namespace nimber::cli {

bool names_spreadsheet(std::string file_name);

// Whether the row ends inside a quoted cell, and so goes on in the next line.
bool row_continues(std::string_view row);

struct RowAsLine {
  std::string line;  // empty for an empty row
  bool has_number = false;
};

// Whole numbers are sizes in `game`.
RowAsLine line_for_row(std::string_view row, std::string_view game);

}  // namespace nimber::cli
