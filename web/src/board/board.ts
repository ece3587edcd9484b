// The parts of a position side by side, as large as will fit, with items that can be pressed.
import { html, svg } from "../dom.ts";
import type { Move, Part } from "../engine/answers.ts";
import { draw, type Drawn, isRow } from "./shapes.ts";

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
const MOST_ROWS = 6;

function canvas({ width, height, backdrop, items }: Drawn, label: string): SVGElement {
  const made = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...backdrop,
    ...items.map(({ element }) => element),
  );
  made.style.width = `${width}em`;
  // A part is one stop for Tab, and the arrow keys go from item to item.
  made.onkeydown = ({ key, target }) => {
    const stops = [...made.querySelectorAll<SVGElement>("[role=button]")];
    const step = ARROW_STEPS[key];
    if (step) stops.at((stops.indexOf(target as SVGElement) + step) % stops.length)?.focus();
    return step === undefined;
  };
  return made;
}

export class Board {
  readonly element = html("div", { class: "board" });
  /** By part, from 0. */
  readonly figures: HTMLElement[];
  readonly #drawn: (Drawn | undefined)[];

  constructor(readonly parts: Part[]) {
    this.#drawn = parts.map(({ picture }) => draw(picture));
    this.figures = parts.map((part, index) => this.#figure(part, index));
    const inRows =
      parts.length <= MOST_ROWS && parts.every(({ picture }) => picture.shape === "toothpicks");
    const widths = this.#drawn.map((drawn) => (drawn?.width ?? 4) + (inRows ? 2.5 : 1));
    const heights = this.#drawn.map((drawn) => (drawn?.height ?? 2) + 0.3);
    const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0);
    const table = html("div", { class: inRows ? "parts rows" : "parts" }, ...this.figures);
    table.style.setProperty(
      "--width",
      String(inRows ? Math.max(1, ...widths) : total(widths) || 1),
    );
    table.style.setProperty(
      "--height",
      String((inRows ? total(heights) : Math.max(...heights, 0)) || 1),
    );
    this.element.append(table);
  }

  itemCount(part: number): number {
    return this.#drawn[part]?.items.length ?? 0;
  }

  makePressable(
    part: number,
    spot: number,
    press: () => void,
    hover?: (on: boolean) => void,
  ): void {
    const item = this.#drawn[part]?.items[spot];
    const picture = item?.element.ownerSVGElement;
    if (!item || !picture) return;
    const { element, name } = item;
    element.setAttribute("tabindex", picture.querySelector("[role=button]") ? "-1" : "0");
    element.setAttribute("role", "button");
    element.setAttribute("aria-label", `Part ${part + 1}, ${name}`);
    picture.setAttribute("role", "group");
    element.onclick = press;
    element.onkeydown = ({ key }) => {
      if (key === "Enter" || key === " ") press();
      return key !== " ";
    };
    element.onpointerenter = () => hover?.(true);
    element.onpointerleave = () => hover?.(false);
    element.addEventListener("keyup", () => hover?.(true));
  }

  /** Gives the class `kind` to just what these moves change; one with no ways marks its part. */
  mark(kind: string, moves: Pick<Move, "part" | "ways">[]): void {
    for (const marked of this.element.querySelectorAll(`.${kind}`)) marked.classList.remove(kind);
    for (const { part, ways } of moves) {
      const items = this.#drawn[part - 1]?.items;
      if (!items || !ways[0]) this.figures[part - 1]?.classList.add(kind);
      for (const spot of ways[0] ?? []) items?.[spot]?.element.classList.add(kind);
    }
  }

  #figure({ text, picture }: Part, index: number): HTMLElement {
    const drawn = this.#drawn[index];
    return html(
      "figure",
      {},
      drawn ? canvas(drawn, text) : html("code", { class: "card" }, text),
      html(
        "figcaption",
        {},
        this.parts.length > 1 && html("small", {}, `part ${index + 1}`),
        drawn && isRow(picture) && html("b", {}, this.#isMixed() ? text : picture.caption),
      ),
    );
  }

  /** Heaps look alike, so among other games each caption says its own. */
  #isMixed(): boolean {
    const heaps = this.parts.filter(({ picture }) => picture.shape === "toothpicks");
    const rules = heaps.map(({ text, picture }) =>
      text.slice(0, text.lastIndexOf(picture.caption)),
    );
    return heaps.length < this.parts.length || new Set(rules).size > 1;
  }
}

/** Keeps later boards in `stage` from growing as their parts shrink, so that items stay put. */
export function holdScale(stage: HTMLElement): void {
  const parts = stage.querySelector<HTMLElement>(".parts");
  for (const side of ["width", "height"]) {
    const held = Number(stage.style.getPropertyValue(`--held-${side}`));
    const own = Number(parts?.style.getPropertyValue(`--${side}`) ?? 0);
    stage.style.setProperty(`--held-${side}`, String(Math.max(held, own)));
  }
}

export function markedBoard(parts: Part[], moves: Move[], kind = "marked"): HTMLElement {
  const board = new Board(parts);
  board.mark(kind, moves);
  return board.element;
}
