// An Analysis in each format.
#pragma once

#include "analysis/analysis.h"
#include "nimber/nimber.h"
#include "render/page.h"

namespace nimber::detail {

void render(const Analysis& analysis, Format format, Page& page);

void render_text(const Analysis& analysis, Page& page);
void render_json(const Analysis& analysis, Page& page);
void write_working(const Step& step, Page& page);
// Throws a LimitError if a table of that size cannot be written so.
void check_grid_fits(const Integer& rows, const Integer& columns, Format format);
void render_text_table(const Table& table, Page& page);
void render_csv_table(const Table& table, Page& page);
void render_b_file(const Analysis& analysis, Page& page);
void render_latex_table(const Analysis& analysis, Page& page);

}  // namespace nimber::detail
