// The pane beside the game: its files, its buttons, and what the program said of the last edit.
import { Sheet } from "./sheet.js";

const part = (id) => document.getElementById(id);
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

// Below this width the game needs the room more.
const narrowest = 1200;

export class Pane {
  #drafts;
  #sheet;
  #state;
  #file;

  constructor(drafts) {
    this.#drafts = drafts;
    this.#sheet = new Sheet((text) => {
      drafts.type(this.#file, text);
      this.#describe();
    });
    part("files").addEventListener("change", (event) => this.#open(event.target.value));
    part("save").addEventListener("click", () => this.#apply());
    part("download").addEventListener("click", () => this.#download());
    part("fold").addEventListener("click", () => this.#unfold(part("pane").hidden));
    part("revert").addEventListener("click", () => {
      this.#sheet.replace(this.#file.original);
      this.#apply();
    });
    document.addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s" && this.#state) {
        event.preventDefault();
        this.#apply();
      }
    });
  }

  // Takes a web.Pane.
  show(state) {
    if (!this.#state) this.#unfold(innerWidth >= narrowest);
    const stays = this.#state?.scenario === state.scenario && state.files.some((file) => file.path === this.#file.path);
    this.#state = { ...state, problems: state.problems ?? [] };
    part("files").replaceChildren(...state.files.map((file) => new Option("", file.path)));
    if (!stays) this.#open((state.files.find((file) => this.#nameOf(file.path) === "rules.yaml") ?? state.files[0]).path);
    this.#listProblems();
    this.#describe();
  }

  // Takes a text that the window wants to write, unless that would lose some typing.
  rewrite(path, text) {
    const file = this.#find(path);
    if (!file || this.#drafts.isPending(file)) return false;
    this.#drafts.accept(file, text);
    if (path === this.#file.path) this.#sheet.open(text);
    return true;
  }

  #find(path) {
    return this.#state.files.find((file) => file.path === path);
  }

  #nameOf(path) {
    return path.replace(`scenarios/${this.#state.scenario}/`, "").replace(/^scenarios\//, "");
  }

  #unfold(shown) {
    part("pane").hidden = !shown;
    part("fold").hidden = false;
    part("fold").setAttribute("aria-expanded", shown);
  }

  #open(path) {
    this.#file = this.#find(path);
    this.#sheet.open(this.#drafts.text(this.#file));
    this.#sheet.rewind();
    this.#markProblems();
    this.#describe();
  }

  #apply() {
    this.#drafts.apply();
    this.#describe();
  }

  #download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.#drafts.text(this.#file)], { type: "text/yaml" }));
    link.download = baseName(this.#file.path);
    link.click();
    URL.revokeObjectURL(link.href);
  }

  #describe() {
    const { files, message, broken } = this.#state;
    const edited = (file) => this.#drafts.text(file) !== file.original;
    const pending = files.some((file) => this.#drafts.isPending(file));
    files.forEach((file, i) => (part("files").options[i].text = this.#nameOf(file.path) + (edited(file) ? " (edited)" : "")));
    part("files").value = this.#file.path;
    part("save").disabled = !pending;
    part("revert").disabled = !edited(this.#file);
    const said = pending ? "Save, or press Ctrl+S, to run under these rules." : message || "Change something and save. The run goes on, and every mind is kept.";
    part("status").textContent = said + (this.#drafts.kept ? "" : " (This browser will not keep edits, so download them.)");
    part("status").className = pending || !message ? "" : broken ? "bad" : "good";
  }

  #markProblems() {
    this.#sheet.mark(this.#state.problems.filter((problem) => problem.file === this.#file.path));
  }

  #listProblems() {
    part("problems").replaceChildren(...this.#state.problems.map((problem) => {
      const [item, place] = [document.createElement("li"), document.createElement("button")];
      place.className = problem.warning ? "warning" : "bad";
      place.textContent = this.#nameOf(problem.file) + (problem.line ? `:${problem.line}` : "");
      place.disabled = !this.#find(problem.file);
      place.addEventListener("click", () => {
        if (problem.file !== this.#file.path) this.#open(problem.file);
        this.#sheet.goTo(problem.line, problem.column);
      });
      item.append(place, (problem.warning ? " warning: " : " ") + problem.message);
      return item;
    }));
    this.#markProblems();
  }
}
