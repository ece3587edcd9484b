// A game against the engine, or between two people.
import { holdScale, markedBoard } from "../board/board.ts";
import { type Child, fill, html } from "../dom.ts";
import type { Answer } from "../engine/answers.ts";
import { Conversation } from "./conversation.ts";
import { sentence, steps, verdict } from "./prose.ts";

export class Match extends Conversation {
  /** The engine's words for the rules of the game in progress. */
  readonly rules = html("div", { class: "rules" });

  protected async show(answer: Answer): Promise<void> {
    const { scene, played = [], hint, review, winner } = answer;
    if (!scene) {
      fill(this.trouble, sentence("That is a question for Explore. Here, type a move."));
      return;
    }
    if (answer.seed !== undefined) {
      this.stage.removeAttribute("style");
      const ending = `Whoever makes the last move ${answer.misere ? "loses" : "wins"}.`;
      fill(this.rules, ...[...(answer.remarks ?? []), ending].map(sentence));
    }
    await this.#replay(answer);
    const picker = this.picker(answer);
    picker?.board.mark("marked", hint?.moves ?? []);
    this.element.dataset.state = winner ? "over" : answer.turn ? "move" : "choice";
    fill(this.status, scene.says);
    fill(this.stage, review?.moves.length ? this.#review(answer) : picker?.element);
    holdScale(this.stage);
    fill(this.actions, ...this.#actions(answer));
    fill(
      this.notes,
      ...played.map(({ says }) => html("div", { class: "played" }, sentence(says))),
      hint && html("div", { class: "callout" }, sentence(hint.says)),
      review?.moves.length === 0 && html("div", { class: "callout" }, sentence(review.says)),
      answer.outcome && html("p", {}, "In ", html("code", {}, answer.position), ":"),
      verdict(answer),
      ...steps(answer.steps),
    );
  }

  /** Shows the engine's move on the position that it was made in. */
  async #replay({ played = [], you }: Answer): Promise<void> {
    for (const { says, parts, moves } of played) {
      if (you === undefined || moves[0]?.mover === you) continue;
      this.element.dataset.state = "replay";
      fill(this.status, sentence(says).textContent);
      fill(this.stage, markedBoard(parts, moves, "leaving"));
      fill(this.notes);
      await this.task.pause(matchMedia("(prefers-reduced-motion)").matches ? 0 : 1100);
    }
  }

  #review({ review }: Answer): Child {
    return (
      review &&
      html(
        "div",
        { class: "review" },
        html("div", { class: "callout" }, sentence(review.says)),
        markedBoard(review.parts, review.moves),
      )
    );
  }

  #actions(answer: Answer): Child[] {
    const undo = this.command("Undo", "undo");
    undo.disabled = answer.moves_made === 0;
    const [hint, why] = [this.command("Hint", "hint"), this.command("Why?", "why")];
    if (answer.winner) return [this.command("Play again", "again", "primary"), undo, why];
    if (!answer.turn) return [...this.choices(answer), hint];
    return [
      hint,
      undo,
      why,
      this.command("Resign", "resign"),
      this.typing("Or type a move", "Move"),
    ];
  }
}
