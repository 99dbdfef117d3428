// The mouse, a finger or a pen on the board.

import { cellAt, moved } from "../core/cells.js";
import { inTurn } from "../core/connection.js";
import { find, focusBoard, part } from "../core/dom.js";
import { app } from "../core/store.js";
import { drag, letGo, press, release } from "./gestures.js";

/** @import {Spot} from "./gestures.js" */

// In cells, from a cell's middle. A drag enters a cell only this near, so it can cross a corner.
const CORE = 0.46;
const RIM = 0.27;

export function listenToPointer() {
  const board = part("board");
  /** @type {number | null} */
  let pointer = null;
  board.addEventListener("pointerdown", (event) => {
    const spot = spotAt(event);
    focusBoard(); // which ends any edit in a form, before the choice changes
    if (event.button || !event.isPrimary || !spot) return;
    board.setPointerCapture((pointer = event.pointerId));
    inTurn(() => press(spot));
  });
  board.addEventListener("pointermove", (event) => {
    const spot = event.pointerId === pointer ? spotAt(event) : null;
    if (spot?.isCentral) inTurn(() => drag(spot.cell));
  });
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId === pointer) inTurn(() => release(event.shiftKey));
    pointer = null;
  });
  board.addEventListener("pointercancel", () => {
    inTurn(letGo);
    pointer = null;
  });
}

/**
 * @param {PointerEvent} event
 * @returns {(Spot & {isCentral: boolean}) | null}
 */
function spotAt({ clientX, clientY }) {
  const toCells = find("marks", SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCells);
  const [row, column] = [Math.floor(y) + 1, Math.floor(x) + 1];
  const { rows = -2, columns = -2 } = app.puzzle ?? {};
  if (row < 0 || column < 0 || row > rows + 1 || column > columns + 1) return null;
  const cell = cellAt(row, column);
  const [down, right] = [y - row + 0.5, x - column + 0.5];
  const [above, beside] = [moved(cell, [Math.sign(down), 0]), moved(cell, [0, Math.sign(right)])];
  const first = cellAt(row - Number(down < 0), column - Number(right < 0));
  const [far, near] = [Math.max, Math.min].map((pick) => pick(Math.abs(down), Math.abs(right)));
  const pair = [cell, Math.abs(down) > Math.abs(right) ? above : beside];
  return {
    cell,
    isCentral: Math.hypot(down, right) < CORE,
    edge: far > RIM ? pair : undefined,
    corner:
      near > RIM / 2
        ? [first, moved(first, [0, 1]), moved(first, [1, 0]), moved(first, [1, 1])]
        : undefined,
  };
}
