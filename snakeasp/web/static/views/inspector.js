// What is chosen: a clue's form, a cell, or else the puzzle's own settings.

import { inTurn } from "../core/connection.js";
import { h, icon, part, patch } from "../core/dom.js";
import { app, clueWith, cluesAt, givenAt, isSame, ruleNamed, update } from "../core/store.js";
import { amend, ask, edit, remove } from "../editing/actions.js";
import { fieldsToMark } from "../editing/fields.js";
import { begin, complete } from "../editing/placing.js";
import { clueLine, clueSwitch, titleOf } from "./clues.js";
import { fieldRow, menu, row, textBox } from "./forms.js";

/** @import {Clue, Field, Placing, Puzzle, Rule} from "../core/types.js" */

export function showInspector() {
  const { puzzle, placing, cursor } = app;
  const [clue, rule] = [clueWith(app.chosen), ruleNamed(app.tool)];
  if (!puzzle) return patch(part("inspector"));
  const isOnCell = cursor && !app.tool && !placing && puzzle.places.includes(cursor);
  const isAsking = placing && (!placing.fields.length || placing.index !== null);
  const first = isAsking ? placingCard(placing) : clue ? clueCard(clue) : rule && ruleCard(rule);
  patch(
    part("inspector"),
    first,
    isOnCell && cellCard(cursor, puzzle),
    !first && puzzleCard(puzzle),
  );
}

/** @param {Rule} rule */
function ruleCard(rule) {
  return h("section.card", { "data-key": rule.name }, h("h2", {}, rule.title), about(rule));
}

/** @param {Rule} rule */
function about({ summary, description }) {
  if (!description) return h("p.about", {}, summary);
  const text = description.replace(/(?<!\n)\n(?!\n|\d+\. ) */g, " ");
  return h("details.about", {}, h("summary", {}, summary), h("p", {}, text));
}

/** @param {Placing} placing */
function placingCard(placing) {
  const { rule, values } = placing;
  /** @param {Field} field */
  const input = (field) =>
    fieldRow(
      field,
      values[field.name] ?? field.usual ?? undefined,
      (value) => inTurn(() => complete(placing, { [field.name]: value })),
      () => inTurn(() => markAgain(rule, field, placing)),
    );
  return h("section.card", { "data-key": "new" }, h("h2", {}, rule.title), rule.fields.map(input));
}

/** @param {Clue} clue */
function clueCard(clue) {
  const rule = ruleNamed(clue.rule);
  /** @type {(field: Field, value: string | boolean) => unknown} */
  const set = (field, value) => {
    const now = clueWith(clue);
    return now && amend(now, { [field.name]: value });
  };
  /** @param {Field} field */
  const input = (field) =>
    fieldRow(
      field,
      clue.values[field.name],
      (value) => inTurn(() => set(field, value)),
      () => inTurn(() => rule && markAgain(rule, field, clueWith(clue) ?? clue)),
    );
  const canRepeat = rule && !rule.isSingle && rule.fields.length && !fieldsToMark(rule).length;
  return h(
    "section.card",
    { "data-key": `${clue.rule} ${clue.index}` },
    h("h2", {}, h("span", {}, titleOf(clue.rule)), clueSwitch(clue), deleteButton(clue)),
    rule?.fields.map(input) ?? [],
    rule && about(rule),
    Boolean(canRepeat) &&
      h("button", { onclick: () => inTurn(() => rule && begin(rule)) }, "Add another"),
  );
}

/** @param {Clue} clue */
function deleteButton(clue) {
  const onclick = () => inTurn(() => remove(clue));
  return h("button.quiet", { "aria-label": "Delete", title: "Delete", onclick }, icon("bin"));
}

/**
 * @param {Rule} rule
 * @param {Field} field
 * @param {Clue | Placing} from
 */
function markAgain(rule, field, { index, values }) {
  begin(rule, { index, values: { ...values }, fields: [field] });
  part("board").focus({ preventScroll: true });
}

/**
 * @param {string} cell
 * @param {Puzzle} puzzle
 */
function cellCard(cell, puzzle) {
  const given = givenAt(cell);
  const others = cluesAt(cell).filter((clue) => !isSame(clue, app.chosen));
  /** @param {Clue} clue */
  const line = (clue) =>
    clueLine(
      clue,
      clue === given ? {} : { onclick: () => inTurn(() => update({ chosen: clue })) },
      clueSwitch(clue),
    );
  /** @param {number} digit */
  const whyNot = (digit) =>
    h(
      "button",
      { "aria-label": `Why not ${digit}?`, onclick: () => ask({ kind: "why_not", cell, digit }) },
      digit,
    );
  return h(
    "section.card",
    { "data-key": "cell" },
    h("h2", {}, `Cell ${cell}`),
    others.length > 0 && h("ul.clues", {}, others.map(line)),
    h("p.about", {}, "Why not this digit?"),
    h("div.chips.digits", {}, puzzle.digits.map(whyNot)),
  );
}

/** @param {Puzzle} puzzle */
function puzzleCard({ title, author, regions }) {
  const modes = ["boxes", "chaos", "none", ...(regions === "layout" ? [regions] : [])];
  /** @param {string} key */
  const set = (key) => (/** @type {string} */ value) => inTurn(() => edit({ [key]: value }));
  return h(
    "section.card",
    { "data-key": "puzzle" },
    h("h2", {}, "Puzzle"),
    row("Title", textBox(title, set("title"))),
    row("Author", textBox(author, set("author"))),
    row("Regions", menu(modes, regions, set("regions"))),
  );
}
