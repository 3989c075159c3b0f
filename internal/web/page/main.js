// Joins the program to the drafts and the pane.
import { Desk } from "./desk.js";
import { showDivider } from "./divider.js";
import { element } from "./dom.js";
import { Drafts } from "./drafts.js";
import { fail, play, uncover } from "./game.js";
import { Pane } from "./pane.js";

/** @import { PaneState } from "./program.d.ts" */

/** @type {Drafts} made when the program connects, which is the first thing that it does */
let drafts;
/** @type {Desk} */
let desk;
/** @type {Pane | undefined} */
let pane;
let query = "";
let runUnsaved = false;

window.limbic = {
  query: location.search,
  connect(program) {
    drafts = new Drafts(program);
    desk = new Desk(program, drafts);
    addEventListener("storage", catchUp);
    // A page that the Back button restores has missed the storage events in between.
    addEventListener("pageshow", catchUp);
    addEventListener("beforeunload", (event) => {
      if (runUnsaved || !drafts.stored) event.preventDefault();
    });
  },
  lastGood: (scenario) => drafts.lastGood(scenario),
  show: (json) => show(JSON.parse(json)),
  rewrite(path, text) {
    if (drafts.isUnsaved(path)) return false;
    drafts.save(path, text);
    pane?.refresh();
    return true;
  },
  edit(path, line) {
    if (!pane?.has(path)) return false;
    if (element("pane", HTMLElement).hidden) element("fold", HTMLButtonElement).click();
    pane.goTo({ file: path, line, column: 1, message: "", warning: false });
    return true;
  },
  unsaved(unsaved) {
    runUnsaved = unsaved;
  },
  fail,
};

/** Takes in what other tabs have typed and saved. */
function catchUp() {
  drafts.deliver();
  pane?.refresh();
}

/** @param {PaneState} state */
function show(state) {
  drafts.noteRunning(state);
  if (!pane) {
    showDivider();
    pane = new Pane(drafts, desk, state);
    showNotes(state.notes ?? []);
    uncover();
  } else {
    pane.show(state);
  }
  if (query !== "" && query !== state.query) {
    // The address follows the tabs and the seed, so that it can be passed on.
    history.replaceState(null, "", state.query);
    showNotes([]);
  }
  query = state.query;
  element("own", HTMLAnchorElement).hidden = state.scenario === "blank";
}

/** @param {string[]} notes on what was wrong with the address */
function showNotes(notes) {
  element("notes", HTMLDivElement).hidden = notes.length === 0;
  element("notes-text", HTMLParagraphElement).textContent = notes.join("\n");
}

element("dismiss", HTMLButtonElement).addEventListener("click", () => showNotes([]));
play().then(() => fail("Limbic has stopped. The browser's console may say why."), (error) => fail(error.message));
