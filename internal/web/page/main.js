// Loads the program, and joins it to the pane.
import { download } from "./download.js";
import { Drafts } from "./drafts.js";
import { Pane } from "./pane.js";

const [frame, cover, progress, notice, again] = ["game", "cover", "progress", "notice", "again"].map((id) => document.getElementById(id));
const drafts = new Drafts();
const pane = new Pane(drafts);
let running = "";

function fail(message) {
  if (!again.hidden) return;
  notice.textContent = message[0].toUpperCase() + message.slice(1);
  notice.className = "bad";
  progress.hidden = true;
  cover.hidden = again.hidden = false;
}

// The address follows the tabs, so that it can be passed on.
function follow(scenario) {
  if (running && scenario !== running) {
    const address = new URL(location);
    address.searchParams.set("scenario", scenario);
    address.searchParams.delete("select");
    address.searchParams.delete("agents");
    history.replaceState(null, "", address);
  }
  running = scenario;
}

function reveal() {
  cover.hidden = true;
  const canvas = frame.contentDocument.querySelector("canvas");
  // A frame does not take the keys by itself, nor hear of the pointer once it has left.
  canvas.focus();
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("mouseleave", () => canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: -1, clientY: -1 })));
}

// These are what wasm/main.go calls.
window.limbic = {
  query: location.search,
  fail,
  connect: (save) => drafts.connect(save),
  rewrite: (path, text) => pane.rewrite(path, text),
  show(json) {
    const state = JSON.parse(json);
    follow(state.scenario);
    pane.show(state);
    if (!cover.hidden) reveal();
  },
};

try {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("This browser has no WebGL 2, which Limbic draws with.");
  const framed = new Promise((done) => frame.addEventListener("load", done, { once: true }));
  frame.src = "game.html";
  const program = await download("limbic.wasm.gz", (got, whole) => {
    if (got <= whole) progress.value = got / whole;
    notice.textContent = `Loading… ${(got / 1e6).toFixed(1)} MB`;
  });
  progress.removeAttribute("value");
  notice.textContent = "Waking the minds…";
  await framed;
  await frame.contentWindow.play(program);
  fail("Limbic has stopped. The browser's console may say why.");
} catch (error) {
  fail(error.message);
}
