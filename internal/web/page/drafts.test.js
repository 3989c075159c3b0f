import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { Drafts } from "./drafts.js";

const builtIn = { "a.yaml": "a: 0\n", "b.yaml": "b: 0\n" };

/** As in a browser, its own properties are the stored keys. */
class FakeStorage {
  static full = false;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (FakeStorage.full) throw new Error("no room");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  FakeStorage.full = false;
  Object.defineProperty(globalThis, "localStorage", { value: new FakeStorage(), configurable: true });
});

/** Gives a new tab's drafts, and the files that its program has. */
function openTab() {
  const files = { ...builtIn };
  const drafts = new Drafts({
    builtIn: (path) => builtIn[path] ?? null,
    save: (path, text) => (files[path] = text),
    attach: (path, data) => (files[path] = data),
  });
  return { drafts, files };
}

test("whatever two tabs do, each shows the last typing and runs the last save", () => {
  let seed = 1;
  const pick = (choices) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
  const paths = [...Object.keys(builtIn), "own.yaml"];
  const typed = { ...builtIn, "own.yaml": "" };
  const saved = { ...typed };
  const tabs = [openTab(), openTab()];
  for (let step = 0; step < 2000; step++) {
    const [tab, path, act] = [pick([0, 1]), pick(paths), pick(["type", "type", "save", "revert", "reload"])];
    const { drafts } = tabs[tab];
    if (act === "type") {
      typed[path] = pick([`step: ${step}\n`, "", saved[path], builtIn["a.yaml"]]);
      drafts.type(path, typed[path]);
    } else if (act === "save") {
      saved[path] = typed[path];
      drafts.save(path, drafts.text(path));
    } else if (act === "revert") {
      if (path in builtIn) typed[path] = saved[path] = builtIn[path];
      drafts.revert(path);
    } else {
      tabs[tab] = openTab();
    }
    for (const { drafts, files } of tabs) {
      drafts.deliver();
      for (const path of paths) {
        assert.deepEqual([drafts.text(path), files[path] ?? ""], [typed[path], saved[path]], `${path} after ${act} at step ${step}`);
      }
    }
  }
});

test("a save that the browser refuses runs, and is stored once there is room", () => {
  const { drafts, files } = openTab();
  drafts.type("a.yaml", "a: 1\n");
  FakeStorage.full = true;
  drafts.save("a.yaml", "a: 1\n");
  assert.deepEqual([files["a.yaml"], drafts.stored], ["a: 1\n", false]);
  assert.equal(openTab().drafts.text("a.yaml"), "a: 1\n");

  FakeStorage.full = false;
  drafts.type("b.yaml", "b: 1\n");
  assert.deepEqual([openTab().files["a.yaml"], drafts.stored], ["a: 1\n", true]);
});

test("a tab that has yet to load a save does not replace the last good edits", () => {
  const [{ drafts: first }, { drafts: second }] = [openTab(), openTab()];
  const run = { scenario: "s", files: Object.keys(builtIn) };
  first.save("a.yaml", "a: 1\n");
  first.noteRunning({ ...run, running: { "a.yaml": "a: 1\n" } });
  second.noteRunning({ ...run, running: {} });
  assert.deepEqual(JSON.parse(second.lastGood("s")), { "a.yaml": "a: 1\n" });
});

test("edits of format 1 open whole, and stay where they are until they can be moved", () => {
  const sample = JSON.parse(readFileSync(new URL("../../../testdata/format-1/browser-drafts.json", import.meta.url), "utf8"));
  Object.assign(localStorage, sample);
  for (const full of [true, false, false]) {
    FakeStorage.full = full;
    const { drafts, files } = openTab();
    for (const [key, text] of Object.entries(sample)) {
      const path = key.replace("limbic/1/", "");
      assert.deepEqual([drafts.text(path), files[path], key in localStorage], [text, text, full]);
    }
  }
});

test("drafts of format 2 open whole", () => {
  const sample = JSON.parse(readFileSync(new URL("../../../testdata/format-2/browser-drafts.json", import.meta.url), "utf8"));
  Object.assign(localStorage, sample);
  const { drafts, files } = openTab();
  const readers = {
    saved: (path) => files[path],
    attached: (path) => files[path],
    typed: (path) => drafts.text(path),
    "last-good": (scenario) => drafts.lastGood(scenario),
  };
  for (const [key, text] of Object.entries(sample)) {
    const [, shelf, name] = key.match(/^limbic\/2\/([^/]+)\/(.*)$/);
    assert.equal(readers[shelf](name), text, key);
  }
});

test("a tab of format 1 that is still open overwrites neither a save nor typing", () => {
  const { drafts } = openTab();
  drafts.save("a.yaml", "a: 1\n");
  drafts.type("b.yaml", "b: 1\n");
  Object.assign(localStorage, { "limbic/1/a.yaml": "a: old\n", "limbic/1/b.yaml": "b: old\n" });
  const next = openTab();
  assert.deepEqual([next.files["a.yaml"], next.drafts.text("a.yaml")], ["a: 1\n", "a: old\n"]);
  assert.deepEqual([next.drafts.text("b.yaml"), localStorage.getItem("limbic/1/b.yaml")], ["b: 1\n", "b: old\n"]);
});

test("a zip replaces its folder in every tab, or with no room changes nothing", () => {
  const [first, second] = [openTab(), openTab()];
  first.drafts.save("a.yaml", "kept");
  first.drafts.replaceFolder({ folder: "own/", texts: { "own/old.yaml": "old" }, attachments: { "own/old.png": "AA==" } });
  first.drafts.type("own/old.yaml", "typed");
  second.drafts.deliver();
  const before = { ...localStorage };
  const zip = { folder: "own/", texts: { "own/new.yaml": "new" }, attachments: { "own/new.png": "too long" } };

  const { setItem } = FakeStorage.prototype;
  const limit = mock.method(FakeStorage.prototype, "setItem", function (key, text) {
    if (text === "too long") throw new Error("no room");
    setItem.call(this, key, text);
  });
  assert.throws(() => first.drafts.replaceFolder(zip), /no room/);
  assert.deepEqual({ ...localStorage }, before);
  assert.ok(first.drafts.stored);

  limit.mock.restore();
  first.drafts.replaceFolder(zip);
  second.drafts.deliver();
  assert.deepEqual(second.drafts.paths(), ["a.yaml", "own/new.yaml"]);
  assert.deepEqual([second.files["own/old.png"], second.files["own/new.png"]], [null, "too long"]);
});
