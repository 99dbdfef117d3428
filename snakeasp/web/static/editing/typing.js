// Digits, from the keys or the pad: a given, or the number of the chosen clue.

import { app, clueWith, givenAt, ruleNamed, tell, update } from "../core/store.js";
import { amend, edit, remove } from "./actions.js";
import { numberField } from "./fields.js";
import { complete } from "./placing.js";

/** @import {Field} from "../core/types.js" */

/** What has been typed since the clue or cell was chosen. */
let typed = { into: "", text: "" };

export function forgetNumber() {
  typed = { into: "", text: "" };
}

/** The field that digits go into now, if they are not givens. */
export function typedField() {
  const rule = app.placing?.rule ?? ruleNamed(clueWith(app.chosen)?.rule ?? null);
  const isForCell = !app.tool && !app.placing && app.puzzle?.places.includes(app.cursor ?? "");
  return rule && !isForCell && !app.placing?.fields.length ? numberField(rule) : undefined;
}

/** @param {number} digit */
export async function typeDigit(digit) {
  const { placing } = app;
  if (placing?.fields.length) {
    // A click and a digit is a given, even if that click could have begun a clue.
    const isMereClick = placing.cells.length === 1 && !placing.groups.length;
    if (!isMereClick) return tell("Finish the clue first, or press Escape.");
    update({ placing: null });
  }
  const field = typedField();
  if (!field) return typeGiven(digit);
  const before = typed.into === target() ? typed.text : "";
  await enter(field, `${before}${field.type.endsWith("s") && before ? " " : ""}${digit}`);
}

export async function typeAny() {
  const field = typedField();
  if (field?.open) await enter(field, "any");
  forgetNumber();
}

/** With `isBackspace`, what was typed goes first. */
export async function erase(isBackspace = false) {
  const [field, clue] = [typedField(), clueWith(app.chosen)];
  if (app.placing?.cells.length) {
    app.placing.cells.pop();
    return update();
  }
  if (field && isBackspace && typed.into === target() && typed.text) {
    return enter(field, typed.text.slice(0, -1).trim());
  }
  forgetNumber();
  if (app.placing) update({ placing: null });
  else if (givenAt(app.cursor) && !(app.tool && clue))
    await edit({ given: app.cursor, digit: null });
  else if (clue) await remove(clue);
}

/** @param {number} digit */
async function typeGiven(digit) {
  const { cursor, puzzle } = app;
  if (!cursor || !puzzle?.places.includes(cursor)) return tell("Choose a cell of the grid first.");
  // Where digits go past 9, a 1 and then a 2 is 12.
  const joined = Number(`${typed.into === cursor ? typed.text : ""}${digit}`);
  const meant = puzzle.digits.includes(joined) ? joined : digit;
  typed = { into: cursor, text: String(meant) };
  const isBlank = meant === 0 && !puzzle.digits.includes(0);
  const isPrefix = puzzle.digits.some((each) => String(each).startsWith(typed.text));
  if (isPrefix && !puzzle.digits.includes(meant)) return;
  await edit({ given: cursor, digit: isBlank ? null : meant });
}

/**
 * @param {Field} field
 * @param {string} text
 */
async function enter(field, text) {
  const clue = clueWith(app.chosen);
  const isTooSmall = field.type === "number" && text && Number(text) < (field.min ?? 0);
  const value = text || (field.required && field.open ? "any" : "");
  let isKept = true;
  if (!isTooSmall && (value || !field.required)) {
    if (app.placing) await complete(app.placing, { [field.name]: value });
    else if (clue) isKept = await amend(clue, { [field.name]: value });
  }
  typed = { into: target(), text: isKept ? text : "" };
}

function target() {
  return app.placing ? "placing" : `${app.chosen?.rule} ${app.chosen?.index}`;
}
