// Saving, and asking for a file's name.

import { call, inTurn } from "../core/connection.js";
import { download, find, part } from "../core/dom.js";
import { app } from "../core/store.js";
import { request, sendTyped } from "../editing/actions.js";

const dialog = find("saving", HTMLDialogElement);
const box = find("file-name", HTMLInputElement);

export function listenToSaving() {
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
}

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
  download(`${stem().replace(/.*\//, "")}.yaml`, app.typed?.text ?? app.state?.text ?? "");
}

/** The file's name without its ending, or one made from the title. */
export function stem() {
  const words = app.puzzle?.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return app.state?.name?.replace(/\.\w+$/, "") ?? words?.join("-").slice(0, 60) ?? "puzzle";
}
