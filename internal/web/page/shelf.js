/**
 * Texts by name, kept in the browser under one prefix. Every tab sees the same ones, so nothing is cached.
 * A text that the browser refuses, because it is full or keeps nothing, stays in memory and is offered again.
 */
export class Shelf {
  #prefix;
  /** @type {Map<string, string | null>} */
  #refused = new Map();

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** Whether closing the page would lose nothing. */
  get stored() {
    return this.#refused.size === 0;
  }

  names() {
    const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(this.#prefix));
    const names = new Set([...keys.map((key) => key.slice(this.#prefix.length)), ...this.#refused.keys()]);
    return [...names].filter((name) => this.get(name) !== null);
  }

  /**
   * Gives the texts whose names start with a folder.
   * @param {string} folder
   */
  under(folder) {
    return Object.fromEntries(this.names().filter((name) => name.startsWith(folder)).map((name) => [name, this.get(name) ?? ""]));
  }

  /** @param {string} name */
  get(name) {
    const refused = this.#refused.get(name);
    if (refused !== undefined) return refused;
    return storage()?.getItem(this.#prefix + name) ?? null;
  }

  /**
   * @param {string} name
   * @param {string | null} text null removes it
   */
  set(name, text) {
    this.#refused.set(name, text);
    this.offerRefused();
  }

  offerRefused() {
    for (const [name, text] of this.#refused) {
      const accepted = store(this.#prefix + name, text);
      if (accepted) this.#refused.delete(name);
    }
  }
}

/** Gives null in a browser that is set to keep nothing for sites. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} whether the browser took it
 */
function store(key, text) {
  if (text === null) {
    storage()?.removeItem(key);
    return true;
  }
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
