// A worksheet as a LaTeX document, with its pictures in TikZ.
#include <algorithm>
#include <cmath>

#include "render/activity/activity.h"
#include "render/escape.h"
#include "render/pictures/pictures.h"

namespace nimber::detail {
namespace {

// In hundredths of a letter, which needs no decimal point.
std::string tikz_point(Diagram::Point at) {
  return concat('(', std::llround(100 * at.x), ',', std::llround(100 * at.y), ')');
}

std::string_view tikz_colour(char colour) {
  return colour == 'B' ? "blue" : colour == 'R' ? "red" : colour == 'W' ? "gray" : "black";
}

void write_tikz(const Drawing& drawing, Page& page) {
  const Diagram diagram = as_diagram(drawing.picture);
  page.line("\\begin{tabular}[b]{c}\\begin{tikzpicture}[x=0.06pt,y=0.12pt]");
  for (const Diagram::Line& line : diagram.lines) {
    page.line("\\draw[", tikz_colour(line.colour), line.colour != '\0' ? ",very thick" : "", "] ",
              tikz_point(line.from), " -- ", tikz_point(line.to), ';');
  }
  for (const Diagram::Point dot : diagram.dots)
    page.line("\\fill ", tikz_point(dot), " circle (2pt);");
  for (const Diagram::Label& label : diagram.labels) {
    page.line("\\node[text=", tikz_colour(label.colour), ",fill=white,inner sep=1pt] at ",
              tikz_point(label.at), " {", latex_text(label.text), "};");
  }
  page.line("\\end{tikzpicture}\\\\ {", latex_text(abridged(drawing.caption, 40)),
            "}\\end{tabular}");
}

void write_tabular(const std::vector<Row>& rows, Page& page) {
  size_t columns = 0;
  for (const Row& row : rows) columns = std::max(columns, row.size());
  if (columns == 0) return;
  page.line("\\par\\smallskip\\begin{tabular}{*{", columns, "}{l}}");
  for (const Row& row : rows) {
    std::vector<std::string> cells;
    for (const Cell& cell : row) {
      cells.push_back(concat(cell.struck_out ? "\\struck{" : "{", latex_text(cell.text), '}'));
    }
    page.line(join(cells, " & "), " \\\\");
  }
  page.line("\\end{tabular}");
}

void write_latex_question(const Problem& problem, Page& page) {
  page.line(latex_text(problem.question.says));
  write_tabular(problem.question.working, page);
  page.line("\\par\\nopagebreak\\smallskip");
  for (const Drawing& drawing : numbered_drawings(problem.question)) write_tikz(drawing, page);
  page.line("\\hfill Answer: \\rule{4cm}{0.4pt}\\bigskip");
}

void write_latex_answer(const Problem& problem, Page& page) {
  page.line("\\textbf{", latex_text(problem.answer), "}\\par{\\small");
  for (const Step& step : problem.reason) {
    page.line(latex_text(step.says));
    write_tabular(step.working, page);
    page.line("\\par");
  }
  page.line('}');
}

}  // namespace

void render_latex_worksheet(const Worksheet& sheet, Page& page) {
  const auto section = [&](const std::string& heading, auto write_item) {
    page.line("\\section*{", latex_text(heading), "}\n\\begin{enumerate}");
    for (const Problem& problem : sheet.problems) {
      page.write("\\item ");
      write_item(problem, page);
    }
    page.line("\\end{enumerate}\n{\\footnotesize ", latex_text(sheet.line), "}\n\\newpage");
  };
  page.line(R"(\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2cm]{geometry}
\usepackage{tikz}
\newcommand{\struck}[1]{\tikz[baseline=(n.base)]{%
  \node[inner sep=0] (n) {#1}; \draw (n.south west) -- (n.north east);}}
\begin{document})");
  if (sheet.has_questions) {
    page.line("\\hfill Name: \\rule{6cm}{0.4pt}");
    section(sheet.title, write_latex_question);
  }
  if (sheet.has_key) section("Answer key: " + sheet.title, write_latex_answer);
  page.line("\\end{document}");
}

}  // namespace nimber::detail
