// Under the board: what to do next, and the keys that a touch screen lacks.

import { icon, part, patch } from "../core/dom.js";
import { app, clueWith, ruleNamed } from "../core/store.js";
import { fieldsToMark } from "../editing/fields.js";
import { escape } from "../editing/keys.js";
import { endField, isEnough, isFull, missing } from "../editing/placing.js";
import { erase, typeAny, typeDigit, typedField } from "../editing/typing.js";
import { button } from "./controls.js";

/** @import {Field} from "../core/types.js" */

export function showPad() {
  const { placing } = app;
  const field = typedField();
  const isNumber = field?.type.startsWith("number");
  const digits = isNumber ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] : (app.puzzle?.digits ?? []);
  patch(part("hint"), hint());
  if (placing?.fields.length && !isFull(placing)) {
    const done = () => app.placing?.fields.length && endField(app.placing);
    return patch(
      part("pad"),
      button(".wide", "Cancel", escape),
      button(".wide.primary", "Done", done, { disabled: !isEnough(placing) }),
    );
  }
  patch(
    part("pad"),
    digits.map((digit) => button("", digit, () => typeDigit(digit))),
    field?.open && button(".wide", "any", typeAny, { title: "Leave it open (?)" }),
    button("", icon("erase"), () => erase(true), { "aria-label": "Erase" }),
  );
}

function hint() {
  const { placing } = app;
  const [rule, typed] = [ruleNamed(app.tool), typedField()];
  if (app.state && !app.state.puzzle) return "The grid follows again once the YAML is mended.";
  if (placing) {
    const [field, asked] = [placing.fields.at(0), missing(placing)];
    if (field) return howToMark(field, placing.rule.fields.length > 1);
    if (!asked) return "Fill in its form, or press Escape.";
    return asked === typed
      ? `Now type its ${asked.name}.`
      : `Now fill in “${asked.name}” in its form.`;
  }
  if (typed && clueWith(app.chosen)) {
    return `Type its ${typed.name}${typed.open ? ", or ? to see which values work" : ""}.`;
  }
  const first = rule && fieldsToMark(rule).at(0);
  if (first) return howToMark(first, fieldsToMark(rule).length > 1);
  return "Click a cell and type a digit, or click a clue to change it.";
}

/**
 * @param {Field} field
 * @param {boolean} isNamed
 */
function howToMark(field, isNamed) {
  const subject = isNamed && !/^cells?$/.test(field.name) ? ` for the ${field.name}` : "";
  return `${gesture(field)}${subject}${field.about ? `: ${field.about}` : ""}.`;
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
