// What lies under the pointer, and where a drag would take it.

import { cellAt, cellsIn, middleOf, moved, offset } from "../core/cells.js";
import { app, ruleNamed } from "../core/store.js";
import { fieldsToMark, directionField, isSet, isSeveral, isSpatial } from "./fields.js";
import { numberField, valueAt, wholeAt } from "./fields.js";

/** @import {Choice, Clue, Drag, Spot, Values} from "../core/types.js" */

// In cells. A drag enters a cell only this near to its middle, so it can cross a corner.
const CORE = 0.46;
// How near to a dot the pointer is on it.
const REACH = 0.28;

/**
 * @param {number} x In cells, from the grid's top left corner.
 * @param {number} y
 * @returns {Spot | null} None beyond the rim round the board.
 */
export function spotAt(x, y) {
  const [row, column] = [Math.floor(y) + 1, Math.floor(x) + 1];
  const { rows = -2, columns = -2 } = app.puzzle ?? {};
  if (!(row >= 0 && column >= 0 && row <= rows + 1 && column <= columns + 1)) return null;
  const isCentral = Math.hypot(y - row + 0.5, x - column + 0.5) < CORE;
  return { x, y, cell: cellAt(row, column), isCentral };
}

/** @param {string} cell */
export function spotIn(cell) {
  const { x, y } = middleOf([cell]);
  return spotAt(x, y);
}

/**
 * Where a clue stands if it is drawn between its cells, as a dot is.
 * @param {Pick<Clue, "rule" | "cells">} clue
 */
export function pointOf({ rule, cells }) {
  const fields = ruleNamed(rule)?.fields.filter(isSpatial) ?? [];
  const isSmall = fields.length === 1 && fields[0].type === "cells" && (fields[0].max ?? 9) <= 4;
  const touch = cells.every((cell) => offset(cells[0], cell).every((step) => Math.abs(step) <= 1));
  return isSmall && touch && cells.length > 1 ? middleOf(cells) : null;
}

/**
 * The marks that the pointer is `on`, which are dots and the like; those that it is `in`, the
 * smallest first; and the dots `beside` it.
 * @param {Spot} spot
 */
function marksAt({ x, y, cell }) {
  const { clues = [], places = [] } = app.puzzle ?? {};
  /** @type {Record<"on" | "in" | "beside", Clue[]>} */
  const marks = { on: [], in: [], beside: [] };
  for (const clue of clues.toSorted((one, other) => one.cells.length - other.cells.length)) {
    const point = pointOf(clue);
    const isItsLabel = !places.includes(cell) && partAt(clue, cell);
    if (point && Math.hypot(point.x - x, point.y - y) < REACH) marks.on.push(clue);
    else if (clue.cells.includes(cell) || isItsLabel) marks[point ? "beside" : "in"].push(clue);
  }
  return marks;
}

/**
 * The field of a clue that is this one place, such as a hideout.
 * @param {Clue} clue
 * @param {string} cell
 */
function partAt({ rule, values }, cell) {
  const fields = ruleNamed(rule)?.fields.filter((each) => isSpatial(each) && !isSeveral(each));
  return fields?.find((field) => values[field.name] === valueAt(field, cell));
}

/** @param {Spot} spot Two clicks are on the same thing if this is the same. */
export function placeAt(spot) {
  return marksAt(spot).on.at(0)?.cells.join(" ") ?? spot.cell;
}

/**
 * @param {Clue | undefined} clue
 * @returns {Choice}
 */
export function choiceOf(clue) {
  const rule = ruleNamed(clue?.rule ?? null);
  return { mode: rule && numberField(rule) ? "number" : "cell", chosen: clue ?? null };
}

/**
 * What one click after another chooses. With none, the click is for the tool.
 * @param {Spot} spot
 * @param {string | null} tool
 * @returns {Choice[]}
 */
export function choicesAt(spot, tool) {
  const marks = marksAt(spot);
  const all = [...marks.on, ...marks.in, ...marks.beside];
  if (tool) {
    const rule = ruleNamed(tool);
    const whole = rule && wholeAt(fieldsToMark(rule)[0], spot);
    const near = marks.beside.filter((clue) => whole?.every((cell) => clue.cells.includes(cell)));
    const own = [...marks.on, ...near, ...marks.in].filter((clue) => clue.rule === tool);
    const first = rule ? [...marks.on, ...own] : [];
    return first.length ? [...new Set([...first, ...all])].map(choiceOf) : [];
  }
  if (all.length && (marks.on.length || !app.puzzle?.places.includes(spot.cell))) {
    return all.map(choiceOf);
  }
  // After one click in a cell, a digit is always a given. So the smallest mark's number comes last.
  const smallest = choiceOf(marks.in.at(0));
  const others = all.filter((clue) => clue !== smallest.chosen).map(choiceOf);
  return [
    { ...smallest, mode: "cell" },
    ...others,
    ...(smallest.mode === "number" ? [smallest] : []),
  ];
}

/**
 * The clue that a drag from here moves. With none, the drag is for the tool.
 * @param {Spot} spot
 */
export function grabbedAt(spot) {
  const { tool, chosen, cursor, clicks } = app.editor;
  const marks = marksAt(spot);
  const under = [...marks.on, ...marks.in];
  const isChosenHere = chosen && [...under, ...marks.beside].includes(chosen);
  if (!tool)
    return isChosenHere && (!cursor || clicks?.place === placeAt(spot)) ? chosen : under[0];
  const rule = ruleNamed(tool);
  if (!rule || directionField(rule)) return undefined;
  return under.find((clue) => {
    const isWhole = marks.on.includes(clue) || (clue === chosen && isSet(fieldsToMark(rule)[0]));
    return clue.rule === tool && (isWhole || partAt(clue, spot.cell));
  });
}

/**
 * A part that is one place, or one of several groups, moves alone; otherwise all the cells do.
 * @param {Clue} clue
 * @param {Drag} drag
 * @returns {Values | null} Null if it does not fit there.
 */
export function movedValues(clue, { from, to }) {
  const { places = [] } = app.puzzle ?? {};
  if (clue.rule === "given") return places.includes(to.cell) ? { cell: to.cell } : null;
  const fields = ruleNamed(clue.rule)?.fields.filter((each) => clue.values[each.name]) ?? [];
  const part = partAt(clue, from.cell);
  const place = part && valueAt(part, to.cell);
  if (part) return place ? { [part.name]: place } : null;
  const inside = fields.filter((each) => isSeveral(each) || each.type === "cell");
  const isDot = pointOf(clue);
  const whole = isDot && wholeAt(inside[0], to);
  if (whole) {
    const isSamePlace = whole.every((cell) => clue.cells.includes(cell));
    return isSamePlace ? {} : { [inside[0].name]: whole.toSorted(likeThe(clue)).join(" ") };
  }
  /** @type {[number, number]} */
  const step = isDot
    ? [Math.round(to.y - from.y), Math.round(to.x - from.x)]
    : offset(from.cell, to.cell);
  const entries = inside.map(({ name, type }) => {
    const groups = String(clue.values[name]).split(",").map(cellsIn);
    const held = type === "groups" && groups.find((group) => group.includes(from.cell));
    const after = groups.map((group) =>
      held && held !== group ? group : group.map((cell) => moved(cell, step)),
    );
    return { name, after };
  });
  if (!entries.every(({ after }) => after.flat().every((cell) => places.includes(cell))))
    return null;
  return Object.fromEntries(
    entries.map(({ name, after }) => [name, after.map((group) => group.join(" ")).join(", ")]),
  );
}

/**
 * Orders cells as a clue has its own, so that a sign that is moved points the same way.
 * @param {Clue} clue
 * @returns {(one: string, other: string) => number}
 */
function likeThe({ cells }) {
  /** @type {(one: string, other: string) => number} */
  const order = (one, other) => offset(other, one).find(Boolean) ?? 0;
  return (one, other) => order(one, other) * order(cells[1], cells[0]);
}
