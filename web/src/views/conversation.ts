// What a match and a quiz share: a line opens it, and each reply is one more line to the engine.
import { Picker } from "../board/picking.ts";
import { button, capitalised, type Child, fill, form, html, lineInput } from "../dom.ts";
import type { Answer } from "../engine/answers.ts";
import { fault } from "./prose.ts";
import { Task } from "./task.ts";

export abstract class Conversation {
  protected readonly task = new Task();
  protected readonly status = html("h2", { class: "status", tabindex: -1, "aria-live": "polite" });
  protected readonly stage = html("div", { class: "stage" });
  protected readonly trouble = html("div");
  protected readonly actions = html("div", { class: "actions" });
  protected readonly notes = html("div", { class: "notes", "aria-live": "polite" });
  readonly element = html("section", { class: "panel conversation" });

  constructor() {
    fill(
      this.element,
      this.status,
      this.stage,
      this.trouble,
      this.task.element,
      this.actions,
      this.notes,
    );
  }

  /** A seed of the page's own lets a new worker replay the conversation after a cancel. */
  start(line: string, seed = String(Math.floor(Math.random() * 10_000))): void {
    this.task.stop();
    this.task.engine.transcript = [];
    for (const region of [this.status, this.stage, this.actions, this.notes]) fill(region);
    this.say(`${line} seed ${seed}`);
  }

  protected abstract show(answer: Answer): Promise<void> | void;

  protected say(line: string): void {
    if (this.task.isBusy) return;
    this.task.run(async () => {
      fill(this.trouble);
      const answer = await this.task.engine.ask(line);
      if (answer.error) {
        fill(this.trouble, fault(answer.error));
        return;
      }
      this.task.engine.transcript.push(line);
      await this.keepingFocus(() => this.show(answer));
    });
  }

  /** What had the keyboard is replaced, so its successor gets it. */
  protected async keepingFocus(change: () => Promise<void> | void): Promise<void> {
    const before = document.activeElement;
    const hadFocus = this.element.contains(before) && before?.matches(":focus-visible");
    const name = (element: Element) =>
      element.tagName === "BUTTON" ? element.textContent : element.tagName;
    await change();
    if (!before || !hadFocus) return;
    const stops = [
      ...this.element.querySelectorAll<HTMLElement>("[tabindex='0'], button:enabled, input"),
    ];
    (stops.find((stop) => name(stop) === name(before)) ?? stops[0])?.focus({ preventScroll: true });
  }

  protected command(label: string, line: string, kind = ""): HTMLButtonElement {
    return button(label, () => this.say(line), { class: kind });
  }

  protected choices({ choices = [] }: Answer): Child[] {
    return choices.map((choice) =>
      choice === "swap"
        ? this.command("Swap colours", choice)
        : this.command(capitalised(choice), choice, "primary"),
    );
  }

  protected picker({ scene }: Answer): Picker | undefined {
    return scene?.parts.length ? new Picker(scene, (line) => this.say(line)) : undefined;
  }

  protected typing(label: string, verb: string): HTMLElement {
    const input = lineInput({ "aria-label": label, placeholder: label, required: "" });
    return form({ class: "typing" }, () => this.say(input.value), input, html("button", {}, verb));
  }
}
