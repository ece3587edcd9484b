// Questions one at a time. The marking of each stays on show until the pupil goes on.
import { markedBoard } from "../board/board.ts";
import { button, fill, html } from "../dom.ts";
import type { Answer, Scene } from "../engine/answers.ts";
import { Conversation } from "./conversation.ts";
import { sentence, steps, working } from "./prose.ts";

export class Quiz extends Conversation {
  #asked: Scene | undefined;

  protected show(answer: Answer): void {
    if (answer.correct === undefined) this.#ask(answer);
    else this.#mark(answer);
  }

  #ask(answer: Answer): void {
    const { scene, choices } = answer;
    if (!scene) return;
    this.#asked = scene;
    const [, count = scene.says, question = ""] = /^(Question.*?)\. (.*)/.exec(scene.says) ?? [];
    fill(this.status, count);
    fill(
      this.stage,
      html("div", { class: "question" }, sentence(question)),
      working(scene.working, "ruled"),
      this.picker(answer)?.element,
    );
    fill(this.notes);
    fill(this.actions);
    if (answer.questions_left === 0) return;
    const typing = this.typing(scene.moves.length > 0 ? "Or type a move" : "Your answer", "Check");
    fill(
      this.actions,
      ...(choices ? this.choices(answer) : [typing]),
      this.command("Skip", "skip"),
    );
  }

  #mark(answer: Answer): void {
    const { correct, remarks = [], played = [] } = answer;
    const shown = played[0] ?? (this.#asked && { ...this.#asked, moves: [] });
    if (shown?.parts.length)
      this.stage.lastChild?.replaceWith(markedBoard(shown.parts, shown.moves));
    const next = () => void this.keepingFocus(() => this.#ask(answer));
    const said = [...played.map(({ says }) => says), ...remarks].map(sentence);
    fill(
      this.actions,
      html("div", { class: correct ? "callout right" : "callout" }, ...said),
      button(answer.questions_left === 0 ? "See my score" : "Next question", next, {
        class: "primary",
      }),
    );
    fill(this.notes, ...steps(answer.steps));
  }
}
