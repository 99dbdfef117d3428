// What lies under the pointer, and where a drag would take it.

import { cellsIn, middleOf, moved, offset } from "../core/cells.js";
import { app, ruleNamed } from "../core/store.js";
import * as fields from "./fields.js";

// In cells: how near to a dot the pointer is on it.
const REACH = 0.28;

/** @param {Clue} clue It has a point if it is drawn between its cells, as a dot is. */
export function pointOf({ rule, cells }) {
  const [field, other] = ruleNamed(rule)?.fields.filter(fields.isSpatial) ?? [];
  const isSmall = !other && field?.type === "cells" && (field.max ?? Infinity) <= 4;
  return isSmall && cells.length > 1 ? middleOf(cells) : null;
}

/** @type {(clue: Clue, cell: string) => Field | undefined} */
function fieldAt({ rule, values }, cell) {
  const single = ruleNamed(rule)?.fields.filter((f) => fields.isSpatial(f) && !fields.isSeveral(f));
  return single?.find((field) => values[field.name] === fields.valueAt(field, cell));
}

/** @param {Spot} spot It is `on` dots, `under` any marks, smallest first, and near to `all`. */
export function marksAt({ x, y, cell }) {
  const clues = app.puzzle?.clues.toSorted((a, b) => a.cells.length - b.cells.length) ?? [];
  const isOutside = !app.puzzle?.places.includes(cell);
  const near = clues.filter((c) => c.cells.includes(cell) || (isOutside && fieldAt(c, cell)));
  const on = near.filter((clue) => {
    const point = pointOf(clue);
    return point && Math.hypot(point.x - x, point.y - y) < REACH;
  });
  const under = [...on, ...near.filter((clue) => !pointOf(clue))];
  const all = [...new Set([...under, ...near])];
  // Two clicks are on the same thing if they have the same `place`.
  return { on, under, all, isOutside, place: on.at(0)?.cells.join(" ") ?? cell };
}

/** @type {(clue?: Clue | null) => Choice} */
export function choiceOf(clue) {
  const rule = ruleNamed(clue?.rule);
  return { mode: rule && fields.numberField(rule) ? "number" : "cell", chosen: clue ?? null };
}

/**
 * What one click after another chooses. With none, the click is for the tool.
 * @type {(spot: Spot, tool: string | null) => Choice[]}
 */
export function choicesAt(spot, tool) {
  const { on, under, all, isOutside } = marksAt(spot);
  if (tool) {
    const rule = ruleNamed(tool);
    const whole = rule && fields.wholeAt(fields.fieldsToMark(rule)[0], spot);
    const isHit = (/** @type {Clue} */ clue) => whole?.every((cell) => clue.cells.includes(cell));
    const own = all.filter((clue) => clue.rule === tool && (under.includes(clue) || isHit(clue)));
    return rule && (on[0] || own[0]) ? [...new Set([...on, ...own, ...all])].map(choiceOf) : [];
  }
  if (on[0] || (isOutside && all[0])) return all.map(choiceOf);
  // After one click in a cell, a digit is always a given. So the smallest mark's number comes last.
  const smallest = choiceOf(under[0]);
  const choices = all.filter((clue) => clue !== smallest.chosen).map(choiceOf);
  if (smallest.mode === "number") choices.push(smallest);
  return [{ ...smallest, mode: "cell" }, ...choices];
}

/** @param {Spot} spot The clue that a drag from here moves. With none, the drag is for the tool. */
export function grabbedAt(spot) {
  const { tool, chosen, cursor, clicks } = app.editor;
  const [{ on, under, all, place }, rule] = [marksAt(spot), ruleNamed(tool)];
  const isChosenHere = chosen && all.includes(chosen) && (!cursor || clicks?.place === place);
  if (!tool) return isChosenHere ? chosen : under.at(0);
  if (!rule || fields.directionField(rule)) return undefined;
  const cage = fields.fieldsToMark(rule).some(fields.isSet) && chosen;
  const own = under.filter((clue) => clue.rule === tool);
  return own.find((clue) => on.includes(clue) || clue === cage || fieldAt(clue, spot.cell));
}

/**
 * A part that is one place, or one of several groups, moves alone; otherwise all the cells do.
 * @type {(clue: Clue, drag: Drag) => Values | null} Null if it does not fit there.
 */
export function movedValues(clue, { from, to }) {
  const { places = [] } = app.puzzle ?? {};
  if (clue.rule === "given") return places.includes(to.cell) ? { cell: to.cell } : null;
  const part = fieldAt(clue, from.cell);
  const place = part && fields.valueAt(part, to.cell);
  if (part) return place ? { [part.name]: place } : null;
  /** @type {Values} */
  const values = {};
  const [down, right] = [to.y - from.y, to.x - from.x].map(Math.round);
  for (const field of ruleNamed(clue.rule)?.fields ?? []) {
    if (!clue.values[field.name] || !(fields.isSeveral(field) || field.type === "cell")) continue;
    const edge = pointOf(clue) && fields.wholeAt(field, to);
    // A sign that is put on another edge points on, or back, as it did.
    if (edge && offset(clue.cells[0], clue.cells[1]).some((step) => step < 0)) edge.reverse();
    const step = pointOf(clue) ? [down, right] : offset(from.cell, to.cell);
    const groups = String(clue.values[field.name]).split(",").map(cellsIn);
    const moves = (/** @type {string[]} */ group) => !groups[1] || group.includes(from.cell);
    const after = groups.map((g) => edge || (moves(g) ? g.map((cell) => moved(cell, step)) : g));
    if (!after.flat().every((cell) => places.includes(cell))) return null;
    values[field.name] = after.map((group) => group.join(" ")).join(", ");
  }
  return values;
}
