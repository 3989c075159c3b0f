// A text field with line numbers and colour. The field's own letters are clear, and lie over a coloured copy.
const longestColoured = 2000;
const token = /("(?:[^"\\]|\\.)*")|((?<=^|\s)#.*)|(\b[\w.-]+(?=:(?:\s|$)))|(\b\d+(?:\.\d+)?(?:ms|[smh])?\b)/g;
const kinds = ["string", "comment", "key", "number"];

function colour(text) {
  const line = document.createElement("div");
  let end = 0;
  for (const match of text.length <= longestColoured ? text.matchAll(token) : []) {
    const span = document.createElement("span");
    span.className = kinds[match.slice(1).findIndex(Boolean)];
    span.textContent = match[0];
    line.append(text.slice(end, match.index), span);
    end = match.index + match[0].length;
  }
  line.append(text.slice(end));
  return line;
}

export class Sheet {
  #scroller = document.getElementById("sheet");
  #lines = document.getElementById("lines");
  #field = document.getElementById("text");
  #drawn = [];

  constructor(typed) {
    this.#field.addEventListener("input", () => {
      this.#draw();
      typed(this.#field.value);
    });
    this.#field.addEventListener("keydown", (event) => this.#tab(event));
    this.#field.addEventListener("beforeinput", (event) => this.#keepIndent(event));
    // The field scrolls by itself for a moment when the text grows, before the copy has grown.
    this.#field.addEventListener("scroll", () => this.#field.scrollTo(0, 0));
  }

  open(text) {
    this.#field.value = text;
    this.#draw();
  }

  // Types over the whole text, so that it can be undone.
  replace(text) {
    this.#field.focus();
    this.#field.select();
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.goTo(1, 1);
  }

  mark(problems) {
    for (const line of this.#lines.querySelectorAll(".bad, .warning")) line.className = "";
    for (const problem of problems) this.#lines.children[problem.line - 1]?.classList.add(problem.warning ? "warning" : "bad");
  }

  goTo(line, column) {
    const before = this.#drawn.slice(0, Math.max(line - 1, 0)).reduce((sum, text) => sum + text.length + 1, 0);
    const at = before + Math.max(column - 1, 0);
    this.#field.setSelectionRange(at, at);
    this.#field.focus({ preventScroll: true });
    this.#lines.children[Math.max(line - 1, 0)]?.scrollIntoView({ block: "center", inline: "start" });
  }

  rewind() {
    this.#scroller.scrollTo(0, 0);
  }

  // Only the lines between the unchanged head and tail are made again.
  #draw() {
    const [before, now] = [this.#drawn, this.#field.value.split("\n")];
    const shared = Math.min(before.length, now.length);
    let [head, tail] = [0, 0];
    while (head < shared && before[head] === now[head]) head++;
    while (head + tail < shared && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
    for (const line of [...this.#lines.children].slice(head, before.length - tail)) line.remove();
    const fresh = document.createDocumentFragment();
    for (const text of now.slice(head, now.length - tail)) fresh.append(colour(text));
    this.#lines.insertBefore(fresh, this.#lines.children[head] ?? null);
    this.#drawn = now;
  }

  // Shift+Tab still leaves the field.
  #tab(event) {
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (event.key !== "Tab" || modified || this.#field.selectionStart !== this.#field.selectionEnd) return;
    event.preventDefault();
    document.execCommand("insertText", false, "  ");
  }

  #keepIndent(event) {
    if (event.inputType !== "insertLineBreak") return;
    const before = this.#field.value.slice(0, this.#field.selectionStart);
    event.preventDefault();
    document.execCommand("insertText", false, "\n" + before.slice(before.lastIndexOf("\n") + 1).match(/^ */)[0]);
  }
}
