// Changing a position by hand. An edit rewrites one part's text, and the engine reads it afresh.
import { button, html } from "../dom.ts";
import type { Grid, Part } from "../engine/answers.ts";
import type { Board } from "./board.ts";

/** The part's text with `caption` in place of its own. */
export function recaptioned({ text, picture }: Part, caption: string): string {
  const at = text.lastIndexOf(picture.caption);
  return text.slice(0, at) + caption + text.slice(at + picture.caption.length);
}

function following(letter: string, letters: string): string {
  return letters.charAt((letters.indexOf(letter) + 1) % letters.length);
}

function cycled(text: string, at: number, letters: string): string {
  return text.slice(0, at) + following(text.charAt(at), letters) + text.slice(at + 1);
}

/** By game, the letters seen on its boards, so that the last of a kind can be put back. */
const alphabets = new Map<string, string>();

function withCellChanged(text: string, { letters, columns }: Grid, cell: number): string {
  const game = text.slice(0, text.lastIndexOf("("));
  const known = [...new Set((alphabets.get(game) ?? ".") + letters)].join("");
  const alphabet = known.length > 1 ? known : ".#";
  alphabets.set(game, alphabet);
  const rows = cycled(letters, cell, alphabet).match(new RegExp(`.{${columns}}`, "g")) ?? [];
  return text.replace(/\([^()]*\)/, `("${rows.join("|")}")`);
}

/** The part's text once an item of its picture has been pressed, if that changes anything. */
function pressed({ text, picture }: Part, spot: number): string | undefined {
  if (picture.shape === "chips") return cycled(picture.colours, spot, "BRW");
  if (picture.shape === "grid") return withCellChanged(text, picture, spot);
  if (picture.shape !== "diagram") return undefined;
  const colours = [...text.matchAll(/:[BRW]/g)];
  const colour = colours.length === picture.labels.length ? colours[spot] : undefined;
  return colour && cycled(text, colour.index + 1, "BRW");
}

/** Each is a button's face, its name, and the text that it gives the part. */
function tools(part: Part): [string, string, string][] {
  const { picture } = part;
  if (picture.shape === "toothpicks") {
    const count = BigInt(picture.count);
    return [
      ["−", "One fewer in", recaptioned(part, String(count > 0n ? count - 1n : 0n))],
      ["+", "One more in", recaptioned(part, String(count + 1n))],
    ];
  }
  if (picture.shape !== "chips") return [];
  return [
    ["−", "One fewer in", picture.colours.slice(0, -1)],
    ["+", "One more in", picture.colours + (picture.colours.at(-1) ?? "B")],
  ];
}

export function sumOf(texts: string[]): string {
  const line = texts.filter(Boolean).join(" + ") || "0";
  // Whole numbers alone would be read as Nim piles.
  return /^\d+( \+ \d+)+$/.test(line) ? `${line}/1` : line;
}

export function makeEditable(board: Board, change: (line: string) => void): void {
  const texts = board.parts.map(({ text }) => text);
  board.parts.forEach((part, index) => {
    const becomes = (text: string) => () => {
      change(sumOf(texts.with(index, text)));
    };
    for (let spot = 0; spot < board.itemCount(index); ++spot) {
      const text = pressed(part, spot);
      if (text !== undefined) board.makePressable(index, spot, becomes(text));
    }
    const buttons = [...tools(part), ["×", "Remove", ""] as const].map(([face, name, text]) =>
      button(face, becomes(text), {
        "aria-label": `${name} part ${index + 1}`,
        title: `${name} this part`,
      }),
    );
    board.figures[index]?.append(html("div", { class: "tools" }, ...buttons));
  });
}
