// What lies between the game and the pane: a grip that resizes the pane, and a button that folds it away.
import { element } from "./dom.js";
import { Shelf } from "./shelf.js";

/** In a page narrower than this the game needs the room more, so the pane starts folded. */
const narrowestPage = 1200;
/** How far an arrow key moves the grip, in pixels. */
const keySteps = new Map([["ArrowLeft", 24], ["ArrowRight", -24]]);

export function showDivider() {
  const pane = element("pane", HTMLElement);
  const grip = element("grip", HTMLDivElement);
  const fold = element("fold", HTMLButtonElement);
  const settings = new Shelf("limbic/2/settings/");

  /** @param {boolean} shown */
  function unfold(shown) {
    pane.hidden = grip.hidden = !shown;
    fold.ariaExpanded = String(shown);
    describe();
  }

  /** @param {number} width which style.css keeps within bounds */
  function resize(width) {
    pane.style.width = `${Math.max(width, 0)}px`;
    settings.set("pane-width", `${pane.offsetWidth}px`);
    describe();
  }

  function describe() {
    grip.ariaValueNow = String(Math.round((100 * pane.offsetWidth) / innerWidth));
  }

  let heldFrom = { x: 0, width: 0 };
  grip.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    heldFrom = { x: event.clientX, width: pane.offsetWidth };
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", (event) => {
    if (grip.hasPointerCapture(event.pointerId)) resize(heldFrom.width + heldFrom.x - event.clientX);
  });
  grip.addEventListener("keydown", (event) => {
    const step = keySteps.get(event.key);
    if (step) resize(pane.offsetWidth + step);
  });
  fold.addEventListener("click", () => unfold(Boolean(pane.hidden)));

  pane.style.width = settings.get("pane-width") ?? "";
  element("divider", HTMLDivElement).hidden = false;
  unfold(innerWidth >= narrowestPage);
}
