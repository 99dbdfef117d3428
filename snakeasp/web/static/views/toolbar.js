// The bar at the top: the file's name, whether it is saved, and the buttons for the whole of it.

import { inTurn } from "../core/connection.js";
import { find, h, icon, part, patch } from "../core/dom.js";
import { app, show, update } from "../core/store.js";
import { undoOrRedo } from "../editing/editor.js";
import { unsentBox } from "./controls.js";
import { openOpening } from "./opening.js";
import { openPicker } from "./rule_picker.js";
import { save } from "./saving.js";

/** @type {Record<string, () => unknown>} */
const actions = {
  open: openOpening,
  undo: () => undoOrRedo("undo"),
  redo: () => undoOrRedo("redo"),
  export: () => find("exporting", HTMLDialogElement).showModal(),
  save,
  "add-rule": openPicker,
  "shows-answers": () => update({ showsAnswers: !app.showsAnswers }),
};
for (const [id, action] of Object.entries(actions)) {
  part(id).addEventListener("click", () => inTurn(action));
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => update());
  const close = { "aria-label": "Close", onclick: () => dialog.close() };
  dialog.querySelector("header")?.append(h("button.quiet", close, icon("cross")));
}
part("inspector").addEventListener("input", (event) => event instanceof InputEvent && update());
const sendForm = () => unsentBox()?.dispatchEvent(new Event("change"));
document.addEventListener("visibilitychange", sendForm);
addEventListener("beforeunload", (event) => {
  sendForm();
  const isOnlyHere = app.typed || app.editor.sketch?.groups.length;
  if (isOnlyHere || (app.state?.hasWork && app.state.warnings.length)) event.preventDefault();
});

show(() => {
  const { state } = app;
  const isOpen = app.connection === "open";
  const { sketch, dropped } = app.editor;
  const isUnsent = app.typed || unsentBox() || sketch?.groups.length;
  const isSaved = Boolean(state?.isSaved && !isUnsent);
  const title = app.puzzle?.title || state?.name || "Untitled";
  const isWorked = state?.hasWork || isUnsent;
  document.title = `${isWorked ? "• " : ""}${title} – snakeasp`;
  patch(part("title"), title);
  patch(part("file"), state?.name !== title && state?.name);
  patch(part("saved"), isSaved ? "Saved" : isWorked ? "Not saved" : "");
  part("saved").toggleAttribute("data-saved", isSaved);
  part("shows-answers").setAttribute("aria-pressed", String(app.showsAnswers));
  const canBeUsed = {
    open: true,
    undo: state?.canUndo || app.typed || sketch || dropped,
    redo: state?.canRedo && !sketch,
    save: !isSaved,
    "add-rule": state?.puzzle,
  };
  for (const [id, isUsable] of Object.entries(canBeUsed)) {
    find(id, HTMLButtonElement).disabled = !(isOpen && isUsable);
  }
});
