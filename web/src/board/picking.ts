// From presses on a picture to one of the moves that the engine listed.
import { button, fill, html } from "../dom.ts";
import type { Move, Scene } from "../engine/answers.ts";
import { arrowed } from "../views/prose.ts";
import { Board } from "./board.ts";
import { isRow } from "./shapes.ts";

interface Option extends Move {
  /** In the engine's list, from 1. */
  number: number;
  way: number[];
}

const MOST_BUTTONS = 60;

/** Under the part itself, a button need say only what it leaves. */
function outcomeOf(words: string): string {
  return words.replace(/^.*? -> (.*?)( \([a-z].*\))?$/, "→ $1");
}

function leastOf(options: Option[]): Option | undefined {
  const within = (a: Option, b: Option) => a.way.every((spot) => b.way.includes(spot));
  return options.find((option) => options.every((other) => within(option, other)));
}

/** The moves that pressing these items of one part may mean. */
function meanings(options: Option[], inRow: boolean): (pressed: number[]) => Option[] {
  if (inRow) return (pressed) => options.filter(({ way }) => way[0] === pressed.at(-1));
  const touching = (pressed: number[]) =>
    options.filter(({ way }) => pressed.every((spot) => way.includes(spot)));
  // If each move is the least that some item is in, as a bite of Chomp is, one press is enough.
  const least = new Map(
    [...new Set(options.flatMap(({ way }) => way))].map((spot) => [
      spot,
      leastOf(touching([spot])),
    ]),
  );
  if (new Set([...least.values()].filter(Boolean)).size < options.length) return touching;
  return (pressed) => {
    const only = least.get(pressed.at(-1) ?? -1);
    return only ? [only] : touching(pressed);
  };
}

export class Picker {
  readonly board: Board;
  readonly element: HTMLElement;
  readonly #offer = html("div", { class: "offer", "aria-live": "polite" });
  readonly #play: (line: string) => void;

  /** `play` is given the line that makes the move. */
  constructor(scene: Scene, play: (line: string) => void) {
    this.board = new Board(scene.parts);
    this.#play = play;
    const numbered = scene.moves.map((move, index) => ({ ...move, number: index + 1, way: [] }));
    scene.parts.forEach(({ picture }, part) => {
      const own = numbered.filter((move) => move.part === part + 1);
      const options = own.flatMap((move) =>
        move.ways.map((way) => ({ ...move, way, ways: [way] })),
      );
      this.#wire(part, meanings(options, isRow(picture)));
      const unseen = own.filter(({ ways }) => ways.length === 0);
      if (unseen.length === 0) return;
      this.board.figures[part]?.append(
        html("div", { class: "offer" }, ...this.#buttons(unseen, outcomeOf)),
      );
    });
    this.element = html("div", {}, this.board.element, this.#offer);
  }

  #wire(part: number, meant: (pressed: number[]) => Option[]): void {
    let pressed: number[] = [];
    const after = (spot: number) =>
      !pressed.includes(spot) && meant([...pressed, spot]).length > 0 ? [...pressed, spot] : [spot];
    for (let spot = 0; spot < this.board.itemCount(part); ++spot) {
      if (meant([spot]).length === 0) continue;
      const press = () => {
        pressed = after(spot);
        this.#choose(meant(pressed), pressed);
      };
      this.board.makePressable(part, spot, press, (on) => {
        const options = meant(after(spot));
        const shown = options.length === 1 ? options : [{ part: part + 1, ways: [[spot]] }];
        this.board.mark("aimed", on ? shown : []);
      });
    }
  }

  #choose(options: Option[], pressed: number[]): void {
    const [first] = options;
    if (!first) return;
    if (options.every(({ number }) => number === first.number)) {
      this.#play(`move ${first.number}`);
      return;
    }
    const held = pressed.filter((spot) => options.every(({ way }) => way.includes(spot)));
    this.board.mark("marked", [{ part: first.part, ways: [held] }]);
    fill(this.#offer, html("span", {}, "Which move?"), ...this.#buttons(options));
  }

  #buttons(options: Option[], face = arrowed): HTMLElement[] {
    const buttons: HTMLElement[] = options.slice(0, MOST_BUTTONS).map((option) => {
      const made = button(face(option.words), () => {
        this.#play(`move ${option.number}`);
      });
      made.title = arrowed(option.words);
      made.onpointerenter = made.onfocus = () => {
        this.board.mark("aimed", option.ways.length > 0 ? [option] : []);
      };
      return made;
    });
    if (options.length > MOST_BUTTONS)
      buttons.push(html("span", {}, "and more, which you can type"));
    return buttons;
  }
}
