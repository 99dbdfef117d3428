// The keyboard. All that the pointer can do on the board, the keys can too.

import { DIRECTIONS, moved } from "../core/cells.js";
import { inTurn } from "../core/connection.js";
import { focusBoard, part } from "../core/dom.js";
import { app } from "../core/store.js";
import * as editor from "./editor.js";
import { spotIn } from "./marks.js";

const PAUSE_MILLISECONDS = 1400;

/** @type {Record<string, string>} The corners of a number pad. */
const DIAGONALS = { Home: "up_left", PageUp: "up_right", End: "down_left", PageDown: "down_right" };

let pause = 0;

/**
 * A key of a number, from the keyboard or the pad. The pause that ends the number is timed here,
 * where a busy server cannot lengthen it.
 * @param {() => unknown} action
 */
export function typing(action) {
  clearTimeout(pause);
  pause = setTimeout(() => inTurn(editor.endNumber), PAUSE_MILLISECONDS);
  return action;
}

/** @param {{save: () => unknown, addRule: () => unknown}} commands */
export function listenToKeys(commands) {
  let isDragging = false;
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const action = event.ctrlKey || event.metaKey ? shortcut(event) : plainKey(event);
    if (!action) return;
    event.preventDefault();
    inTurn(action);
  });
  document.addEventListener("keyup", (event) => {
    if (event.key === "Shift" && isDragging) inTurn(() => editor.drop());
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
    return letter === "y" || shiftKey ? () => editor.travel("redo") : editor.undo;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | null}
   */
  function plainKey({ key, shiftKey, target }) {
    if (!(target instanceof Element) || target.matches("input, textarea, select")) return null;
    const isOnBoard = target === part("board") || target === document.body;
    const step =
      DIRECTIONS[(isOnBoard && DIAGONALS[key]) || key.replace("Arrow", "").toLowerCase()];
    const digit = /^[0-9a-z]$/i.test(key) ? parseInt(key, 36) : NaN;
    if (step) {
      const starts = shiftKey && !isDragging;
      isDragging ||= shiftKey;
      return () => go(step, shiftKey, starts);
    }
    if (digit < 10 || app.puzzle?.digits.includes(digit)) {
      return typing(() => editor.typeDigit(digit));
    }
    if (key === "?") return editor.typeAny;
    if (key === "/") return commands.addRule;
    if (key === "Escape") return editor.escape;
    if (key === "Backspace") return typing(() => editor.erase(true));
    if (key === "Delete") return () => editor.erase();
    if (key === " " && isOnBoard) return () => atCursor((spot) => editor.click(spot, shiftKey));
    if (key === "Enter" && isOnBoard) return editor.confirm;
    return null;
  }
}

/**
 * @param {[number, number]} step
 * @param {boolean} drags
 * @param {boolean} starts
 */
function go(step, drags, starts) {
  const { cursor } = app.editor;
  focusBoard();
  if (!cursor) return app.puzzle && editor.stepTo(app.puzzle.cells[0]);
  if (starts) atCursor(editor.grab);
  const spot = spotIn(moved(cursor, step));
  if (spot && drags && app.editor.drag) editor.dragTo(spot);
  else if (spot) editor.stepTo(spot.cell);
}

/** @param {(spot: import("../core/types.js").Spot) => unknown} action */
function atCursor(action) {
  const spot = app.editor.cursor && spotIn(app.editor.cursor);
  return spot && action(spot);
}
