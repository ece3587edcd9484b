#include "render/render.h"

#include <sstream>

#include "base/error.h"
#include "render/activity/activity.h"
#include "render/escape.h"
#include "render/pictures/pictures.h"

namespace nimber::detail {

namespace {

void render_csv(const Analysis& analysis, Page& page) {
  if (analysis.table) return render_csv_table(*analysis.table, page);
  std::stringstream prose;
  Page plain(prose, false);
  render(analysis, Format::text, plain);
  plain.flush();
  for (std::string line; std::getline(prose, line);) page.line(csv_row(line));
}

}  // namespace

void render(const Analysis& analysis, Format format, Page& page) {
  if (format == Format::json) return render_json(analysis, page);
  if (format == Format::csv && !analysis.fault) return render_csv(analysis, page);
  if (analysis.activity) {
    const std::optional<Worksheet>& sheet = analysis.activity->worksheet;
    if (sheet && format == Format::html) return render_html_worksheet(*sheet, page);
    if (sheet && format == Format::latex) return render_latex_worksheet(*sheet, page);
    return render_activity_text(analysis, page);
  }
  if (format == Format::bfile && analysis.table) return render_b_file(analysis, page);
  if (format == Format::latex && analysis.table) return render_latex_table(analysis, page);
  if (format == Format::svg && !analysis.drawings.empty()) {
    return page.write(svg_of(analysis.drawings, abridged(analysis.position, 200)));
  }
  render_text(analysis, page);
}

}  // namespace nimber::detail
