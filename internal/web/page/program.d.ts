// What the page and the Go program in ../wasm say to each other.

/** What the page may ask of the program. */
export interface Program extends Record<keyof Answers, (question: string) => string> {
  /** Gives a file's built-in text, or null if it has none. */
  builtIn(path: string): string | null;
  /** Puts a text in a file, and the run reloads. */
  save(path: string, text: string): void;
  /** Puts a map or a picture in a file, as base64, or takes it away. */
  attach(path: string, data: string | null): void;
}

/** What each method of a web.Desk gives. The program takes a Question as JSON, and gives {answer} or {error} as JSON. */
export interface Answers {
  check: Mark[];
  complete: { range: Range; choices: { word: string; insert: string; kind: string; what: string; about: string }[] };
  add: { path: string; main: string; mainText: string };
  /** A zip, as base64. */
  pack: string;
  unpack: Unpacked;
}

/** A web.Question. */
export interface Question {
  scenario: string;
  texts: Record<string, string>;
  file?: string;
  at?: Position;
  zip?: string;
}

/** A web.Unpacked. */
export interface Unpacked {
  query: string;
  folder: string;
  texts: Record<string, string>;
  attachments: Record<string, string>;
}

/** An assist.Problem: one in the text as it is typed. */
export interface Mark {
  file: string;
  range: Range;
  message: string;
  warning: boolean;
}

export interface Range {
  start: Position;
  end: Position;
}

/** Both count from 0, as strings do. */
export interface Position {
  line: number;
  character: number;
}

/** What the program may ask of the page. It finds this at `parent.limbic`. */
export interface Page {
  query: string;
  /** Comes before every other call but fail. */
  connect(program: Program): void;
  lastGood(scenario: string): string;
  /** Takes a PaneState as JSON. */
  show(json: string): void;
  /** Offers a text that Write back made, and gives whether it was taken. */
  rewrite(path: string, text: string): boolean;
  /** Shows a line in the pane, and gives whether the pane has that file. */
  edit(path: string, line: number): boolean;
  /** Says whether leaving would lose a changed run or tuned numbers. */
  unsaved(unsaved: boolean): void;
  fail(message: string): void;
}

/** A web.Pane. */
export interface PaneState {
  scenario: string;
  query: string;
  notes: string[] | null;
  files: string[];
  running: Record<string, string>;
  message: string;
  broken: boolean;
  problems: Problem[] | null;
}

/** A problem.Problem. Lines and columns count from 1, and 0 is unknown. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
  warning: boolean;
  /** The text of the line, cut short if it is very long. */
  source?: string;
}

/** The window of game.html, which has loaded Go's wasm_exec.js. */
export type GameWindow = typeof globalThis & Window & {
  Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
};

declare global {
  interface Window {
    limbic: Page;
  }
}
