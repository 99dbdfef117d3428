// A clue on its way into the puzzle: its fields are marked on the grid, one after another.

import { between } from "../core/cells.js";
import { app, cluesOf, tell, update } from "../core/store.js";
import { put } from "./actions.js";
import { fieldsToMark, isSeveral, isStep, obviousValues, valueAt } from "./fields.js";

/** @import {Field, Placing, Rule, Values} from "../core/types.js" */

/**
 * @param {Rule} rule
 * @param {Partial<Placing>} [start]
 */
export function begin(rule, start = {}) {
  const values = obviousValues(rule);
  /** @type {Placing} */
  const placing = { rule, index: null, values, fields: fieldsToMark(rule), cells: [], groups: [] };
  update({ placing: Object.assign(placing, start) });
  return placing;
}

/**
 * Take up a rule's tool. A rule that marks no cells is added at once.
 * @param {Rule} rule
 */
export async function takeUp(rule) {
  const marksCells = fieldsToMark(rule).length > 0;
  const chosen = marksCells ? null : (cluesOf(rule.name).at(0) ?? null);
  update({ tool: rule.name, placing: null, chosen, cursor: marksCells ? app.cursor : null });
  if (!marksCells && !chosen) await complete(begin(rule));
}

/**
 * Add a cell. With `isDragged`, going back takes the last cell away.
 * @param {Placing} placing
 * @param {string} cell
 */
export function mark(placing, cell, isDragged = false) {
  const { cells, fields } = placing;
  const [field, last] = [fields[0], cells.at(-1)];
  if (!isSeveral(field)) {
    if (valueAt(field, cell)) placing.cells = [cell];
  } else if (isDragged && last) {
    for (const next of between(last, cell, field.steps === "king" || field.steps === "loose")) {
      if (field.steps !== "any" && next === cells.at(-2)) cells.pop();
      else if (field.steps !== "any" || next === cell) extend(placing, next);
    }
  } else if (field.steps === "any" && cells.includes(cell)) {
    cells.splice(cells.indexOf(cell), 1);
  } else {
    extend(placing, cell);
  }
  update();
}

/**
 * @param {Placing} placing
 * @param {string} cell
 */
function extend(placing, cell) {
  const { cells, fields } = placing;
  const [field, last] = [fields[0], cells.at(-1)];
  const isFree = !cells.includes(cell) || (field.repeats && field.steps !== "any" && cell !== last);
  const follows = !last || isStep(field, last, cell);
  if (valueAt(field, cell) && isFree && follows && !isFull(placing)) cells.push(cell);
}

/** @param {Placing} placing */
export function isFull({ cells, fields: [field] }) {
  return cells.length === (field.type === "cells" ? field.max : isSeveral(field) ? null : 1);
}

/** @param {Placing} placing */
export function isEnough({ cells, groups, fields: [field] }) {
  const count = field.type === "groups" ? groups.length + Math.sign(cells.length) : cells.length;
  return count >= (isSeveral(field) ? (field.min ?? 1) : 1);
}

/**
 * The end of a drag, or of a run of clicks.
 * @param {Placing} placing
 */
export async function endRun(placing) {
  const [field] = placing.fields;
  if (field.type === "groups" && placing.cells.length) {
    placing.groups.push(placing.cells.splice(0));
    update();
    if (placing.groups.length === field.max) await endField(placing);
  } else if (isEnough(placing)) await endField(placing);
}

/** @param {Placing} placing */
export async function endField(placing) {
  const { cells, groups, fields } = placing;
  const [field] = fields;
  if (!isEnough(placing)) {
    const noun = field.type === "groups" ? "groups" : "cells";
    return tell(`Mark at least ${field.min ?? 1} ${noun} first.`, true);
  }
  const runs = [...groups, cells].filter((run) => run.length).map((run) => run.join(" "));
  const value = isSeveral(field) ? runs.join(", ") : (valueAt(field, cells[0]) ?? "");
  Object.assign(placing, { cells: [], groups: [], fields: fields.slice(1) });
  await complete(placing, { [field.name]: value });
}

/**
 * Put the clue into the puzzle, if these values make it whole.
 * @param {Placing} placing
 * @param {Values} values
 */
export async function complete(placing, values = {}) {
  Object.assign(placing.values, values);
  update();
  if (placing.fields.length || missing(placing)) return;
  const isDone = await put(placing.rule.name, placing.values, placing.index);
  // After a refusal, a form stays for the user to mend; a bare mark is simply made again.
  if (isDone || placing.rule.fields.length < 2) update({ placing: null });
}

/**
 * @param {Placing} placing
 * @returns {Field | undefined}
 */
export function missing({ rule, values }) {
  return rule.fields.find((field) => field.required && (values[field.name] ?? "") === "");
}
