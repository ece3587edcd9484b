#include "render/escape.h"

#include "base/scanner.h"
#include "base/text.h"

namespace nimber::detail {
namespace {

constexpr std::string_view kStartsOfFormula = "=+-@";

std::string quoted_cell(std::string_view text) {
  std::string cell = "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace

// Control characters have no place in XML, even escaped.
std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (is_one_of(letter, "<>&\"'")) {
      safe += concat("&#", int{letter}, ';');
    } else {
      safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return safe;
}

std::string latex_text(std::string_view text, std::string_view specials) {
  std::string safe;
  for (const char letter : text) {
    safe += is_one_of(letter, specials) ? concat("\\symbol{", int{letter}, '}') : concat(letter);
  }
  return safe;
}

std::string csv_cell(std::string_view text) {
  const bool is_formula = text.find_first_of(kStartsOfFormula) == 0 &&
                          text.find_first_not_of("0123456789", 1) != std::string_view::npos;
  const std::string cell = concat(is_formula ? "'" : "", text);
  return cell.find(',') == std::string::npos ? cell : quoted_cell(cell);
}

std::string csv_row(std::string_view line) {
  bool starts_cell = true;
  for (const char letter : line) {
    if (starts_cell && is_one_of(letter, kStartsOfFormula)) return quoted_cell(concat('\'', line));
    starts_cell = is_one_of(letter, ",;") || (starts_cell && is_one_of(letter, " \""));
  }
  return std::string(line);
}

}  // namespace nimber::detail
