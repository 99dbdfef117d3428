// Cells, which are named as in the file: r2c5.

import { app } from "./store.js";

// In cells. A drag enters a cell only this near to its middle, so it can cross a corner.
const CORE = 0.46;

/** @type {Record<string, [number, number]>} */
export const DIRECTIONS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  up_left: [-1, -1],
  up_right: [-1, 1],
  down_left: [1, -1],
  down_right: [1, 1],
};

/**
 * @param {number} row
 * @param {number} column
 */
export function cellAt(row, column) {
  return `r${row}c${column}`;
}

/** @param {string} cell */
export function placeOf(cell) {
  return cell.slice(1).split("c").map(Number);
}

/**
 * @param {string} cell
 * @param {number[]} step
 */
export function moved(cell, [down, right]) {
  const [row, column] = placeOf(cell);
  return cellAt(row + down, column + right);
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {[number, number]}
 */
export function offset(from, to) {
  const [start, end] = [placeOf(from), placeOf(to)];
  return [end[0] - start[0], end[1] - start[1]];
}

/**
 * The cells after `from`, up to `to`. A quick hand skips some.
 * @param {string} from
 * @param {string} to
 * @param {string} steps Of a field. A cage's cells stay joined, unless the hand went straight across.
 * @returns {string[]}
 */
export function between(from, to, steps) {
  if (from === to) return [];
  let [down, right] = offset(from, to);
  const mayCutCorners = steps === "any" ? Math.abs(down * right) === 1 : steps !== "edge";
  if (!mayCutCorners) [down, right] = Math.abs(down) > Math.abs(right) ? [down, 0] : [0, right];
  const next = moved(from, [Math.sign(down), Math.sign(right)]);
  return [next, ...between(next, to, steps === "any" ? "edge" : steps)];
}

/** @param {string[]} cells In cells, from the grid's top left corner. */
export function middleOf(cells) {
  /** @param {number} axis */
  const mean = (axis) => cells.reduce((sum, cell) => sum + placeOf(cell)[axis], 0) / cells.length;
  return { x: mean(1) - 0.5, y: mean(0) - 0.5 };
}

/** @param {{x: number, y: number}} point It is no spot if it lies beyond the board's rim. */
export function spotAt({ x, y }) {
  const [row, column] = [Math.floor(y) + 1, Math.floor(x) + 1];
  const { rows = -2, columns = -2 } = app.puzzle ?? {};
  if (!(row >= 0 && column >= 0 && row <= rows + 1 && column <= columns + 1)) return null;
  const isCentral = Math.hypot(y - row + 0.5, x - column + 0.5) < CORE;
  return { x, y, cell: cellAt(row, column), isCentral };
}

/** @param {unknown} text */
export function cellsIn(text) {
  return [...(String(text).match(/\br\d+c\d+\b/g) ?? [])];
}
