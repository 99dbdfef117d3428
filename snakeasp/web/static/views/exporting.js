// Exports: a file to download, or a link to copy.

import { inTurn, news } from "../core/connection.js";
import { download, find, h, part, patch } from "../core/dom.js";
import { app, current, update } from "../core/store.js";
import { ask, sendTyped } from "../editing/actions.js";
import { downloadYaml, saveAs, stem } from "./saving.js";

/** @type {Record<string, [string, string]>} */
const FORMATS = {
  sudokupad: ["SudokuPad link", "to play, with the rules and the solution"],
  fpuzzles: ["f-puzzles link", "to edit there"],
  svg: ["SVG picture", "sharp at any size"],
  png: ["PNG picture", "for a post"],
};

const dialog = find("exporting", HTMLDialogElement);
/** @type {string | undefined} */
let exportedVersion;

/** @param {string} kind */
function exportAs(kind) {
  inTurn(async () => {
    await sendTyped();
    exportedVersion = app.state?.version;
    update({ reply: null });
  });
  return ask({ kind });
}

/** A new title or author outdates no answer of the solver, but it does outdate an export. */
function currentExport() {
  return exportedVersion === app.state?.version ? current(app.reply) : null;
}

export function listenToExports() {
  /** @type {(title: string, about: string, onclick: () => unknown) => HTMLElement} */
  const entry = (title, about, onclick) =>
    h("button.entry", { onclick }, h("b", {}, title), h("span", {}, about));
  patch(
    part("formats"),
    Object.entries(FORMATS).map(([kind, texts]) => entry(...texts, () => exportAs(kind))),
    entry("YAML file", "as it stands, to download", downloadYaml),
    entry("Save as…", "under another name in this folder", () => {
      dialog.close();
      saveAs();
    }),
  );
  news.addEventListener("reply", () => {
    const reply = currentExport();
    if (!reply?.file) return;
    const bytes = Uint8Array.from(atob(reply.file), (letter) => letter.charCodeAt(0));
    download(`${stem().replace(/.*\//, "")}.${reply.kind}`, bytes);
  });
}

export function openExports() {
  dialog.showModal();
}

export function showExport() {
  const reply = currentExport();
  if (!reply || !(reply.kind in FORMATS)) return patch(part("exported"));
  const { link, isRunning, problems, notes = [] } = reply;
  patch(
    part("exported"),
    isRunning && h("p.said", {}, h("span.spinner"), "Working…"),
    link &&
      h(
        "div.link",
        {},
        h("input", { value: link, readonly: true, "aria-label": "The link" }),
        h("button.primary", { onclick: () => navigator.clipboard.writeText(link) }, "Copy"),
        h("a", { href: link, target: "_blank", rel: "noreferrer" }, "Open"),
      ),
    problems.map(({ text }) => h("p.fault", {}, text)),
    notes.map((note) => h("p.note", {}, note)),
  );
}
