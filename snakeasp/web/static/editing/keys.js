// The keyboard. All that the pointer can do on the board, the keys can too.

import { DIRECTIONS, middleOf, moved, spotAt } from "../core/cells.js";
import { inTurn } from "../core/connection.js";
import { focusBoard, part } from "../core/dom.js";
import { app } from "../core/store.js";
import * as editor from "./editor.js";

const PAUSE_MILLISECONDS = 1400;
const TEXT_BOX = "input:not([type]), textarea";

/** @type {Record<string, string>} The corners of a number pad. */
const DIAGONALS = { Home: "up_left", PageUp: "up_right", End: "down_left", PageDown: "down_right" };

let pause = 0;

/**
 * From the keyboard or the pad. The pause that ends a number is timed before the key waits its turn.
 * @param {number | "Backspace"} key
 */
export function typeKey(key) {
  focusBoard(); // or the Enter after it would press the button that was clicked last
  clearTimeout(pause);
  pause = setTimeout(() => inTurn(editor.endNumber), PAUSE_MILLISECONDS);
  inTurn(() => (key === "Backspace" ? editor.erase(true) : editor.typeDigit(key)));
}

/** @param {{save: () => unknown, addRule: () => unknown}} commands */
export function listenToKeys(commands) {
  let isDragging = false;
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const action = event.ctrlKey || event.metaKey ? shortcut(event) : plainKey(event);
    if (action === null) return;
    event.preventDefault();
    if (typeof action === "function") inTurn(action);
    else typeKey(action);
  });
  document.addEventListener("keyup", (event) => {
    if (event.key === "Shift" && isDragging) inTurn(() => editor.drop());
    isDragging &&= event.key !== "Shift";
  });

  /** @param {KeyboardEvent} event */
  function shortcut({ key, shiftKey, target }) {
    const letter = key.toLowerCase();
    const isInForm = target instanceof HTMLInputElement && target.matches(TEXT_BOX);
    if (letter === "s") {
      if (isInForm) part("board").focus(); // to save what it holds too
      return commands.save;
    }
    if (isInForm || !["y", "z"].includes(letter)) return null;
    return () => editor.undoOrRedo(letter === "y" || shiftKey ? "redo" : "undo");
  }

  /** @param {KeyboardEvent} event */
  function plainKey({ key, shiftKey, target }) {
    if (!(target instanceof Element) || target.matches(TEXT_BOX)) return null;
    if (target.matches("select") && !/^(\d|\?|Delete|Backspace)$/.test(key)) return null;
    const isOnBoard = target === part("board") || target === document.body;
    const step =
      DIRECTIONS[(isOnBoard && DIAGONALS[key]) || key.replace("Arrow", "").toLowerCase()];
    const digit = /^[0-9a-z]$/i.test(key) ? parseInt(key, 36) : NaN;
    if (step) {
      const starts = shiftKey && !isDragging;
      isDragging ||= shiftKey;
      return () => go(step, shiftKey, starts);
    }
    if (digit < 10 || app.puzzle?.digits.includes(digit)) return digit;
    if (key === "Backspace") return key;
    if (key === "?") return editor.typeAny;
    if (key === "/") return commands.addRule;
    if (key === "Escape") return () => editor.escape();
    if (key === "Delete") return () => editor.erase();
    if (key === " " && isOnBoard) return () => tap(shiftKey);
    if (key === "Enter" && isOnBoard) return editor.confirm;
    return null;
  }
}

/** @type {(step: number[], drags: boolean, starts: boolean) => void} */
function go(step, drags, starts) {
  const [here, there] = [nearCursor(), nearCursor(step)];
  focusBoard();
  if (starts && here && app.editor.cursor) editor.grab(here);
  if (there) (drags && app.editor.drag ? editor.dragTo : editor.stepTo)(there);
}

/** Without a cursor, the keys start at the first cell. */
function nearCursor(step = [0, 0]) {
  const { cursor } = app.editor;
  return spotAt(middleOf([cursor ? moved(cursor, step) : (app.puzzle?.cells[0] ?? "r1c1")]));
}

function tap(adds = false) {
  const spot = nearCursor();
  return spot && app.editor.cursor && editor.click(spot, adds);
}
