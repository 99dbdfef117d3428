// What the type of a field means on the grid. Every tool is made from this and a rule's header.

import { DIRECTIONS, cellAt, moved, offset, placeOf } from "../core/cells.js";
import { app, cluesOf, ruleNamed } from "../core/store.js";

const COLOURS = "red blue green yellow purple orange teal pink brown cyan".split(" ");
// In cells, from a cell's middle. Beyond this, the pointer is on an edge.
const RIM = 0.27;

/**
 * The board's own shape is drawn like a clue. No rule's name has a capital.
 * @type {(name: string, field: Partial<Field>, description: string, aliases: string[]) => Rule}
 */
function boardTool(name, field, description, aliases) {
  const fields = [/** @type {Field} */ ({ required: true, steps: "any", ...field })];
  const texts = { title: name, noun: name, family: "The board", summary: description, description };
  return { name, aliases, fields, isSingle: true, ...texts };
}
export const REGIONS = boardTool(
  "Regions",
  { name: "layout", type: "groups" },
  "Drag out of a region to widen it, or over a whole new one, until all sizes fit.",
  ["jigsaw", "irregular", "irregular regions", "squiggly", "layout", "chaos construction"],
);
export const HOLES = boardTool(
  "Holes",
  { name: "holes", type: "cells" },
  "Click or drag to cut cells out of the board, or to put them back.",
  ["missing cells", "gaps"],
);

/** @param {string | null} [name] */
export function toolNamed(name) {
  return ruleNamed(name) ?? [REGIONS, HOLES].find((tool) => tool.name === name);
}

/** @param {Field} field */
export function isSpatial(field) {
  return ["cell", "outside", "line", "cells", "groups"].includes(field.type);
}

/** @param {Field} field */
export function isSeveral(field) {
  return field.type === "cells" || field.type === "groups";
}

/** @param {Field} field Whether it is cells in no order and of any number, as a cage is. */
export function isSet({ type, steps, max }) {
  return type === "cells" && steps === "any" && !max;
}

/** @param {Rule} rule Whether a clue is no more than its one place, as a stone is. */
export function isBareMark({ fields }) {
  return fields.length === 1 && !isSeveral(fields[0]);
}

/** @param {string | null} [name] Of a rule, whose cage or line can be given more cells. */
export function growingField(name) {
  return ruleNamed(name)?.fields.find(
    ({ type, max, required }) => type === "cells" && required && !max,
  );
}

/**
 * What is marked on the grid to place a clue: all that is required, or else the first field.
 * @param {Rule} rule
 */
export function fieldsToMark(rule) {
  const required = rule.fields.filter((field) => field.required && isSpatial(field));
  return required.length ? required : rule.fields.slice(0, 1).filter(isSpatial);
}

/**
 * The field that typed digits go into.
 * @param {Rule} rule
 */
export function numberField(rule) {
  const numeric = rule.fields.filter((field) => /^(number|digit)s?$/.test(field.type));
  return numeric.find((field) => field.required) ?? numeric.at(0);
}

/**
 * What a click on a cell gives to a field, if anything.
 * @param {Field} field
 * @param {string} cell
 */
export function valueAt(field, cell) {
  const { cells = [], places = [], boxes = [], rows = 0, columns = 0 } = app.puzzle ?? {};
  if (field.type === "outside") {
    const steps = Object.values(DIRECTIONS).slice(0, field.corners ? 8 : 4);
    const isBeside = steps.some((step) => cells.includes(moved(cell, step)));
    return isBeside && !cells.includes(cell) ? cell : null;
  }
  const [row, column] = placeOf(cell);
  const [isInRow, isInColumn] = [row >= 1 && row <= rows, column >= 1 && column <= columns];
  if (field === HOLES.fields[0]) return isInRow && isInColumn ? cell : null;
  if (field.type !== "line") return places.includes(cell) ? cell : null;
  const box = boxes.findIndex((each) => each.includes(cell));
  if (isInRow === isInColumn) return box < 0 ? null : `b${box + 1}`;
  return isInRow ? `r${row}` : `c${column}`;
}

/**
 * One click on an edge marks its two cells, and one on a corner its four.
 * @param {Field} field
 * @param {Spot} spot
 */
export function wholeAt(field, { x, y, cell }) {
  if (field.type !== "cells" || field.min !== field.max) return null;
  const [row, column] = placeOf(cell);
  const [down, right] = [y - row + 0.5, x - column + 0.5];
  const [far, near] = [Math.max, Math.min].map((pick) => pick(Math.abs(down), Math.abs(right)));
  const corner = cellAt(Math.round(y), Math.round(x));
  const isAbove = far === Math.abs(down);
  const first = isAbove ? cellAt(Math.round(y), column) : cellAt(row, Math.round(x));
  const edge = far > RIM && [first, moved(first, isAbove ? [1, 0] : [0, 1])];
  const block = near > RIM / 2 && [0, 1, 2, 3].map((at) => moved(corner, [at >> 1, at % 2]));
  const cells = [edge, block].find((each) => each && each.length === field.min);
  return cells && cells.every((each) => valueAt(field, each)) ? cells : null;
}

/**
 * The places round the board that a field can take.
 * @param {Field} field
 */
export function slotsFor(field) {
  const { rows = 0, columns = 0, places = [] } = app.puzzle ?? {};
  return Array.from({ length: (rows + 2) * (columns + 2) }, (_, index) =>
    cellAt(Math.floor(index / (columns + 2)), index % (columns + 2)),
  ).filter((cell) => !places.includes(cell) && valueAt(field, cell));
}

/**
 * @param {Field} field
 * @param {string} from
 * @param {string} to
 */
export function isStep(field, from, to) {
  const [down, right] = offset(from, to).map(Math.abs);
  if (field.steps === "edge") return down + right === 1;
  return field.steps !== "king" || Math.max(down, right) === 1;
}

/** @param {Rule} rule */
export function directionField(rule) {
  return rule.fields.find((each) => each.type === "direction" && each.required);
}

/**
 * The direction that a drag gives to a rule that asks for one.
 * @param {Rule} rule
 * @param {string} from
 * @param {string} to
 * @returns {Values}
 */
export function aimed(rule, from, to) {
  const field = directionField(rule);
  const step = String(offset(from, to).map(Math.sign));
  const direction = field?.options.find((name) => String(DIRECTIONS[name]) === step);
  return field && direction ? { [field.name]: direction } : {};
}

/**
 * Values for the required fields that need no asking: a name, and a number that may stay open.
 * @param {Rule} rule
 * @returns {Values}
 */
export function obviousValues(rule) {
  /** @type {Values} */
  const values = {};
  for (const { name, type, open } of rule.fields.filter((field) => field.required)) {
    const taken = cluesOf(rule.name).map((clue) => clue.values[name]);
    const names = [...COLOURS, ...taken.map((_, index) => `no. ${COLOURS.length + index + 1}`)];
    if (type === "name") values[name] = names.find((each) => !taken.includes(each)) ?? "";
    else if (open) values[name] = "any";
  }
  return values;
}
