// Under the board: what each key and click will do, and the keys that a touch screen lacks.

import { h, icon, part, patch } from "../core/dom.js";
import { app, ruleNamed, show } from "../core/store.js";
import * as editor from "../editing/editor.js";
import * as fields from "../editing/fields.js";
import { typeKey } from "../editing/keys.js";
import { button } from "./controls.js";

show(() => {
  const [{ mode, sketch, drag }, { field }] = [app.editor, editor.digitTarget()];
  const isNumber = field?.type.startsWith("number");
  const digits = isNumber ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] : (app.puzzle?.digits ?? []);
  patch(part("hint"), hint().filter(Boolean).join(" "));
  if (sketch?.field && !drag && !sketch.isFull) {
    return patch(
      part("pad"),
      button(".wide", "Cancel", () => editor.escape()),
      button(".wide.primary", "Done", editor.confirm, { disabled: !sketch.isEnough }),
    );
  }
  patch(
    part("pad"),
    digits.map((digit) => h("button", { onclick: () => typeKey(digit) }, digit)),
    field?.open && button(".wide", "any", editor.typeAny, { title: "Leave it open (?)" }),
    mode === "form"
      ? button("", icon("cross"), () => editor.escape(), { "aria-label": "Cancel" })
      : h("button", { onclick: () => typeKey("Backspace"), "aria-label": "Erase" }, icon("erase")),
  );
});

/** @returns {unknown[]} Sentences, where they apply. */
function hint() {
  const { mode, tool, chosen, sketch, typed, clicks } = app.editor;
  const [rule, { field, cell }] = [fields.toolNamed(tool), editor.digitTarget()];
  const [asked, next] = [sketch?.missing, clicks?.next];
  if (app.state && !app.state.puzzle) return ["The grid follows again once the YAML is mended."];
  if (mode === "moving") return [`Let go to move the ${noun(chosen)}.`];
  const goesOn = field?.type !== "digit" && "Until you pause or press Enter, a digit adds to it.";
  if (field && typed) return [`Its ${field.name}: ${typed.text}…`, goesOn];
  if (sketch?.field)
    return [howToMark(sketch.rule, sketch.field), cell && `Or type a digit for ${cell}.`];
  if (asked && asked === field) return [`Now type its ${asked.name}.`];
  if (sketch)
    return [
      `Now fill in ${asked ? `“${asked.name}” in ` : ""}its form.`,
      field && `Digits go to its ${field.name}.`,
    ];
  if (!(rule || chosen || cell)) return ["Click a cell and type a digit, or click or drag a clue."];
  const isForNumber = next?.chosen?.rule === chosen?.rule && next?.mode === "number";
  const old = field && chosen?.values[field.name];
  const number = old ? `${field.name} to replace ${old}` : field?.name;
  return [
    rule && !field && howToMark(rule, fields.fieldsToMark(rule)[0]),
    field && `Type its ${number}${field.open ? ", or ? to see which values work" : ""}.`,
    cell && `Type a digit for ${cell}.`,
    chosen && `Delete removes the ${noun(chosen)}.`,
    editor.stem()
      ? "Click beside it to branch off."
      : rule && fields.growingField(chosen?.rule) && "Shift adds cells.",
    next && `Click again for ${isForNumber ? "its number" : `the ${noun(next.chosen)}`}.`,
  ];
}

/** @param {Clue | null} clue */
function noun(clue) {
  return clue ? (clue.cells.length ? (ruleNamed(clue.rule)?.noun ?? clue.rule) : "rule") : "cell";
}

/**
 * @param {Rule} rule
 * @param {Field} field
 */
function howToMark(rule, field) {
  const { chosen, sketch } = app.editor;
  if (rule === fields.HOLES || rule === fields.REGIONS) return rule.description;
  if (sketch?.index && fields.isSet(field)) return "Click cells to add or remove them, then Done.";
  if (fields.isBareMark(rule)) return `${gesture(field)} to add or remove one.`;
  if (fields.directionField(rule)) return `${gesture(field)}, and drag the way that it points.`;
  const isNamed = fields.fieldsToMark(rule).length > 1 && !/^cells?$/.test(field.name);
  const subject = isNamed ? ` for the ${field.name}` : "";
  return `${gesture(field)}${subject}${field.about && !chosen ? `: ${field.about}` : ""}.`;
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
