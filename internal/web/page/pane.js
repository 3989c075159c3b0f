import { element } from "./dom.js";
import { connectFolder } from "./folder.js";
import { lineOf, Sheet } from "./sheet.js";
import { offer } from "./transfer.js";

/** @import { Desk } from "./desk.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Mark, PaneState, Problem } from "./program.d.ts" */

/** How many milliseconds the typing must pause for, before it is checked. */
const lull = 500;

/** The pane beside the game: its files, its buttons, and what the program says of them. */
export class Pane {
  #files = element("files", HTMLSelectElement);
  #save = element("save", HTMLButtonElement);
  #revert = element("revert", HTMLButtonElement);
  #status = element("status", HTMLParagraphElement);
  #drafts;
  #desk;
  #state;
  #sheet;
  /** @type {Mark[] | null} the problems of typing that is not saved yet, which stand in for those of the last save */
  #marks = null;
  #checking = 0;

  /**
   * @param {Drafts} drafts
   * @param {Desk} desk
   * @param {PaneState} state
   */
  constructor(drafts, desk, state) {
    this.#drafts = drafts;
    this.#desk = desk;
    this.#state = state;
    this.#sheet = new Sheet(element("sheet", HTMLDivElement), {
      typed: (path, text) => {
        drafts.type(path, text);
        this.#describe();
        this.#checkSoon();
      },
      save: () => this.#saveFile(),
      complete: (file, at) => desk.ask("complete", { scenario: this.#state.scenario, file, at }),
    });
    connectFolder(desk, drafts, {
      scenario: () => this.#state.scenario,
      open: (path) => {
        this.#open(path);
        this.#sheet.goToEnd();
      },
      refresh: () => this.refresh(),
      refuse: (text) => this.#say({ text, tone: "bad" }),
    });
    this.#files.addEventListener("change", () => this.#open(this.#files.value));
    this.#save.addEventListener("click", () => this.#saveFile());
    this.#revert.addEventListener("click", () => this.#revertFile());
    element("download", HTMLButtonElement).addEventListener("click", () => this.#downloadFile());
    document.addEventListener("keydown", (event) => {
      const inSheet = event.target instanceof Element && event.target.closest(".cm-content");
      const inField = event.target instanceof HTMLInputElement;
      const isShortcut = event.ctrlKey || event.metaKey;
      if (!isShortcut || event.defaultPrevented || inSheet) return;
      // Saving and undoing work from the buttons and the list too. The search field has an undo of its own.
      if (!inField || event.key === "s") this.#sheet.press(event);
    });
    this.show(state);
  }

  /** @param {PaneState} state */
  show(state) {
    const stays = state.scenario === this.#state.scenario && this.#sheet.path !== "";
    this.#state = state;
    this.#marks = null;
    this.#open(stays ? this.#sheet.path : this.#firstFile());
    this.#checkSoon();
  }

  /** Catches up with drafts that were changed by something other than typing here. */
  refresh() {
    this.#sheet.show(this.#sheet.path, this.#drafts.text(this.#sheet.path));
    this.#describe();
    this.#checkSoon();
  }

  #checkSoon() {
    clearTimeout(this.#checking);
    this.#checking = setTimeout(() => {
      const { scenario, files } = this.#state;
      this.#marks = files.some((path) => this.#drafts.isUnsaved(path)) ? this.#desk.ask("check", { scenario }) : null;
      this.#showProblems();
    }, lull);
  }

  #showProblems() {
    /** @type {(Problem | Mark)[]} */
    const problems = this.#marks ?? this.#state.problems ?? [];
    this.#sheet.mark(problems.filter((problem) => problem.file === this.#sheet.path));
    element("problems", HTMLUListElement).replaceChildren(...problems.map((problem) => this.#itemFor(problem)));
  }

  /** @param {string} path */
  has(path) {
    return this.#state.files.includes(path);
  }

  /** @param {Problem | Mark} place */
  goTo(place) {
    this.#open(place.file);
    this.#sheet.goTo(place);
  }

  #firstFile() {
    const { files } = this.#state;
    return files.find((path) => this.#nameOf(path) === "rules.yaml") ?? files[0] ?? "";
  }

  /** @param {string} path */
  #nameOf(path) {
    return path.replace(`scenarios/${this.#state.scenario}/`, "").replace(/^scenarios\//, "");
  }

  /** @param {string} path */
  #open(path) {
    this.#sheet.show(path, this.#drafts.text(path));
    this.#showProblems();
    this.#describe();
  }

  #saveFile() {
    const { path } = this.#sheet;
    this.#drafts.save(path, this.#drafts.text(path));
    this.refresh();
    this.#sheet.focus();
  }

  #revertFile() {
    this.#drafts.revert(this.#sheet.path);
    this.refresh();
    this.#sheet.focus();
  }

  #downloadFile() {
    const { path } = this.#sheet;
    offer(path.slice(path.lastIndexOf("/") + 1), this.#drafts.text(path));
  }

  #describe() {
    const { path } = this.#sheet;
    const builtIn = this.#drafts.isBuiltIn(path);
    this.#listFiles();
    this.#save.disabled = !this.#drafts.isUnsaved(path);
    const changed = this.#drafts.isEdited(path) || this.#drafts.isUnsaved(path);
    this.#revert.disabled = !builtIn || !changed;
    this.#revert.title = builtIn ? "Put this file's built-in text back. Ctrl+Z undoes it" : "This file is your own, so it has no built-in text";
    this.#say(this.#advice());
    element("unstored", HTMLParagraphElement).hidden = this.#drafts.stored;
  }

  /** @param {{text: string, tone: string}} words */
  #say({ text, tone }) {
    this.#status.textContent = text;
    this.#status.className = tone;
  }

  /** Edited files that this scenario does not read are listed too, so that no text is out of reach. */
  #listFiles() {
    const { files } = this.#state;
    const others = [...new Set([...this.#drafts.paths(), this.#sheet.path])].filter((path) => !files.includes(path));
    const group = document.createElement("optgroup");
    group.label = "Not in this run";
    group.append(...others.map((path) => this.#optionFor(path)));
    this.#files.replaceChildren(...files.map((path) => this.#optionFor(path)), ...(others.length > 0 ? [group] : []));
    this.#files.value = this.#sheet.path;
  }

  /** @param {string} path */
  #optionFor(path) {
    const name = this.#nameOf(path);
    if (this.#drafts.isUnsaved(path)) return new Option(`${name} (not saved)`, path);
    return new Option(this.#drafts.isEdited(path) ? `${name} (edited)` : name, path);
  }

  #advice() {
    const { files, message, broken } = this.#state;
    const { path } = this.#sheet;
    if (!files.includes(path)) return { text: "This run does not read this file.", tone: "" };
    if (this.#drafts.isUnsaved(path)) return { text: "Save, or press Ctrl+S, to run under these rules.", tone: "" };
    const waiting = files.filter((other) => this.#drafts.isUnsaved(other)).map((other) => this.#nameOf(other));
    const reminder = waiting.length > 0 ? ` Not saved yet: ${waiting.join(", ")}.` : "";
    if (message === "") return { text: `Change something and save. The run goes on, and every mind is kept.${reminder}`, tone: "" };
    return { text: `${message}.${reminder}`, tone: broken ? "bad" : "good" };
  }

  /** @param {Problem | Mark} problem */
  #itemFor(problem) {
    const place = document.createElement("button");
    place.className = problem.warning ? "warning" : "bad";
    place.textContent = this.#nameOf(problem.file) + (lineOf(problem) ? `:${lineOf(problem)}` : "");
    place.disabled = !this.has(problem.file);
    place.addEventListener("click", () => this.goTo(problem));
    const item = document.createElement("li");
    item.append(place, (problem.warning ? " warning: " : " ") + problem.message);
    return item;
  }
}
