// The keyboard. All that the pointer can do on the board, the keys can too.

import { DIRECTIONS, moved, placeOf } from "../core/cells.js";
import { inTurn } from "../core/connection.js";
import { focusBoard, part } from "../core/dom.js";
import { app, update } from "../core/store.js";
import { undoOrRedo } from "./actions.js";
import { chooseAt, drag, press, release } from "./gestures.js";
import { endField } from "./placing.js";
import { erase, forgetNumber, typeAny, typeDigit } from "./typing.js";

/** @param {{save: () => unknown, addRule: () => unknown}} commands */
export function listenToKeys(commands) {
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const action = event.ctrlKey || event.metaKey ? shortcut(event) : plainKey(event);
    if (!action) return;
    event.preventDefault();
    inTurn(action);
  });
  document.addEventListener("keyup", (event) => {
    if (event.key === "Shift" && isDragging) inTurn(() => release());
    isDragging &&= event.key !== "Shift";
  });

  /** @param {KeyboardEvent} event */
  function shortcut({ key, shiftKey, target }) {
    const letter = key.toLowerCase();
    if (letter === "s") {
      if (target instanceof HTMLInputElement) part("board").focus(); // to save what it holds too
      return commands.save;
    }
    if (target instanceof HTMLInputElement || !["y", "z"].includes(letter)) return null;
    return () => undoOrRedo(letter === "y" || shiftKey ? "redo" : "undo");
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | null}
   */
  function plainKey({ key, shiftKey, target }) {
    if (!(target instanceof Element) || target.matches("input, textarea, select")) return null;
    const step = DIRECTIONS[key.replace("Arrow", "").toLowerCase()];
    const isOnBoard = target === part("board") || target === document.body;
    if (step) {
      const starts = shiftKey && !isDragging;
      isDragging ||= shiftKey;
      return () => go(step, shiftKey, starts);
    }
    if (/^[0-9]$/.test(key)) return () => typeDigit(Number(key));
    if (/^[a-z]$/i.test(key) && app.puzzle?.digits.includes(parseInt(key, 36))) {
      return () => typeDigit(parseInt(key, 36));
    }
    if (key === "?") return typeAny;
    if (key === "/") return commands.addRule;
    if (key === "Escape") return escape;
    if (key === "Backspace" || key === "Delete") return () => erase(key === "Backspace");
    if (key === " " && isOnBoard) return tap;
    if (key === "Enter" && isOnBoard) return enter;
    return null;
  }
}

let isDragging = false;

/**
 * @param {[number, number]} step
 * @param {boolean} drags
 * @param {boolean} starts
 */
async function go(step, drags, starts) {
  const { cursor, puzzle } = app;
  if (!puzzle) return;
  focusBoard();
  const cell = cursor ? moved(cursor, step) : puzzle.cells[0];
  const [row, column] = placeOf(cell);
  if (starts && cursor) await press({ cell: cursor });
  if (row < 0 || column < 0 || row > puzzle.rows + 1 || column > puzzle.columns + 1) return;
  forgetNumber();
  update({ cursor: cell });
  if (drags) drag(cell);
  else if (!app.placing) chooseAt(cell);
}

async function tap() {
  if (!app.cursor) return;
  await press({ cell: app.cursor });
  await release();
}

async function enter() {
  if (app.placing?.fields.length) await endField(app.placing);
  else forgetNumber();
}

export function escape() {
  forgetNumber();
  if (app.placing) update({ placing: null });
  else update({ tool: null, chosen: null });
}
