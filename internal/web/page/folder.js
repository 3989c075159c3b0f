import { element } from "./dom.js";
import { base64Of, bytesOf, offer } from "./transfer.js";

/** @import { Desk } from "./desk.js" */
/** @import { Drafts } from "./drafts.js" */

/**
 * Sets up the buttons that are about a whole scenario: to add a file, and to download or open a zip.
 * @param {Desk} desk
 * @param {Drafts} drafts
 * @param {{scenario(): string, open(path: string): void, refresh(): void, refuse(words: string): void}} pane
 */
export function connectFolder(desk, drafts, pane) {
  const naming = element("naming", HTMLDialogElement);
  const name = element("name", HTMLInputElement);
  const chooser = element("zip-file", HTMLInputElement);

  element("add", HTMLButtonElement).addEventListener("click", () => {
    name.value = "";
    naming.showModal();
  });
  element("cancel", HTMLButtonElement).addEventListener("click", () => naming.close());
  name.addEventListener("input", () => name.setCustomValidity(""));
  naming.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      addFile();
    } catch (error) {
      name.setCustomValidity(wordsOf(error));
      name.reportValidity();
    }
  });
  naming.addEventListener("close", () => name.setCustomValidity(""));

  element("pack", HTMLButtonElement).addEventListener("click", () => {
    offer(`${pane.scenario()}.zip`, bytesOf(desk.ask("pack", { scenario: pane.scenario() })));
  });

  element("unpack", HTMLButtonElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const zip = chooser.files?.[0];
    if (zip) openZip(zip).catch((error) => pane.refuse(`${zip.name} is not opened: ${wordsOf(error)}.`));
    chooser.value = ""; // so that the same file can be chosen again
  });

  function addFile() {
    const { path, main, mainText } = desk.ask("add", { scenario: pane.scenario(), file: name.value });
    if (drafts.text(path) === "") drafts.save(path, "# This file takes the same keys as scenario.yaml, such as agents: and rules:\n");
    // Saving would run whatever else has been typed there.
    if (drafts.isUnsaved(main)) drafts.type(main, mainText);
    else drafts.save(main, mainText);
    naming.close();
    pane.open(path);
  }

  /** @param {File} zip */
  async function openZip(zip) {
    const unpacked = desk.ask("unpack", { scenario: pane.scenario(), zip: await base64Of(zip) });
    const hasOwn = drafts.paths().some((path) => path.startsWith(unpacked.folder));
    if (hasOwn && !confirm(`Open ${zip.name} in place of your own world, at ${unpacked.query}? Its files will be lost, unless you have downloaded them.`)) return;
    drafts.replaceFolder(unpacked);
    location.assign(unpacked.query);
    // The visitor may choose to stay, for the sake of the run.
    drafts.deliver();
    pane.refresh();
  }
}

/** @param {unknown} error */
function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}
