// What is chosen: a clue's form, a cell, or else the puzzle's own settings.

import { inTurn } from "../core/connection.js";
import { focusBoard, h, part, patch, spoken } from "../core/dom.js";
import { app, clueWith, cluesAt, givenAt, isSame, ruleNamed, update } from "../core/store.js";
import { amend, ask, edit, remove } from "../editing/actions.js";
import { fieldsToMark, isSpatial } from "../editing/fields.js";
import { begin, complete } from "../editing/placing.js";
import { clueLine, clueSwitch, titleOf } from "./clues.js";
import { button, fieldControl, iconButton, menu, row, textBox } from "./controls.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Clue, Placing, Puzzle, Rule, Values} from "../core/types.js" */

export function showInspector() {
  const { puzzle, placing, cursor } = app;
  const [clue, rule] = [clueWith(app.chosen), ruleNamed(app.tool)];
  if (!puzzle) return patch(part("inspector"));
  const isOnCell = cursor && !app.tool && !placing && puzzle.places.includes(cursor);
  const isAsking = placing && (!placing.fields.length || placing.index !== null);
  const first = isAsking
    ? placingCard(placing)
    : clue
      ? clueCard(clue)
      : rule && card(rule.name, rule.title, about(rule));
  patch(
    part("inspector"),
    first,
    isOnCell && cellCard(cursor, puzzle),
    !first && puzzleCard(puzzle),
  );
}

/**
 * @param {string} key Cards with the same key are patched into each other.
 * @param {Child | Child[]} heading
 * @param {Child[]} children
 */
function card(key, heading, ...children) {
  return h("section.card", { "data-key": key }, h("h2", {}, heading), children);
}

/** @param {Rule} rule */
function about({ summary, description }) {
  if (!description) return h("p.about", {}, summary);
  const text = description.replace(/(?<!\n)\n(?!\n|\d+\. ) */g, " ");
  return h("details.about", {}, h("summary", {}, summary), h("p", {}, text));
}

/** @param {Placing} placing */
function placingCard(placing) {
  const rows = fieldRows(placing.rule, placing, (values) => complete(placing, values));
  return card("new", placing.rule.title, ...rows);
}

/** @param {Clue} clue */
function clueCard(clue) {
  const rule = ruleNamed(clue.rule);
  const canRepeat = rule && !rule.isSingle && rule.fields.length > 0 && !fieldsToMark(rule).length;
  const bin = iconButton("bin", "Delete", () => remove(clue));
  return card(
    `${clue.rule} ${clue.index}`,
    [h("span", {}, titleOf(clue.rule)), clueSwitch(clue), bin],
    ...(rule ? [...fieldRows(rule, clue, (values) => amend(clue, values)), about(rule)] : []),
    canRepeat && button("", "Add another", () => begin(rule)),
  );
}

/**
 * @param {Rule} rule
 * @param {Clue | Placing} owner
 * @param {(values: Values) => unknown} set
 */
function fieldRows(rule, owner, set) {
  const isPlacing = "fields" in owner;
  return rule.fields.map((field) => {
    const markAgain = () => {
      const { index, values } = isPlacing ? owner : (clueWith(owner) ?? owner);
      begin(rule, { index, values: { ...values }, fields: [field] });
      focusBoard();
    };
    const value = owner.values[field.name] ?? (isPlacing ? field.default : null);
    return row(
      spoken(field.name),
      fieldControl(field, value, (typed) => inTurn(() => set({ [field.name]: typed }))),
      isSpatial(field) && iconButton("pen", `Mark the ${field.name} on the grid`, markAgain),
      field.about,
    );
  });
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
  return card(
    "cell",
    `Cell ${cell}`,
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
  return card(
    "puzzle",
    "Puzzle",
    row("Title", textBox(title, set("title"))),
    row("Author", textBox(author, set("author"))),
    row("Regions", menu(modes, regions, set("regions"))),
  );
}
