// Exports: a file to download, or a link to copy.

import { news } from "../core/connection.js";
import { download, find, h, part, patch } from "../core/dom.js";
import { app, current } from "../core/store.js";
import { ask } from "../editing/actions.js";
import { downloadYaml, saveAs, stem } from "./saving.js";

/** @type {Record<string, [string, string]>} */
const FORMATS = {
  sudokupad: ["SudokuPad link", "to play, with the rules and the solution"],
  fpuzzles: ["f-puzzles link", "to edit there"],
  svg: ["SVG picture", "sharp at any size"],
  png: ["PNG picture", "for a post"],
};

const dialog = find("exporting", HTMLDialogElement);

export function listenToExports() {
  /** @type {(title: string, about: string, onclick: () => unknown) => HTMLElement} */
  const entry = (title, about, onclick) =>
    h("button.entry", { onclick }, h("b", {}, title), h("span", {}, about));
  patch(
    part("formats"),
    Object.entries(FORMATS).map(([kind, texts]) => entry(...texts, () => ask({ kind }))),
    entry("YAML file", "as it stands, to download", downloadYaml),
    entry("Save as…", "under another name in this folder", () => {
      dialog.close();
      saveAs();
    }),
  );
  news.addEventListener("reply", () => {
    const reply = current(app.reply);
    if (!reply?.file) return;
    const bytes = Uint8Array.from(atob(reply.file), (letter) => letter.charCodeAt(0));
    download(`${stem().replace(/.*\//, "")}.${reply.kind}`, bytes);
  });
}

export function openExports() {
  dialog.showModal();
}

export function showExport() {
  const reply = current(app.reply);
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
