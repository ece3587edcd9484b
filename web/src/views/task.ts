// One piece of work at a time for a view: a new one ends the last, and a long one can be cancelled.
import { button, fill, html } from "../dom.ts";
import { Cancelled, Engine } from "../engine/engine.ts";

export class Task {
  readonly engine = new Engine();
  /** Shows, after a moment, that work is going on. */
  readonly element = html("div", { class: "task", role: "status" });
  #current: symbol | undefined;
  #wake: (() => void) | undefined;

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  run(work: () => Promise<void>): void {
    this.stop();
    const current = (this.#current = Symbol());
    const cancel = () => {
      this.stop();
      fill(this.element, html("span", {}, "Stopped."));
    };
    const timer = setInterval(() => {
      if (this.#current !== current || this.#wake || this.element.hasChildNodes()) return;
      fill(
        this.element,
        html("span", { class: "spinner" }),
        html("span", {}, "Thinking…"),
        button("Cancel", cancel),
      );
    }, 500);
    void work()
      .catch((reason: unknown) => {
        if (!(reason instanceof Cancelled)) throw reason;
      })
      .finally(() => {
        clearInterval(timer);
        if (this.#current === current) this.stop();
      });
  }

  stop(): void {
    this.#current = undefined;
    this.engine.cancel();
    this.#wake?.();
    fill(this.element);
  }

  /** Time for the eye to follow a move. */
  pause(milliseconds: number): Promise<void> {
    fill(this.element);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#wake = undefined;
        resolve();
      }, milliseconds);
      this.#wake = () => {
        this.#wake = undefined;
        clearTimeout(timer);
        reject(new Cancelled());
      };
    });
  }
}
