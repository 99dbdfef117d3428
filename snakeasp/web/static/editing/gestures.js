// What pressing, dragging and letting go mean with each tool, for mouse, finger and keys alike.

import { app, cluesAt, cluesOf, ruleNamed, tell, update } from "../core/store.js";
import { amend, remove } from "./actions.js";
import { aimed, fieldsToMark, isSeveral, valueAt } from "./fields.js";
import { begin, endField, endRun, isEnough, isFull, mark } from "./placing.js";
import { forgetNumber } from "./typing.js";

/** @import {Placing} from "../core/types.js" */
/** @typedef {{cell: string, edge?: string[], corner?: string[]}} Spot With the cells it is near. */

/** @type {{spot: Spot, reached: string, isFresh: boolean, isOnLast: boolean} | null} */
let held = null;

/** @param {Spot} spot */
export async function press(spot) {
  if (!app.state?.puzzle) return tell("Mend the YAML first.", true);
  const { cell } = spot;
  const rule = ruleNamed(app.tool);
  forgetNumber();
  update({ cursor: cell });
  if (app.placing && !app.placing.fields.length) update({ placing: null });
  const isFresh = !app.placing;
  const placing = app.placing ?? (rule && fieldsToMark(rule).length ? begin(rule) : null);
  held = { spot, reached: cell, isFresh, isOnLast: placing?.cells.at(-1) === cell };
  if (!placing) return chooseAt(cell);
  if (isFresh) update({ chosen: null });
  const [field, next] = placing.fields;
  if (next && !valueAt(field, cell) && valueAt(next, cell) && isEnough(placing)) {
    await endField(placing);
  }
  if (!held.isOnLast) mark(placing, cell);
}

/** @param {string} cell */
export function drag(cell) {
  if (!held || cell === held.reached) return;
  Object.assign(held, { reached: cell, isFresh: false, isOnLast: false });
  update({ cursor: cell });
  const { placing } = app;
  if (!placing?.fields.length) return;
  const aim = aimed(placing.rule, held.spot.cell, cell);
  const isAiming = placing.rule.fields.some((each) => each.type === "direction" && each.required);
  if (isAiming && !isSeveral(placing.fields[0])) Object.assign(placing.values, aim);
  else mark(placing, cell, true);
}

/** With `goesOn`, a drag does not end the cells. */
export async function release(goesOn = false) {
  if (!held) return;
  const { spot, reached, isFresh, isOnLast } = held;
  const { placing } = app;
  held = null;
  if (!placing?.fields.length) return reached === spot.cell ? undefined : move(spot.cell, reached);
  if (isFresh) {
    placing.cells = wholeAt(placing, spot) ?? placing.cells;
    if (await pickExisting(placing, spot.cell)) return;
  }
  const wasDragged = reached !== spot.cell && placing.cells.length > 1;
  if (isFull(placing) || isOnLast || (wasDragged && !goesOn)) await endRun(placing);
  else if (isFresh && !placing.cells.length) update({ placing: null });
  update();
}

export function letGo() {
  held = null;
}

/** @param {string} cell */
export function chooseAt(cell) {
  const clues = cluesAt(cell).filter((clue) => clue.rule !== "given");
  const chosen = clues.find((clue) => clue.rule === app.tool) ?? clues.at(0) ?? null;
  update({ chosen });
}

/**
 * One click on an edge marks its two cells, and one on a corner its four.
 * @param {Placing} placing
 * @param {Spot} spot
 */
function wholeAt({ fields: [field] }, { edge, corner }) {
  const cells = [edge, corner].find((each) => each?.length === field.min);
  const fits = field.type === "cells" && field.min === field.max;
  return fits && cells?.every((cell) => valueAt(field, cell)) ? cells : null;
}

/**
 * A click on one of the tool's own clues chooses it, or takes it away if it is a bare mark.
 * @param {Placing} placing
 * @param {string} cell
 */
async function pickExisting({ rule, cells, fields: [field] }, cell) {
  const wanted = cells.length ? cells : [cell];
  const clue = cluesOf(rule.name).find((each) =>
    field.type === "line"
      ? each.values[field.name] === valueAt(field, cell)
      : wanted.every((one) => each.cells.includes(one)),
  );
  if (!clue) return false;
  update({ placing: null, chosen: clue });
  if (rule.fields.length === 1 && !isSeveral(field)) await remove(clue);
  return true;
}

/**
 * Dragging a part of a clue that stands on a single cell moves it.
 * @param {string} from
 * @param {string} to
 */
async function move(from, to) {
  for (const clue of cluesAt(from)) {
    const field = ruleNamed(clue.rule)?.fields.find(
      (each) => !isSeveral(each) && clue.values[each.name] === from && valueAt(each, to) === to,
    );
    if (field) return void (await amend(clue, { [field.name]: to }));
  }
  chooseAt(to);
}
