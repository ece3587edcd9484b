// Each picture shape as SVG. One unit is about one item, and colours also differ in shape.
import { svg } from "../dom.ts";
import type { Diagram, Grid, Picture, Point } from "../engine/answers.ts";

export interface Drawn {
  width: number;
  height: number;
  backdrop: SVGElement[];
  /** By the numbers that moves use. */
  items: { name: string; element: SVGElement }[];
}

const MOST_ITEMS = 100;
const MOST_CELLS = 900;
const COLOUR_NAMES: Record<string, string> = { B: "blue", R: "red", W: "white" };

function box(kind: string, x: number, y: number, width: number, height: number, rx = 0.12) {
  return svg("rect", { class: kind, x, y, width, height, rx });
}

/** Browsers set very small type badly, so it is set large and scaled down. */
function writing(kind: string, text: string, x = 0, y = 0): SVGElement {
  return svg("text", { class: kind, transform: `translate(${x} ${y}) scale(0.02)` }, text);
}

function item(name: string, x: number, y: number, ...children: SVGElement[]) {
  return {
    name,
    element: svg("g", { class: "item", transform: `translate(${x} ${y})` }, ...children),
  };
}

/** Centred on the origin. Blue is square, red is round, and each bears its letter. */
function piece(colour: string, letter: string, width: number, height: number): SVGElement {
  const rounding = height * (colour === "R" ? 0.5 : colour === "B" ? 0.12 : 0.3);
  return svg(
    "g",
    { class: `piece ${COLOUR_NAMES[colour] ?? "white"}` },
    box("body", -width / 2, -height / 2, width, height, rounding),
    writing("letter", letter),
  );
}

function toothpicks(count: number): Drawn {
  const inRow = count <= 16 ? 16 : count <= 30 ? 10 : 20;
  const across = (column: number) => 0.8 * column + 0.3 * Math.floor(column / 5);
  const items = Array.from({ length: count }, (_, index) =>
    item(
      `toothpick ${index + 1}`,
      across(index % inRow),
      2 * Math.floor(index / inRow),
      box("halo", 0.02, 0, 0.76, 2, 0.2),
      svg("path", { class: "piece stick", d: "M.4 .1 .49 .42V1.58L.4 1.9 .31 1.58V.42Z" }),
    ),
  );
  const width = across(Math.max(Math.min(count, inRow) - 1, 0)) + 0.8;
  return { width, height: 2 * Math.max(1, Math.ceil(count / inRow)), backdrop: [], items };
}

function chips(colours: string): Drawn {
  const height = 0.9 * colours.length + 0.2;
  const items = Array.from(colours, (colour, index) =>
    item(
      `${COLOUR_NAMES[colour] ?? ""} chip ${index + 1}`,
      1.4,
      height - 0.65 - 0.9 * index,
      box("halo", -1.38, -0.46, 2.76, 0.92, 0.2),
      piece(colour, colour, 2.2, 0.76),
    ),
  );
  return {
    width: 2.8,
    height,
    backdrop: [box("ground", 0, height - 0.14, 2.8, 0.12, 0.06)],
    items,
  };
}

function columnName(column: number): string {
  const last = String.fromCharCode("a".charCodeAt(0) + (column % 26));
  return column < 26 ? last : columnName(Math.floor(column / 26) - 1) + last;
}

function grid({ columns, letters, colours }: Grid): Drawn {
  const rows = letters.length / columns;
  const middle = (index: number) => 1.3 + 1.4 * index;
  const heading = (x: number, y: number, text: string) => writing("axis", text, x, y);
  const items = Array.from(letters, (letter, cell) => {
    const [row, column, colour = "."] = [Math.floor(cell / columns), cell % columns, colours[cell]];
    const holds = COLOUR_NAMES[colour] ?? (colour === "#" ? "blocked" : "empty");
    return item(
      `${columnName(column)}${row + 1}, ${holds}`,
      middle(column),
      middle(row),
      box(colour === "#" ? "cell blocked" : "cell", -0.66, -0.66, 1.32, 1.32),
      box("halo", -0.66, -0.66, 1.32, 1.32),
      ...(colour in COLOUR_NAMES ? [piece(colour, letter, 1, 1)] : []),
    );
  });
  const backdrop = [
    ...Array.from({ length: columns }, (_, column) =>
      heading(middle(column), 0.28, columnName(column)),
    ),
    ...Array.from({ length: rows }, (_, row) => heading(0.28, middle(row), String(row + 1))),
  ];
  return { width: middle(columns) - 0.6, height: middle(rows) - 0.6, backdrop, items };
}

function diagram({ lines, dots, labels }: Diagram): Drawn {
  const [wide, tall, margin] = [0.003, 0.006, 0.6];
  const reaches = labels.flatMap(({ at: [x, y], text }): Point[] => [
    [x - 50 * text.length, y],
    [x + 50 * text.length, y],
  ]);
  const points = [...lines.flatMap(({ from, to }) => [from, to]), ...dots, ...reaches];
  const left = points.reduce((least, [x]) => Math.min(least, x), Infinity);
  const top = points.reduce((most, [, y]) => Math.max(most, y), -Infinity);
  const place = ([x, y]: Point): Point => [margin + wide * (x - left), margin + tall * (top - y)];
  const stroke = ({ from, to, colour }: Diagram["lines"][number]) =>
    svg("path", {
      class: `edge ${COLOUR_NAMES[colour] ?? "plain"}`,
      d: `M${place(from).join(" ")} ${place(to).join(" ")}`,
    });
  const spot = (at: Point) =>
    svg("circle", { class: "dot", cx: place(at)[0], cy: place(at)[1], r: 0.13 });
  const items = labels.map(({ at, text, colour }, index) => {
    const width = Math.max(0.8, 0.3 * text.length + 0.2);
    return item(
      `${COLOUR_NAMES[colour] ?? "label"} ${text === colour ? `edge ${index + 1}` : text}`,
      ...place(at),
      ...(colour in COLOUR_NAMES
        ? [piece(colour, text, width, 0.8)]
        : [box("plate", -width / 2, -0.33, width, 0.66, 0.33), writing("label", text)]),
    );
  });
  for (const { element } of items) element.prepend(box("halo", -0.58, -0.58, 1.16, 1.16, 0.58));
  const extent = (axis: 0 | 1) =>
    points.reduce((most, at) => Math.max(most, place(at)[axis]), 0) + margin;
  return {
    width: extent(0),
    height: extent(1),
    backdrop: [...lines.map(stroke), ...dots.map(spot)],
    items,
  };
}

/** Whether a move takes an item and all those after it. */
export function isRow({ shape }: Picture): boolean {
  return shape === "toothpicks" || shape === "chips";
}

/** Nothing for a picture that has no shape, or too many items to see. */
export function draw(picture: Picture): Drawn | undefined {
  switch (picture.shape) {
    case "toothpicks":
      return Number(picture.count) <= MOST_ITEMS ? toothpicks(Number(picture.count)) : undefined;
    case "chips":
      return picture.colours.length <= MOST_ITEMS ? chips(picture.colours) : undefined;
    case "grid":
      return picture.letters.length <= MOST_CELLS ? grid(picture) : undefined;
    case "diagram":
      return diagram(picture);
    case "none":
      return undefined;
  }
}
