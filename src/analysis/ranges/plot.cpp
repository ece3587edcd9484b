#include "analysis/ranges/plot.h"

#include <algorithm>

#include "base/text.h"

namespace nimber::detail {
namespace {

// The whole numbers from `low` to `high`, in equal cells along `length` letters.
struct PlotAxis {
  PlotAxis(Integer least, const Integer& most, size_t most_cells, double letters)
      : low(std::move(least)),
        size(most - low + 1),
        cells(size.clamped(most_cells)),
        length(letters) {}

  size_t cell_of(const Integer& number) const { return ((number - low) * cells / size).clamped(); }
  double cell_length() const {
    return length / static_cast<double>(std::max<size_t>(cells - 1, 1));
  }
  double place_of(size_t cell) const { return cell_length() * static_cast<double>(cell); }

  Integer low;
  Integer size;
  size_t cells;
  double length;
};

void draw_plot_axes(const PlotAxis& across, const PlotAxis& up, Diagram& diagram) {
  diagram.lines.push_back({{-2, -1}, {-2, up.length}});
  diagram.lines.push_back({{-2, -1}, {across.length, -1}});
  for (const int end : {0, 1}) {
    const std::string heap = abridged((across.low + (across.size - 1) * end).text(), 24);
    const std::string value = abridged((up.low + (up.size - 1) * end).text(), 24);
    const double middle = -3.5 - static_cast<double>(value.size()) / 2;
    diagram.labels.push_back({{across.place_of((across.cells - 1) * end), -2}, heap});
    diagram.labels.push_back({{middle, up.place_of((up.cells - 1) * end)}, value});
  }
}

// Neighbouring cells make one stroke.
void draw_plot_row(const std::vector<bool>& row, const PlotAxis& across, double y,
                   Diagram& diagram) {
  const double half = across.cell_length() / 2;
  for (size_t first = 0; first < row.size(); ++first) {
    if (!row[first]) continue;
    size_t last = first;
    while (last + 1 < row.size() && row[last + 1]) ++last;
    diagram.lines.push_back(
        {{across.place_of(first) - half, y}, {across.place_of(last) + half, y}, 'B'});
    first = last;
  }
}

}  // namespace

Diagram plot_values(HeapGame& game, const Range& heaps, bool fine, Budget& budget) {
  constexpr int64_t kMostHeapsPlotted = 10'000'000'000;
  if (heaps.size() > kMostHeapsPlotted)
    throw LimitError(concat("A plot can have at most ", kMostHeapsPlotted, " heaps."));
  const auto each_value = [&](FunctionRef<void(const Integer& heap, const Integer& value)> visit) {
    for (Integer heap = heaps.first; heap <= heaps.last; ++heap) {
      budget.spend(2);
      visit(heap, game.grundy(heap, budget));
    }
  };
  Integer least = game.grundy(heaps.last, budget);
  Integer most = least;
  each_value([&](const Integer& /*heap*/, const Integer& value) {
    if (value < least) least = value;
    if (value > most) most = value;
  });
  // In letters, a cell is a whole number of them.
  const uint64_t gaps = std::max<uint64_t>((heaps.last - heaps.first).clamped(64), 1);
  const uint64_t width = 64 / gaps * gaps;
  const PlotAxis across(heaps.first, heaps.last, fine ? 300 : 65,
                        fine ? 100 : static_cast<double>(width));
  const PlotAxis up(least, most, fine ? 150 : 17,
                    fine ? 25 : static_cast<double>((most - least).clamped(16)));
  std::vector<std::vector<bool>> rows(up.cells, std::vector<bool>(across.cells));
  each_value([&](const Integer& heap, const Integer& value) {
    rows[up.cell_of(value)][across.cell_of(heap)] = true;
  });

  Diagram diagram;
  draw_plot_axes(across, up, diagram);
  const bool as_dots = !fine || across.size <= 128;
  for (size_t row = 0; row < rows.size(); ++row) {
    if (!as_dots) draw_plot_row(rows[row], across, up.place_of(row), diagram);
    for (size_t cell = 0; as_dots && cell < across.cells; ++cell) {
      if (rows[row][cell]) diagram.dots.push_back({across.place_of(cell), up.place_of(row)});
    }
  }
  return diagram;
}

}  // namespace nimber::detail
