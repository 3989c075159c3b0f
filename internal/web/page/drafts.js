// The visitor's edits. Each is kept in the browser as it is typed, as plain text under its path.
// The 1 in the key is the version of this arrangement.
const prefix = "limbic/1/";

export class Drafts {
  #typed = new Map();
  #applied = new Map();
  #save;
  // False once the browser has refused to keep an edit.
  kept = true;

  constructor() {
    this.#withStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(prefix))) {
        this.#typed.set(key.slice(prefix.length), storage.getItem(key));
      }
    });
  }

  // Takes the function that hands a file to the program.
  connect(save) {
    this.#save = save;
    this.apply();
  }

  text(file) {
    return this.#typed.get(file.path) ?? file.original;
  }

  isPending(file) {
    return this.text(file) !== (this.#applied.get(file.path) ?? file.original);
  }

  type(file, text) {
    this.#typed.set(file.path, text);
    this.#withStorage((storage) => {
      if (text === file.original) storage.removeItem(prefix + file.path);
      else storage.setItem(prefix + file.path, text);
    });
  }

  // Notes a text that the program has already.
  accept(file, text) {
    this.type(file, text);
    this.#applied.set(file.path, text);
  }

  apply() {
    for (const [path, text] of this.#typed) {
      if (this.#applied.get(path) !== text) this.#save(path, text);
      this.#applied.set(path, text);
    }
  }

  #withStorage(use) {
    try {
      use(localStorage);
    } catch {
      this.kept = false;
    }
  }
}
