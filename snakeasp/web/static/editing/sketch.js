// A clue on its way into the puzzle: its fields are marked on the grid, one after another.
// Each function gives a new sketch, and changes nothing.

import { between, cellsIn } from "../core/cells.js";
import { app, ruleNamed } from "../core/store.js";
import { REGIONS, fieldsToMark, isSet, isSeveral, isStep } from "./fields.js";
import { obviousValues, valueAt } from "./fields.js";

/** @import {Clue, Rule, Sketch} from "../core/types.js" */

/**
 * @param {Rule} rule
 * @param {Partial<Sketch>} [start]
 * @returns {Sketch}
 */
export function begun(rule, start = {}) {
  const values = obviousValues(rule);
  return { rule, index: null, values, fields: fieldsToMark(rule), cells: [], groups: [], ...start };
}

/** @param {Clue | null} clue To be given more cells, if it is a cage or a line. */
export function reopened(clue) {
  const rule = ruleNamed(clue?.rule ?? null);
  const field = rule && fieldsToMark(rule).find(({ type, max }) => type === "cells" && !max);
  if (!clue || !rule || !field) return null;
  const { index, values } = clue;
  return begun(rule, { index, values, fields: [field], cells: cellsIn(values[field.name]) });
}

/** @type {(sketch: Sketch) => boolean} Whether it began with the cells of its clue. */
export const isReopened = ({ index, fields }) => index !== null && fields.some(isSet);

/** @type {(sketch: Sketch) => boolean} */
const isNew = ({ rule, index, fields, groups }) =>
  index === null && !groups.length && `${names(fields)}` === `${names(fieldsToMark(rule))}`;

/** @type {(fields: Sketch["fields"]) => string[]} */
const names = (fields) => fields.map((field) => field.name);

/** @type {(sketch: Sketch) => boolean} */
export const isBlank = (sketch) => isNew(sketch) && !sketch.cells.length;

/** @type {(sketch: Sketch) => boolean} Whether it is no more than one click. */
export const isMere = (sketch) => isNew(sketch) && sketch.cells.length === 1;

/** @type {(rule: Rule) => boolean} Whether a clue is no more than its one cell, as a stone is. */
export const isBareMark = ({ fields }) => fields.length === 1 && !isSeveral(fields[0]);

/** @param {Rule | undefined} rule */
export function isLine(rule) {
  const field = rule && fieldsToMark(rule).at(0);
  return field?.type === "cells" && field.steps !== "any" && !field.max;
}

/**
 * A cell that only the next field can take, such as a hideout, ends this one.
 * @param {Sketch} sketch
 * @param {string} cell
 */
export function readyFor(sketch, cell) {
  const [field, next] = sketch.fields;
  const isForNext = next && !valueAt(field, cell) && valueAt(next, cell) && isEnough(sketch);
  return isForNext ? withFieldEnded(sketch) : sketch;
}

/**
 * With one more cell, if it fits. Where order does not count, a drag may cross its own cells.
 * @param {Sketch} sketch
 * @param {string} cell
 * @returns {Sketch}
 */
export function extended(sketch, cell) {
  const { cells, fields } = sketch;
  const [field, last] = [fields[0], cells.at(-1)];
  if (!valueAt(field, cell) || cell === last) return sketch;
  if (!isSeveral(field)) return { ...sketch, cells: [cell] };
  const isFree = !cells.includes(cell) || field.repeats || field.steps === "any";
  const fits = isFree && (!last || isStep(field, last, cell)) && !isFull(sketch);
  return fits ? { ...sketch, cells: [...cells, cell] } : sketch;
}

/**
 * A click takes a cell out of a cage again. One that cannot follow the first begins anew.
 * @param {Sketch} sketch
 * @param {string} cell
 */
export function clicked(sketch, cell) {
  const { cells, fields } = sketch;
  if (fields[0].steps === "any" && cells.includes(cell)) {
    return { ...sketch, cells: cells.filter((each) => each !== cell) };
  }
  const longer = extended(sketch, cell);
  return longer === sketch && isMere(sketch) ? extended({ ...sketch, cells: [] }, cell) : longer;
}

/**
 * Going back takes the last cell away, but none of the first `floor`.
 * @param {Sketch} sketch
 * @param {string} cell
 * @param {number} floor
 */
export function dragged(sketch, cell, floor) {
  const [field, last] = [sketch.fields[0], sketch.cells.at(-1)];
  const way = last && isSeveral(field) ? between(last, cell, field.steps) : [cell];
  return way.reduce((before, next) => {
    const goesBack = before.cells.length > floor && next === before.cells.at(-2);
    return goesBack ? { ...before, cells: before.cells.slice(0, -1) } : extended(before, next);
  }, sketch);
}

/** @param {Sketch} sketch What is marked, in runs that are ready to be written. */
export function runsOf({ cells, groups, fields: [field] }) {
  const runs = [...groups, cells].filter((run) => run.length);
  return field.steps === "any" && !field.repeats ? runs.map((run) => [...new Set(run)]) : runs;
}

/** @param {Sketch} sketch */
export function isFull({ cells, fields: [field] }) {
  const most = field.type === "cells" ? field.max : isSeveral(field) ? null : 1;
  return new Set(cells).size === most;
}

/** @param {Sketch} sketch */
export function isEnough(sketch) {
  const [[field], runs] = [sketch.fields, runsOf(sketch)];
  if (sketch.rule === REGIONS) return isWhole(regionsOf(sketch));
  const count = field.type === "groups" ? runs.length : runs.flat().length;
  return count >= (isSeveral(field) ? (field.min ?? 1) : 1);
}

/** @param {Sketch} sketch */
export function withRunEnded(sketch) {
  const isGroups = sketch.fields[0].type === "groups";
  return isGroups ? { ...sketch, groups: runsOf(sketch), cells: [] } : sketch;
}

/**
 * @param {Sketch} sketch
 * @returns {Sketch}
 */
export function withFieldEnded(sketch) {
  const [field, ...fields] = sketch.fields;
  const runs = sketch.rule === REGIONS ? regionsOf(sketch) : runsOf(sketch);
  const text = runs.map((run) => run.join(" ")).join(", ");
  const value = isSeveral(field) ? text : (valueAt(field, text) ?? "");
  const values = { ...sketch.values, [field.name]: value };
  return { ...sketch, values, fields, cells: [], groups: [] };
}

/** @param {Sketch} sketch */
export function missing({ rule, values }) {
  return rule.fields.find((field) => field.required && (values[field.name] ?? "") === "");
}

/**
 * The puzzle's regions after these strokes. A stroke widens the region that it starts in, unless
 * it has the cells for one of its own.
 * @param {Sketch | null} sketch
 */
export function regionsOf(sketch) {
  let regions = app.puzzle?.layout ?? [];
  for (const run of sketch?.fields.length ? runsOf(sketch) : []) {
    const isOwn = run.length === app.puzzle?.size;
    const home = isOwn ? -1 : regions.findIndex((region) => region.includes(run[0]));
    regions = regions.map((region) => region.filter((cell) => !run.includes(cell)));
    regions = home < 0 ? [...regions, run] : regions.with(home, [...regions[home], ...run]);
  }
  return regions.filter((region) => region.length);
}

/** @param {string[]} region Only on a square must each have a full set of digits. */
export function hasItsSize({ length }) {
  const { size = 0, cells = [] } = app.puzzle ?? {};
  return cells.length === size * size ? length === size : length <= size;
}

/** @param {string[][]} regions */
function isWhole(regions) {
  return regions.every(hasItsSize) && regions.flat().length === app.puzzle?.cells.length;
}
