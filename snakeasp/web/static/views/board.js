// The picture that `draw` makes, and over it the cursor, the choice and the clue being placed.

import { cellsIn, middleOf, moved, placeOf } from "../core/cells.js";
import { drawn, find, part, patch, shape } from "../core/dom.js";
import { app, current, ruleNamed, show } from "../core/store.js";
import { digitTarget } from "../editing/editor.js";
import { HOLES, REGIONS, fieldsToMark, isSpatial, slotsFor } from "../editing/fields.js";
import { movedValues, pointOf } from "../editing/marks.js";
import { Sketch, hasItsSize } from "../editing/sketch.js";
import { pointedCells } from "./controls.js";
import { doubtMarks, litCells } from "./draft.js";

const PIXELS = 64;
const MARGIN = 1.05;

/** @type {Picture | undefined} */
let shown;

show(() => {
  const { puzzle } = app;
  const answer =
    app.showsAnswers && app.editor.tool !== REGIONS.name ? current(app.verdict)?.picture : null;
  const picture = current(app.reply)?.picture ?? answer ?? puzzle?.picture;
  part("board").toggleAttribute("data-outdated", !app.state?.puzzle || app.connection !== "open");
  if (picture?.svg !== shown?.svg || picture?.legend !== shown?.legend) {
    part("picture").replaceChildren(...(puzzle && picture ? framed(picture, puzzle) : []));
    part("legend").replaceChildren(...drawn(picture?.legend ?? ""));
  }
  shown = picture;
  const marks = find("marks", SVGSVGElement);
  if (puzzle) marks.setAttribute("viewBox", frame(puzzle).join(" "));
  patch(marks, puzzle ? [...margins(puzzle), ...overlay(puzzle)] : []);
});

/** @param {Puzzle} puzzle */
function frame({ rows, columns }) {
  return [-MARGIN, -MARGIN, columns + 2 * MARGIN, rows + 2 * MARGIN];
}

/**
 * The picture in a frame that does not depend on what lies round the grid, so that it never jumps.
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
function framed(picture, puzzle) {
  const [svg] = drawn(picture.svg);
  for (const each of svg.querySelectorAll(":scope > :is(title, rect)")) each.remove();
  svg.querySelector(":scope > g")?.removeAttribute("transform");
  const view = frame(puzzle).map((length) => length * PIXELS);
  svg.setAttribute("viewBox", view.join(" "));
  return [svg];
}

/**
 * The numbers of rows and columns, where no clue stands, and the places that the tool can take.
 * @param {Puzzle} puzzle
 */
function margins({ rows, columns, clues, places }) {
  const { tool, sketch, cursor } = app.editor;
  const rule = ruleNamed(tool);
  const field = sketch ? sketch.fields.at(0) : rule && fieldsToMark(rule).at(0);
  const taken = new Set([...clues.flatMap((clue) => clue.cells), ...places]);
  const slots =
    field && tool !== HOLES.name ? slotsFor(field).filter((cell) => !taken.has(cell)) : [];
  const away = slots.length ? -0.5 : -0.27;
  const [ownRow, ownColumn] = cursor ? placeOf(cursor) : [];
  /** @type {(row: number, column: number, x: number, y: number) => Element | false} */
  const label = (row, column, x, y) => {
    const tag = (row ? row === ownRow : column === ownColumn) ? "text.ruler.own" : "text.ruler";
    return !taken.has(`r${row}c${column}`) && shape(tag, { x, y: y + 0.07 }, row || column);
  };
  return [
    ...slots.map((cell) => shape("circle.rim.slot", { ...centre(cell), r: 0.26 })),
    ...Array.from({ length: rows }, (_, i) => label(i + 1, 0, away, i + 0.5)),
    ...Array.from({ length: columns }, (_, i) => label(0, i + 1, i + 0.5, away)),
  ];
}

/** @param {Puzzle} puzzle */
function overlay(puzzle) {
  const { mode, tool, cursor, chosen, sketch, drag } = app.editor;
  const reply = current(app.reply);
  const spare = reply?.kind === "spare" ? (reply.clues ?? []) : [];
  const values = chosen && drag && movedValues(chosen, drag);
  const target = values && {
    ...chosen,
    cells: cellsIn(Object.values({ ...chosen.values, ...values })),
  };
  return [
    ...puzzle.clues.filter((clue) => clue.isOff).map((clue) => highlight(clue, "off")),
    ...spare.map((clue) => highlight(clue, "spare")),
    ...(tool === REGIONS.name ? (sketch ?? new Sketch(REGIONS)).regions.flatMap(region) : []),
    chosen && highlight(chosen, mode === "number" ? "chosen.typed" : "chosen"),
    target && highlight(target, "chosen.typed"),
    outline([...new Set([...pointedCells(), ...litCells()])], "pointed"),
    ...doubtMarks(),
    ...(sketch ? sketched(sketch) : []),
    // The heavy frame is always round what a digit goes into.
    outline(cursor ? [cursor] : [], digitTarget().cell ? "cursor.typed" : "cursor"),
  ];
}

/**
 * @param {Clue} clue
 * @param {string} kind
 */
function highlight(clue, kind) {
  const point = pointOf(clue);
  if (!point) return outline(clue.cells, kind);
  return shape(`g.${kind}`, {}, shape("circle.area.rim", { cx: point.x, cy: point.y, r: 0.3 }));
}

/**
 * A region as it is being drawn, with its number of cells while that is wrong.
 * @param {string[]} cells
 * @param {number} index
 */
function region(cells, index) {
  const { cx, cy } = centre(cells.toSorted()[0]);
  const tint = outline(cells, "region");
  tint.setAttribute("color", `hsl(${index * 137 + 200} 70% 42%)`);
  const count = `${cells.length}/${app.puzzle?.size}`;
  return [tint, !hasItsSize(cells) && shape("text.count", { x: cx, y: cy + 0.12 }, count)];
}

/** @param {Sketch} sketch */
function sketched(sketch) {
  const { rule, values, fields, cells } = sketch;
  return rule.fields.filter(isSpatial).flatMap((field) => {
    const isMarked = field.name !== fields.at(0)?.name;
    const runs = isMarked ? String(values[field.name]).split(",").map(cellsIn) : sketch.runs;
    return (rule === REGIONS ? [cells] : runs).flatMap((run) => {
      const last = run.at(-1);
      if (field.steps === "any" || !last) return [outline(run, "sketch")];
      const points = run.map(centre).map(({ cx, cy }) => `${cx},${cy}`);
      return [
        shape("polyline.rim.path", { points: points.join(" ") }),
        shape("circle.area.head", { ...centre(last), r: 0.26 }),
      ];
    });
  });
}

/** @param {string} cell */
function centre(cell) {
  const { x, y } = middleOf([cell]);
  return { cx: x, cy: y };
}

/**
 * @param {string[]} cells
 * @param {string} kind
 */
function outline(cells, kind) {
  const area = [];
  const rim = [];
  for (const cell of cells) {
    const [bottom, right] = placeOf(cell);
    const [top, left] = [bottom - 1, right - 1];
    /** @param {[number, number]} step */
    const isOpen = (step) => !cells.includes(moved(cell, step));
    area.push(`M${left} ${top}h1v1h-1z`);
    if (isOpen([-1, 0])) rim.push(`M${left} ${top}h1`);
    if (isOpen([1, 0])) rim.push(`M${left} ${bottom}h1`);
    if (isOpen([0, -1])) rim.push(`M${left} ${top}v1`);
    if (isOpen([0, 1])) rim.push(`M${right} ${top}v1`);
  }
  return shape(
    `g.${kind}`,
    {},
    shape("path.area", { d: area.join("") }),
    shape("path.rim", { d: rim.join("") }),
  );
}
