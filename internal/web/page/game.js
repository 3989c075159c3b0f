// The frame that the program runs in, and the cover that lies over it while it loads or once it has failed.
import { element } from "./dom.js";
import { download } from "./download.js";

/** @import { GameWindow } from "./program.d.ts" */

const frame = element("game", HTMLIFrameElement);
const cover = element("cover", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const notice = element("notice", HTMLParagraphElement);
const again = element("again", HTMLAnchorElement);

/** Loads the program, and runs it until it stops. */
export async function play() {
  if (location.protocol === "file:") throw new Error("Browsers run Limbic only from a web server, not from a folder.");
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
  // The program must belong to the frame, so that its canvas and keys do.
  const inside = /** @type {GameWindow} */ (frame.contentWindow);
  const go = new inside.Go();
  const { instance } = await inside.WebAssembly.instantiate(program, go.importObject);
  await go.run(instance);
}

export function uncover() {
  cover.hidden = true;
  const canvas = frame.contentDocument?.querySelector("canvas");
  if (!canvas) return;
  // A frame does not get the keyboard focus by itself, and gets no events once the pointer has left it.
  canvas.focus();
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("mouseleave", () => canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: -1, clientY: -1 })));
}

/**
 * Shows the first failure, which is the cause of any later one.
 * @param {string} message
 */
export function fail(message) {
  if (!again.hidden) return;
  notice.textContent = message.charAt(0).toUpperCase() + message.slice(1);
  notice.className = "bad";
  progress.hidden = true;
  cover.hidden = again.hidden = false;
}
