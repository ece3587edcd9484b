// The Explore view: any line, and all that the engine can say about it.
import { Board, markedBoard } from "../board/board.ts";
import { makeEditable, recaptioned, sumOf } from "../board/editing.ts";
import { button, capitalised, type Child, fill, form, html, lineInput, select } from "../dom.ts";
import type { Answer, Picture, Scene } from "../engine/answers.ts";
import type { Game } from "../engine/engine.ts";
import { linkTo, remember, type View } from "../link.ts";
import { arrowed, facts, fault, sentence, steps, table, verdict } from "./prose.ts";
import { Task } from "./task.ts";

const EXAMPLES = [
  "3 5 11",
  "BRR + BR + R",
  "lasker(3) + WB",
  "take 1,3,4 from 20",
  "{4||1|-2}",
  "find 3/8",
  "table lasker 0..20",
  "help",
];
const TYPING_PAUSE = 300;

function panel(title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: "panel" }, html("h2", {}, title), ...children);
}

function pictures(shown: Picture[] = []): Child {
  const parts = shown.map((picture) => ({ text: picture.caption, picture }));
  return parts.length > 0 && markedBoard(parts, []);
}

/** The first is marked, and any other when its button is reached. */
function winningMoves({ moves, parts }: Scene, impartial: boolean, board: Board): Child[] {
  const lists = (["blue", "red"] as const).map((player) =>
    moves.filter(({ mover }) => mover === player),
  );
  let shown: HTMLElement | undefined;
  return lists.map((list) => {
    const buttons = list.map((move) => {
      const mark = () => {
        board.mark("marked", [move]);
        shown?.classList.remove("shown");
        (shown = made).classList.add("shown");
      };
      const made = button(
        arrowed(parts.length > 1 ? `part ${move.part}: ${move.words}` : move.words),
        mark,
      );
      made.onpointerenter = made.onfocus = mark;
      if (!shown) mark();
      return made;
    });
    const owner = impartial ? "Winning" : `${capitalised(list[0]?.mover ?? "")}'s winning first`;
    const heading = html("h2", { class: "minor" }, `${owner} move${list.length > 1 ? "s" : ""}`);
    return list.length > 0 && html("div", {}, heading, html("div", { class: "offer" }, ...buttons));
  });
}

class Explorer implements View {
  readonly #task = new Task();
  readonly #input = lineInput({ id: "line", placeholder: "A position, a rule or a question" });
  readonly #main = html("div", { class: "column" });
  readonly #side = html("div", { class: "column" });
  readonly #results = html("div", { class: "results" }, this.#main, this.#side);
  readonly #games: Game[];
  readonly element: HTMLElement;

  constructor(games: Game[]) {
    this.#games = games;
    this.#input.oninput = () => this.#ask(TYPING_PAUSE);
    const examples = EXAMPLES.map((line) => button(line, () => this.#set(line)));
    const asking = form(
      { class: "asking" },
      () => this.#ask(0),
      html("label", { for: "line" }, "Type any line"),
      this.#input,
      html("div", { class: "examples" }, ...examples),
    );
    this.element = html(
      "div",
      { class: "view explore" },
      asking,
      this.#task.element,
      this.#results,
    );
  }

  open({ line }: Record<string, string | undefined>): void {
    this.#set(line ?? (this.#input.value || "3 5 11"));
  }

  #set(line: string): void {
    this.#input.value = line;
    this.#ask(0);
  }

  #ask(delay: number): void {
    const line = this.#input.value.trim();
    const focused = this.#results.querySelector(":focus-visible")?.getAttribute("aria-label");
    // What is on show is no longer about the line; the style sheet fades it out.
    this.#results.inert = true;
    this.#task.run(async () => {
      await this.#task.pause(delay);
      remember("explore", { line });
      const drawn = await this.#task.engine.ask(`draw moves ${line}`);
      const answer = drawn.error?.kind === "input" ? await this.#askPlainly(line) : drawn;
      this.#results.inert = false;
      fill(this.#side);
      if (answer !== drawn || !answer.scene) {
        this.#showAnswer(answer);
        return;
      }
      this.#showPosition(answer, answer.scene);
      const stops = [...this.#main.querySelectorAll<HTMLElement>("[aria-label]")];
      stops.find((stop) => stop.getAttribute("aria-label") === focused)?.focus();
      await this.#addDetails(line, answer, answer.scene);
    });
  }

  async #askPlainly(line: string): Promise<Answer> {
    if (!/^(play|quiz|worksheet)\b/i.test(line)) return this.#task.engine.ask(line);
    return { remarks: ["Games are under Play, and quizzes and worksheets under Learn."] };
  }

  #showAnswer(answer: Answer): void {
    const { error, position, remarks = [] } = answer;
    const shown = [
      pictures(answer.pictures),
      verdict(answer),
      facts(answer),
      ...table(answer),
      ...remarks.map(sentence),
      ...steps(answer.steps),
    ];
    fill(
      this.#main,
      error && fault(error),
      shown.some(Boolean) && panel(position ?? "Answer", ...shown),
    );
  }

  #showPosition(answer: Answer, scene: Scene): void {
    const board = new Board(scene.parts);
    const change = (sum: string, misere = answer.misere) =>
      this.#set(misere ? `misere ${sum}` : sum);
    const texts = scene.parts.map(({ text }) => text);
    makeEditable(board, change);
    const adder = select({
      "": "Add a game…",
      ...Object.fromEntries(this.#games.map(({ example, title }) => [example, title])),
    });
    adder.ariaLabel = "Add a game";
    adder.onchange = () => change(sumOf([...texts, adder.value]));
    const misere = html("input", { type: "checkbox", "aria-label": "The last move loses" });
    misere.checked = answer.misere ?? false;
    misere.onchange = () => change(answer.position ?? "", misere.checked);
    const play = html(
      "a",
      { class: "button primary", href: linkTo("play", { position: scene.position }) },
      "Play it",
    );
    fill(
      this.#main,
      html(
        "section",
        { class: "panel" },
        html("div", { "aria-live": "polite" }, verdict(answer)),
        html("p", { class: "echo" }, "Read as ", html("code", {}, scene.position)),
        board.element,
        board.element.querySelector("[role=button]") !== null &&
          html("p", { class: "echo tip" }, "Press a chip, an edge or a cell to change it."),
        ...winningMoves(scene, answer.impartial ?? false, board),
        ...(answer.remarks ?? []).map(sentence),
        html(
          "div",
          { class: "actions" },
          play,
          adder,
          html("label", { class: "check" }, misere, "The last move loses"),
        ),
      ),
    );
  }

  /** Each may take long, so each is shown as it comes. */
  async #addDetails(
    line: string,
    { value, impartial, misere }: Answer,
    { parts }: Scene,
  ): Promise<void> {
    const { engine } = this.#task;
    this.#side.append(panel("Why", ...steps((await engine.ask(`why ${line}`)).steps)));
    const heap = parts.find(({ picture }) => picture.shape === "toothpicks");
    if (heap && !heap.text.startsWith("nim(")) {
      const range = recaptioned(heap, "0..23");
      const tabled = await engine.ask(`table ${misere ? "misere " : ""}${range}`);
      if (!tabled.error)
        this.#main.append(panel(range, ...table(tabled), ...(tabled.remarks ?? []).map(sentence)));
    }
    if (typeof value !== "string" || impartial) return;
    const info = await engine.ask(`info ${line}`);
    const isHot = "left_stop" in info && "right_stop" in info && info.left_stop !== info.right_stop;
    const graph = isHot ? await engine.ask(`draw thermograph ${line}`) : {};
    if (!info.error)
      this.#main.append(
        panel(isHot ? "Thermograph" : "About the value", pictures(graph.pictures), facts(info)),
      );
  }
}

export function exploreView(games: Game[]): View {
  return new Explorer(games);
}
