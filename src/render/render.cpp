#include "render/render.h"

#include "base/error.h"
#include "render/activity/activity.h"
#include "render/diagram.h"

namespace nimber::detail {

void render(const Analysis& analysis, Format format, Page& page) {
  if (format == Format::json) return render_json(analysis, page);
  if (analysis.activity) {
    const std::optional<Worksheet>& sheet = analysis.activity->worksheet;
    if (sheet && format == Format::html) return render_html_worksheet(*sheet, page);
    if (sheet && format == Format::latex) return render_latex_worksheet(*sheet, page);
    return render_activity_text(analysis, page);
  }
  if (format == Format::csv && analysis.table) return render_csv_table(*analysis.table, page);
  if (format == Format::bfile && analysis.table) return render_b_file(analysis, page);
  if (format == Format::latex && analysis.table) return render_latex_table(analysis, page);
  if (format == Format::svg && !analysis.drawings.empty()) {
    return page.write(svg_of(analysis.drawings, abridged(analysis.position, 200)));
  }
  render_text(analysis, page);
}

}  // namespace nimber::detail
