// The page's side of a worker that holds the C++ engine.
import type { Answer } from "./answers.ts";
import type { Request } from "./worker.ts";

/** What an unanswered question is rejected with when it is cancelled. */
export class Cancelled extends Error {}

const TOO_LARGE = JSON.stringify({
  error: { kind: "limit", message: "That is too large for a browser. The program can do more." },
});

let workerAddress: string | undefined;

function startWorker(): Worker {
  const source = document.getElementById("engine")?.textContent ?? "";
  workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(workerAddress);
}

/** The user's `let` and `rule` lines, which hold in every view. */
const definitions: string[] = [];

export class Engine {
  /** Lines that bring a new worker back to where the last one was. */
  transcript: string[] = [];
  #worker: Worker | undefined;
  #definitionsTold = 0;
  #waiting: { resolve: (text: string) => void; reject: (reason: Cancelled) => void }[] = [];

  async ask(line: string): Promise<Answer> {
    const answer = JSON.parse((await this.#send({ line, asDocument: false })) || "{}") as Answer;
    if (answer.defined !== undefined) definitions.push(line);
    // WebAssembly never gives memory back.
    if (answer.error?.kind === "limit") this.#stop();
    return answer;
  }

  /** A whole HTML document, such as a worksheet. */
  write(line: string): Promise<string> {
    return this.#send({ line, asDocument: true });
  }

  /** A page from disk shares no memory with its worker, so a busy one can only be ended. */
  cancel(): void {
    if (this.#waiting.length > 0) this.#stop();
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(new Cancelled());
  }

  #send(request: Request): Promise<string> {
    const replay = this.#worker ? [] : this.transcript;
    const worker = this.#worker ?? this.#start();
    for (const line of [...definitions.slice(this.#definitionsTold), ...replay]) {
      this.#waiting.push({ resolve: () => undefined, reject: () => undefined });
      worker.postMessage({ line, asDocument: false });
    }
    this.#definitionsTold = definitions.length;
    worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #start(): Worker {
    this.#definitionsTold = 0;
    this.#worker = startWorker();
    this.#worker.onmessage = ({ data }: MessageEvent<string | null>) => {
      this.#waiting.shift()?.resolve(data ?? TOO_LARGE);
    };
    return this.#worker;
  }
}

export interface Game {
  title: string;
  example: string;
}

/** Every game that the engine knows by name. */
export async function listGames(engine: Engine): Promise<Game[]> {
  const { steps = [] } = await engine.ask("games");
  return steps.map(({ says, working }) => ({
    title: says.slice(0, says.indexOf(". ")),
    example: working[0]?.[0]?.text ?? "",
  }));
}
