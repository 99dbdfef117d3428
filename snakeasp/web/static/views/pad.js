// Under the board: what each key and click will do, and the keys that a touch screen lacks.

import { inTurn } from "../core/connection.js";
import { h, icon, part, patch } from "../core/dom.js";
import { app, ruleNamed } from "../core/store.js";
import * as editor from "../editing/editor.js";
import { HOLES, REGIONS, directionField, fieldsToMark, isSet } from "../editing/fields.js";
import { numberField, toolNamed } from "../editing/fields.js";
import { typing } from "../editing/keys.js";
import { isBareMark, isEnough, isFull, missing } from "../editing/sketch.js";
import { button } from "./controls.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Choice, Clue, Field, Rule, Sketch} from "../core/types.js" */

export function showPad() {
  const { mode, sketch, chosen, drag } = app.editor;
  const { field, cell } = editor.digitTarget();
  const isNumber = field?.type.startsWith("number");
  const digits = isNumber ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] : (app.puzzle?.digits ?? []);
  const isFaulty = app.state && !app.state.puzzle;
  const sentences = isFaulty ? ["The grid follows again once the YAML is mended."] : hint();
  patch(part("hint"), sentences.filter(Boolean).join(" "));
  if (mode === "marking" && sketch && !drag && !isFull(sketch)) {
    return patch(
      part("pad"),
      button(".wide", "Cancel", editor.escape),
      button(".wide.primary", "Done", editor.confirm, { disabled: !isEnough(sketch) }),
    );
  }
  /** @type {(label: Child, action: () => unknown, attributes?: object) => HTMLElement} */
  const key = (label, action, attributes = {}) =>
    h("button", { ...attributes, onclick: () => inTurn(typing(action)) }, label);
  patch(
    part("pad"),
    digits.map((digit) =>
      key(digit, () => editor.typeDigit(digit), { "data-idle": !field && !cell }),
    ),
    field?.open && button(".wide", "any", editor.typeAny, { title: "Leave it open (?)" }),
    key(icon(field || !chosen ? "erase" : "bin"), () => editor.erase(true), {
      "aria-label": "Erase",
    }),
  );
}

/** @returns {unknown[]} Sentences, where they apply. */
function hint() {
  const { mode, tool, chosen, sketch, typed, clicks } = app.editor;
  const [rule, { field, cell }] = [toolNamed(tool), editor.digitTarget()];
  if (mode === "moving" && chosen) return [`Let go to move ${named(chosen)}.`];
  if (field && typed) return [`Its ${field.name}: ${typed.text}…`];
  if (sketch) return [sketchHint(sketch), cell && `Or type a digit for ${cell}.`];
  const canGrow = rule && chosen?.rule === tool && fieldsToMark(rule).some(isSet);
  return [
    rule && !field && howToMark(rule, fieldsToMark(rule)[0]),
    field && `Type its ${field.name}${field.open ? ", or ? to see which values work" : ""}.`,
    cell && `Type a digit for ${cell}.`,
    chosen && `Delete removes ${named(chosen)}.`,
    editor.stem() && "Click beside it to branch off.",
    canGrow && !clicks?.next && "Shift adds cells.",
    clicks?.next && `Click again for ${nextChoice(clicks.next)}.`,
    !rule &&
      !chosen &&
      !cell &&
      "Click a cell and type a digit. Click a clue to change it, or drag it.",
  ];
}

/** @param {Clue} clue */
function named({ rule, cells }) {
  return `the ${cells.length ? (ruleNamed(rule)?.noun ?? rule) : "rule"}`;
}

/** @param {Choice} choice */
function nextChoice({ mode, chosen }) {
  if (!chosen) return "the cell";
  if (chosen.cells !== app.editor.chosen?.cells && mode !== "cell") return named(chosen);
  const rule = ruleNamed(chosen.rule);
  const field = rule && numberField(rule);
  return field ? (mode === "cell" ? "the cell" : `its ${field.name}`) : named(chosen);
}

/** @param {Sketch} sketch */
function sketchHint(sketch) {
  const [field, asked] = [sketch.fields.at(0), missing(sketch)];
  if (field && isSet(field) && sketch.index) return "Click cells to add or remove them, then Done.";
  if (field) return howToMark(sketch.rule, field);
  if (!asked) return "Fill in its form, or press Escape.";
  const isTyped = asked === editor.digitTarget().field;
  return isTyped ? `Now type its ${asked.name}.` : `Now fill in “${asked.name}” in its form.`;
}

/**
 * @param {Rule} rule
 * @param {Field} field
 */
function howToMark(rule, field) {
  const size = app.puzzle?.size;
  if (rule === HOLES) return "Click or drag to cut cells out, or to put them back.";
  if (rule === REGIONS) {
    return `Drag out of a region to widen it, or over ${size} cells for a new one. The puzzle follows once each has its size.`;
  }
  if (isBareMark(rule)) return `${gesture(field)} to add or remove one.`;
  if (directionField(rule)) return `${gesture(field)}, and drag the way that it points.`;
  const isNamed = fieldsToMark(rule).length > 1 && !/^cells?$/.test(field.name);
  const subject = isNamed ? ` for the ${field.name}` : "";
  return `${gesture(field)}${subject}${field.about && !app.editor.chosen ? `: ${field.about}` : ""}.`;
}

/** @param {Field} field */
function gesture({ type, min, max }) {
  if (type === "cell") return "Click a cell";
  if (type === "outside") return "Click outside the grid";
  if (type === "line") return "Click beside a row or column, or in a box";
  if (type === "groups") return "Drag over each group, then press Enter";
  if (min === 2 && max === 2) return "Click an edge, or drag from cell to cell";
  if (min === 4 && max === 4) return "Click a corner";
  return "Drag over cells";
}
