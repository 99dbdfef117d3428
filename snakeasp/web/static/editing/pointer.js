// The mouse, a finger or a pen on the board.

import { spotAt } from "../core/cells.js";
import { inTurn } from "../core/connection.js";
import { find, focusBoard, part } from "../core/dom.js";
import { click, dragTo, drop, grab } from "./editor.js";

// In cells. A press that moves less than this is a click.
const SLACK = 0.4;

export function listenToPointer() {
  const board = part("board");
  /** @type {{id: number, spot: Spot, adds: boolean, isDrag: boolean} | null} */
  let press = null;
  board.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event);
    focusBoard(); // which ends any edit in a form, before the choice changes
    if (event.button || !event.isPrimary || !spot) return;
    board.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, spot, adds: event.shiftKey, isDrag: false };
  });
  board.addEventListener("mousedown", (event) => event.defaultPrevented && (press = null));
  board.addEventListener("pointermove", move);
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    move(event);
    const { spot, adds, isDrag } = press;
    inTurn(() => (isDrag ? drop() : click(spot, adds)));
    press = null;
  });
  board.addEventListener("pointercancel", () => {
    inTurn(() => drop(false));
    press = null;
  });
  ignoreStrayClicks();

  /** @param {PointerEvent} event */
  function move(event) {
    const to = spotOf(event);
    if (event.pointerId !== press?.id || !to) return;
    const { spot, adds, isDrag } = press;
    if (!isDrag && Math.hypot(to.x - spot.x, to.y - spot.y) < SLACK) return;
    if (!isDrag) inTurn(() => grab(spot, adds));
    press.isDrag = true;
    inTurn(() => dragTo(to));
  }
}

/** @param {PointerEvent} event */
function spotOf({ clientX, clientY }) {
  const toCells = find("marks", SVGSVGElement).getScreenCTM()?.inverse();
  return spotAt(new DOMPoint(clientX, clientY).matrixTransform(toCells));
}

/** The second half of a double click is not meant for what the first half has put in its place. */
function ignoreStrayClicks() {
  let [first, isStray] = [{ label: "", x: 0, y: 0, timeStamp: 0 }, false];
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const { type, target, detail, x, y, timeStamp } = event;
    if (type === "mousedown" && target instanceof Element) {
      const control = target.closest("#board, button");
      const label = control?.id || (control?.closest("li, .banner") ?? control)?.textContent || "";
      // Firefox does not always count the click that follows a dialog as a second one.
      const isSecond = detail > 1 || (label === "board" && timeStamp - first.timeStamp < 1000);
      // A touch screen also counts two quick taps on neighbouring keys as a double one.
      isStray = isSecond && label !== first.label && Math.hypot(x - first.x, y - first.y) < 12;
      if (!isStray) first = { label, x, y, timeStamp };
    }
    if (!isStray || !detail) return;
    event.preventDefault();
    if (type === "click") event.stopPropagation();
  };
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
