// The bar at the top: the file's name, whether it is saved, and the buttons for the whole of it.

import { inTurn } from "../core/connection.js";
import { find, h, icon, part, patch } from "../core/dom.js";
import { app, update } from "../core/store.js";
import { undoOrRedo } from "../editing/actions.js";
import { openOpening } from "./opening.js";
import { openPicker } from "./rule_picker.js";
import { save } from "./saving.js";

export function listenToToolbar() {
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
    const close = { "aria-label": "Close", onclick: () => dialog.close() };
    dialog.querySelector("header")?.append(h("button.quiet", close, icon("cross")));
  }
  addEventListener("beforeunload", (event) => {
    if (app.typed || (app.state?.hasWork && app.state.warnings.length)) event.preventDefault();
  });
}

export function showToolbar() {
  const { state } = app;
  const isOpen = app.connection === "open";
  const isSaved = Boolean(state?.isSaved && !app.typed);
  const title = app.puzzle?.title || state?.name || "Untitled";
  const isWorked = state?.hasWork || app.typed;
  document.title = `${isWorked ? "• " : ""}${title} – snakeasp`;
  patch(part("title"), title);
  patch(part("file"), state?.name !== title && state?.name);
  patch(part("saved"), isSaved ? "Saved" : isWorked ? "Not saved" : "");
  part("saved").toggleAttribute("data-saved", isSaved);
  part("shows-answers").setAttribute("aria-pressed", String(app.showsAnswers));
  const canBeUsed = {
    open: true,
    undo: state?.canUndo || app.typed,
    redo: state?.canRedo,
    save: !isSaved,
    "add-rule": state?.puzzle,
  };
  for (const [id, isUsable] of Object.entries(canBeUsed)) {
    find(id, HTMLButtonElement).disabled = !(isOpen && isUsable);
  }
}
