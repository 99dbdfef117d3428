// Saving, and exports: a file to download, or a link to copy.

import { call, inTurn, news } from "../core/connection.js";
import { find, h, part, patch } from "../core/dom.js";
import { app, current, show, update } from "../core/store.js";
import { ask, request, sendTyped } from "../editing/actions.js";
import { entry } from "./controls.js";

const dialog = find("saving", HTMLDialogElement);
const box = find("file-name", HTMLInputElement);

part("saving-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = box.value.trim();
  const name = /\.ya?ml$/i.test(typed) ? typed : `${typed}.yaml`;
  inTurn(async () => {
    await sendTyped();
    const { refused = "" } = await call({ do: "save", name });
    part("saving-fault").textContent = refused;
    if (!refused) dialog.close();
  });
});

export async function save() {
  if (app.state?.name) await request({ do: "save", name: null });
  else saveAs();
}

export function saveAs() {
  box.value = `${stem()}${app.state?.name ? "-copy" : ""}.yaml`;
  part("saving-fault").textContent = "";
  dialog.showModal();
  box.setSelectionRange(0, box.value.length - ".yaml".length);
}

/** This needs no server. */
export function downloadYaml() {
  download("yaml", app.typed?.text ?? app.state?.text ?? "");
}

/** @type {(ending: string, content: BlobPart) => void} */
function download(ending, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: `${stem().replace(/.*\//, "")}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file's name without its ending, or one made from the title. */
function stem() {
  const words = app.puzzle?.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return app.state?.name?.replace(/\.\w+$/, "") ?? words?.join("-").slice(0, 60) ?? "puzzle";
}

/** @type {Record<string, [string, string]>} */
const FORMATS = {
  sudokupad: ["SudokuPad link", "to play, with the rules and the solution"],
  fpuzzles: ["f-puzzles link", "to edit there"],
  svg: ["SVG picture", "sharp at any size"],
  png: ["PNG picture", "for a post"],
};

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

const saveCopy = () => {
  find("exporting", HTMLDialogElement).close();
  saveAs();
};
patch(
  part("formats"),
  Object.entries(FORMATS).map(([kind, texts]) =>
    entry(...texts, { onclick: () => exportAs(kind) }),
  ),
  entry("YAML file", "as it stands, to download", { onclick: downloadYaml }),
  entry("Save as…", "under another name in this folder", { onclick: saveCopy }),
);
news.addEventListener("reply", () => {
  const reply = currentExport();
  if (!reply?.file) return;
  const bytes = Uint8Array.from(atob(reply.file), (letter) => letter.charCodeAt(0));
  download(reply.kind, bytes);
});

show(() => {
  const reply = currentExport();
  if (!reply || !(reply.kind in FORMATS)) return patch(part("exported"));
  const { link, isRunning, problems, notes = [] } = reply;
  patch(
    part("exported"),
    isRunning && h("p.said.row", {}, h("span.spinner"), "Working…"),
    link &&
      h(
        "div.row",
        {},
        h("input.fill", { value: link, readonly: true, "aria-label": "The link" }),
        h("button.primary", { onclick: () => navigator.clipboard.writeText(link) }, "Copy"),
        h("a", { href: link, target: "_blank", rel: "noreferrer" }, "Open"),
      ),
    problems.map(({ text }) => h("p.fault", {}, text)),
    notes.map((note) => h("p.note", {}, note)),
  );
});
