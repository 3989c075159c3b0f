import { Shelf } from "./shelf.js";

/** @import { PaneState, Program, Unpacked } from "./program.d.ts" */

/**
 * The visitor's edits, which all of their tabs share. A file has a saved text, which runs,
 * and may have typing on top of it, which does not. The number in each key is the format's version.
 */
export class Drafts {
  #saved = new Shelf("limbic/2/saved/");
  #typed = new Shelf("limbic/2/typed/");
  #lastGood = new Shelf("limbic/2/last-good/");
  /** The maps and pictures that came in a zip, as base64. */
  #attached = new Shelf("limbic/2/attached/");
  #program;
  /**
   * The texts that this tab's program was last given.
   * @type {Map<string, string>}
   */
  #delivered = new Map();
  /** @type {Map<string, string | null>} */
  #deliveredAttachments = new Map();

  /** @param {Pick<Program, "builtIn" | "save" | "attach">} program */
  constructor(program) {
    this.#program = program;
    this.#upgradeFormat1();
    this.deliver();
  }

  /** Whether closing the page would lose no text. */
  get stored() {
    return this.#saved.stored && this.#typed.stored;
  }

  /** Lists the files that have edits, in any scenario. */
  paths() {
    const paths = new Set([...this.#saved.names(), ...this.#typed.names()]);
    return [...paths].filter((path) => this.isEdited(path) || this.isUnsaved(path)).sort();
  }

  /** @param {string} path */
  text(path) {
    return this.#typed.get(path) ?? this.#savedText(path);
  }

  /** @param {string} path */
  isBuiltIn(path) {
    return this.#program.builtIn(path) !== null;
  }

  /** @param {string} path */
  isEdited(path) {
    return this.text(path) !== (this.#program.builtIn(path) ?? "");
  }

  /** @param {string} path */
  isUnsaved(path) {
    return this.text(path) !== this.#savedText(path);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  type(path, text) {
    this.#saved.offerRefused();
    this.#typed.set(path, text === this.#savedText(path) ? null : text);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  save(path, text) {
    this.#saved.set(path, text === this.#program.builtIn(path) ? null : text);
    // If the browser refused the saved text, the typed one may be its only copy.
    this.#typed.set(path, this.#saved.stored ? null : text);
    this.deliver();
  }

  /**
   * Saves the built-in text. A file of the visitor's own has none, and is left alone.
   * @param {string} path
   */
  revert(path) {
    const builtIn = this.#program.builtIn(path);
    if (builtIn !== null) this.save(path, builtIn);
  }

  /**
   * Puts the files of a zip in place of all that a folder has. If the browser has no room for them, it throws and changes nothing.
   * @param {Omit<Unpacked, "query">} unpacked
   */
  replaceFolder({ folder, texts, attachments }) {
    const shelves = [this.#typed, this.#saved, this.#attached];
    /** @param {(Record<string, string> | undefined)[]} contents those of each shelf */
    const fill = (contents) => {
      for (const shelf of shelves) Object.keys(shelf.under(folder)).forEach((path) => shelf.set(path, null));
      shelves.forEach((shelf, i) => Object.entries(contents[i] ?? {}).forEach(([path, text]) => shelf.set(path, text)));
    };
    const before = shelves.map((shelf) => shelf.under(folder));
    fill([{}, texts, attachments]);
    if (shelves.every((shelf) => shelf.stored)) return;
    fill(before);
    throw new Error("this browser has no room for it");
  }

  /** Gives the program every saved file that it lacks, whichever tab saved it. */
  deliver() {
    for (const path of new Set([...this.#attached.names(), ...this.#deliveredAttachments.keys()])) {
      const data = this.#attached.get(path);
      if (this.#deliveredAttachments.get(path) === data) continue;
      this.#deliveredAttachments.set(path, data);
      this.#program.attach(path, data);
    }
    for (const path of new Set([...this.#saved.names(), ...this.#delivered.keys()])) {
      const text = this.#savedText(path);
      if (this.#delivered.get(path) === text) continue;
      this.#delivered.set(path, text);
      this.#program.save(path, text);
    }
  }

  /**
   * Gives the edits that a scenario last ran under, as a JSON object of texts by path.
   * @param {string} scenario
   */
  lastGood(scenario) {
    return this.#lastGood.get(scenario) ?? "{}";
  }

  /**
   * Remembers what a scenario runs under, if that is what is saved. Otherwise the saved files
   * have errors or have yet to load, and another tab may have remembered something newer.
   * @param {Pick<PaneState, "scenario" | "files" | "running">} state
   */
  noteRunning({ scenario, files, running }) {
    // The program keeps an empty text as a blank line.
    const current = files.every((path) => (running[path] ?? this.#program.builtIn(path)) === (this.#savedText(path) || "\n"));
    if (current) this.#lastGood.set(scenario, Object.keys(running).length > 0 ? JSON.stringify(running) : null);
  }

  /** @param {string} path */
  #savedText(path) {
    return this.#saved.get(path) ?? this.#program.builtIn(path) ?? "";
  }

  /**
   * Format 1 has one text for each file, which runs on the next visit. A tab of that release can
   * still be open and write more. Its text then comes in as typing, once no other typing is in the way.
   */
  #upgradeFormat1() {
    const old = new Shelf("limbic/1/");
    for (const path of old.names()) {
      const text = old.get(path);
      if (text === null || this.isUnsaved(path)) continue;
      if (this.#saved.get(path) === null) this.#saved.set(path, text);
      else this.type(path, text);
      if (this.stored) old.set(path, null);
    }
  }
}
