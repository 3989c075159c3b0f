import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers, runScopeHandlers } from "@codemirror/view";
import { completion, offsetOf } from "./completion.js";
import { look } from "./look.js";

/** @import { StateEffect, Text } from "@codemirror/state" */
/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { Answers, Mark, Position, Problem } from "./program.d.ts" */

/** Marks a change that was not typed here, and so is stored already. */
const fromOutside = Annotation.define();

/** The editor. It shows one file at a time, and each file has its own undo history, cursor and scroll position. */
export class Sheet {
  #view;
  #extensions;
  #path = "";
  /** @type {Map<string, {state: EditorState, scroll: StateEffect<unknown>}>} */
  #putAway = new Map();

  /**
   * @param {HTMLElement} parent
   * @param {{typed(path: string, text: string): void, save(): void, complete(path: string, at: Position): Answers["complete"]}} owner
   */
  constructor(parent, owner) {
    const save = () => {
      owner.save();
      return true;
    };
    this.#extensions = [
      yaml(), look, history({ minDepth: 1000 }), search({ top: true }), bracketMatching(),
      lineNumbers(), lintGutter(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars(),
      completion((at) => owner.complete(this.#path, at)),
      keymap.of([{ key: "Mod-s", run: save }, indentWithTab, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "The file's text" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(fromOutside))) {
          owner.typed(this.#path, state.doc.toString());
        }
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  /** The file that is shown, or "" before the first. */
  get path() {
    return this.#path;
  }

  /**
   * Shows a file. Where the text differs from what the editor had for it, the difference can be undone.
   * @param {string} path
   * @param {string} text
   */
  show(path, text) {
    if (path !== this.#path) this.#turnTo(path, text);
    const { state } = this.#view;
    const [before, after] = [state.doc.toString(), state.toText(text).toString()];
    if (before === after) return;
    this.#view.dispatch({ changes: difference(before, after), annotations: [fromOutside.of(true), isolateHistory.of("full")] });
  }

  focus() {
    this.#view.focus();
  }

  /**
   * Acts on a shortcut that was pressed outside the editor.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (runScopeHandlers(this.#view, event, "editor")) event.preventDefault();
  }

  /** @param {(Problem | Mark)[]} problems those of the file that is shown */
  mark(problems) {
    const { state } = this.#view;
    /** @type {Diagnostic[]} */
    const diagnostics = [];
    for (const problem of problems) {
      const place = locate(problem, state.doc);
      if (place) diagnostics.push({ ...place, message: problem.message, severity: problem.warning ? "warning" : "error" });
    }
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {Problem | Mark} problem */
  goTo(problem) {
    const { doc } = this.#view.state;
    const anchor = locate(problem, doc)?.from ?? doc.line(Math.min(lineOf(problem) || 1, doc.lines)).from;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  goToEnd() {
    this.#view.dispatch({ selection: { anchor: this.#view.state.doc.length }, scrollIntoView: true });
    this.focus();
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #turnTo(path, text) {
    this.#putAway.set(this.#path, { state: this.#view.state, scroll: this.#view.scrollSnapshot() });
    const earlier = this.#putAway.get(path);
    this.#path = path;
    this.#view.setState(earlier?.state ?? EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: earlier?.scroll ?? EditorView.scrollIntoView(0, { yMargin: 8 }) });
  }
}

/**
 * Gives the one change that turns a text into another and leaves their common start and end alone, so that the cursor stays put.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/**
 * Gives a problem's line, from 1, or 0 when it has none.
 * @param {Problem | Mark} problem
 */
export function lineOf(problem) {
  return "range" in problem ? problem.range.start.line + 1 : problem.line;
}

/**
 * @param {Problem | Mark} problem
 * @param {Text} doc
 */
function locate(problem, doc) {
  return "range" in problem ? { from: offsetOf(problem.range.start, doc), to: offsetOf(problem.range.end, doc) } : locateSaved(problem, doc);
}

/**
 * Finds a problem in a text that may have been typed in since it was saved. That is the nearest line
 * which reads as the problem's did, from its column on. It gives null when no line does.
 * @param {Problem} problem
 * @param {Text} doc
 */
function locateSaved({ line, column, source }, doc) {
  if (line < 1) return null;
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  const alike = lines.filter((other) => (source ? other.text.startsWith(source) : other.number === line));
  const [nearest] = alike.sort((a, b) => Math.abs(a.number - line) - Math.abs(b.number - line));
  if (!nearest) return null;
  // Columns count whole letters, and the editor counts UTF-16 units.
  const skipped = [...nearest.text].slice(0, Math.max(column - 1, 0)).join("");
  return { from: nearest.from + skipped.length, to: nearest.to };
}
