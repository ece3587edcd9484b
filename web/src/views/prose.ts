// The engine's sentences, workings, tables and errors as elements.
import { capitalised, type Child, html } from "../dom.ts";
import type { Answer, Fault, Step, Working } from "../engine/answers.ts";

const MOST_ENTRIES = 300;
const MOST_GRID_SIDE = 40;
const VERDICTS = {
  first: "The first player wins",
  second: "The second player wins",
  blue: "Blue wins, whoever starts",
  red: "Red wins, whoever starts",
};

export function arrowed(text: string): string {
  return text.replaceAll(" -> ", " → ");
}

/** What stands between backticks is something to type. */
export function sentence(text: string): HTMLElement {
  const pieces = arrowed(text).split("`");
  return html(
    "p",
    {},
    ...pieces.map((piece, index) => (index % 2 ? html("code", {}, piece) : piece)),
  );
}

function scrolling(table: HTMLElement): HTMLElement {
  return html("div", { class: "scrolls", tabindex: 0 }, table);
}

export function working(rows: Working, kind = "working"): Child {
  const row = (cells: Working[number]) =>
    html(
      "tr",
      {},
      ...cells.map(({ text, struck_out }) =>
        html("td", {}, struck_out ? html("s", {}, text) : arrowed(text)),
      ),
    );
  return rows.length > 0 && scrolling(html("table", { class: kind }, ...rows.map(row)));
}

export function steps(reason: Step[] = []): Child[] {
  const isFigures = (rows: Working) =>
    rows
      .slice(1)
      .flat()
      .every(({ text }) => /^([-\d :=]*|.*left:?)$/.test(text));
  return reason.flatMap((step) => [
    sentence(step.says),
    working(step.working, isFigures(step.working) ? "working figures" : "working"),
  ]);
}

export function verdict({ value, outcome }: Answer): Child {
  return (
    outcome &&
    html(
      "div",
      { class: "verdict" },
      html("strong", { class: outcome }, VERDICTS[outcome]),
      typeof value === "string" &&
        html("span", {}, "Value ", html("code", { class: "value" }, value)),
    )
  );
}

export function fault({ message, line, column }: Fault): HTMLElement {
  const at = (column ?? 1) - 1;
  const place =
    line !== undefined &&
    html(
      "code",
      { class: "place" },
      line.slice(Math.max(0, at - 40), at),
      html("mark", {}, line[at] ?? " "),
      line.slice(at + 1, at + 40),
    );
  return html("div", { class: "fault", role: "alert" }, place, sentence(message));
}

const SHOWN_ELSEWHERE = new Set([
  "position",
  "misere",
  "value",
  "outcome",
  "moves_complete",
  "remarks",
  "values",
  "defined",
  "impartial",
  "holds",
]);

/** Every plain field that has no place of its own, such as a temperature or a period. */
export function facts(answer: Answer): Child {
  const isPlain = (value: unknown): boolean =>
    Array.isArray(value)
      ? value.every((item) => typeof item === "string")
      : typeof value !== "object";
  const entries = Object.entries(answer)
    .filter(([key, value]) => !SHOWN_ELSEWHERE.has(key) && isPlain(value))
    .map(([key, value]) =>
      html(
        "div",
        {},
        html("dt", {}, capitalised(key.replaceAll("_", " "))),
        html("dd", {}, [value].flat().join(", ") || "none"),
      ),
    );
  return entries.length > 0 && html("dl", { class: "facts" }, ...entries);
}

export function table({ ranges = [], values = [] }: Answer): Child[] {
  const size = (axis: number, index: number) =>
    String(BigInt(ranges[axis]?.[0] ?? 0) + BigInt(index));
  const losing = (value: string) => ({ class: value === "0" || value === "second" ? "zero" : "" });
  const cutShort = (entries: number, most: number) =>
    entries > most && sentence("Only the start is shown.");
  if (ranges.length === 0) return [];
  if (ranges.length === 1) {
    const cells = (values as string[])
      .slice(0, MOST_ENTRIES)
      .map((value, index) =>
        html("div", losing(value), html("dt", {}, size(0, index)), html("dd", {}, value)),
      );
    return [html("dl", { class: "strip" }, ...cells), cutShort(values.length, MOST_ENTRIES)];
  }
  const rows = (values as string[][])
    .slice(0, MOST_GRID_SIDE)
    .map((row) => row.slice(0, MOST_GRID_SIDE));
  const top = html(
    "tr",
    {},
    html("td"),
    ...(rows[0] ?? []).map((_, index) => html("th", { scope: "col" }, size(1, index))),
  );
  const body = rows.map((row, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, size(0, index)),
      ...row.map((value) => html("td", losing(value), value)),
    ),
  );
  const longerSide = Math.max(values.length, values[0]?.length ?? 0);
  return [
    scrolling(html("table", { class: "ruled" }, top, ...body)),
    cutShort(longerSide, MOST_GRID_SIDE),
  ];
}
