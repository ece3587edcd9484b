// The engine's JSON, as far as the page reads it.

export type Player = "blue" | "red";
export type Point = [number, number];

export interface Diagram {
  shape: "diagram";
  lines: { from: Point; to: Point; colour: string }[];
  dots: Point[];
  labels: { at: Point; text: string; colour: string }[];
}

export interface Grid {
  shape: "grid";
  columns: number;
  letters: string;
  colours: string;
}

export type Picture = { caption: string } & (
  | { shape: "none" }
  | { shape: "toothpicks"; count: string }
  | { shape: "chips"; colours: string }
  | Grid
  | Diagram
);

export interface Part {
  text: string;
  picture: Picture;
}

export interface Move {
  part: number;
  mover: Player;
  words: string;
  /** Each way lists the items of the part's picture that the move changes. */
  ways: number[][];
}

export type Working = { text: string; struck_out?: boolean }[][];

export interface Step {
  says: string;
  working: Working;
}

export interface Scene extends Step {
  position: string;
  parts: Part[];
  moves: Move[];
  moves_complete: boolean;
}

export interface Fault {
  kind: "input" | "limit";
  message: string;
  line?: string;
  column?: number;
}

export interface Answer {
  error?: Fault;
  position?: string;
  misere?: boolean;
  value?: string | null;
  outcome?: "first" | "second" | Player;
  remarks?: string[];
  steps?: Step[];
  pictures?: Picture[];
  ranges?: [string, string][];
  values?: string[] | string[][];
  defined?: string;
  impartial?: boolean;
  scene?: Scene;
  played?: Scene[];
  hint?: Scene;
  review?: Scene;
  choices?: string[];
  seed?: number;
  turn?: Player;
  you?: Player;
  winner?: Player;
  moves_made?: number;
  correct?: boolean;
  questions_left?: number;
  again?: string;
}
