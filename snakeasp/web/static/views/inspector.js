// What is chosen: a clue's form, a cell, or else the puzzle's own settings.

import { inTurn } from "../core/connection.js";
import { focusBoard, h, part, patch, reveal } from "../core/dom.js";
import { app, cluesAt, givenAt, ruleNamed, show } from "../core/store.js";
import { ask, edit } from "../editing/actions.js";
import { addAnother, amend, choose, markAgain, remove, takeUp } from "../editing/editor.js";
import { HOLES, REGIONS, fieldsToMark, isSpatial } from "../editing/fields.js";
import { clueLine, clueList, clueSwitch, titleOf } from "./clues.js";
import { button, fieldRow, iconButton, labelled, menu, textBox } from "./controls.js";

show(() => {
  const { puzzle, editor } = app;
  const { mode, tool, cursor, chosen, sketch } = editor;
  if (!puzzle) return patch(part("inspector"));
  const rule = ruleNamed(tool);
  const isOnCell = cursor && !tool && !sketch && puzzle.places.includes(cursor);
  const isAsking = sketch && ruleNamed(sketch.rule.name) && (mode === "form" || sketch.index);
  const form = isAsking
    ? card("new", sketch.rule.title, ...fieldRows(sketch.rule, sketch))
    : chosen && !(isOnCell && chosen === givenAt(cursor)) && clueCard(chosen);
  const first = form || (rule && card(rule.name, rule.title, about(rule)));
  patch(
    part("inspector"),
    first,
    isOnCell && cellCard(cursor, puzzle),
    !first && puzzleCard(puzzle),
  );
  const shown = part("inspector").children[0];
  reveal(shown, (form && form.dataset.key) || (isOnCell ? cursor : ""));
});

/**
 * @param {string} key Cards with the same key are patched into each other.
 * @param {Child | Child[]} heading
 * @param {Child[]} children
 */
function card(key, heading, ...children) {
  return h("section.card.stack", { "data-key": key }, h("h2.row", {}, heading), children);
}

/** @param {Rule} rule */
function about({ summary, description }) {
  if (!description) return h("p.about", {}, summary);
  const text = description.replace(/(?<!\n)\n(?!\n|\d+\. ) */g, " ");
  return h("details.about", {}, h("summary", {}, summary), h("p", {}, text));
}

/** @param {Clue} clue */
function clueCard(clue) {
  const rule = ruleNamed(clue.rule);
  const canRepeat = rule && !rule.isSingle && rule.fields.length > 0 && !fieldsToMark(rule).length;
  const bin = iconButton("bin", "Delete", () => remove(clue));
  return card(
    `${clue.rule} ${clue.index}`,
    [h("span.fill", {}, titleOf(clue.rule)), clueSwitch(clue), bin],
    ...(rule ? [...fieldRows(rule, clue), about(rule)] : []),
    canRepeat && button("", "Add another", () => addAnother(rule)),
  );
}

/**
 * @param {Rule} rule
 * @param {Clue | Sketch} owner
 */
function fieldRows(rule, owner) {
  return rule.fields.map((field) => {
    const mark = () => {
      markAgain(field);
      focusBoard();
    };
    const value = owner.values[field.name] ?? ("fields" in owner ? field.default : null);
    const pen = isSpatial(field) && iconButton("pen", `Mark the ${field.name} on the grid`, mark);
    return fieldRow(field, value, (typed) => inTurn(() => amend({ [field.name]: typed })), pen);
  });
}

/**
 * @param {string} cell
 * @param {Puzzle} puzzle
 */
function cellCard(cell, puzzle) {
  const lines = cluesAt(cell).map((clue) => clueLine(clue, { action: choose }, clueSwitch(clue)));
  const digits = puzzle.digits.map((digit) => {
    const onclick = () => ask({ kind: "why_not", cell, digit });
    return h("button", { "aria-label": `Why not ${digit}?`, onclick }, digit);
  });
  return card(
    "cell",
    `Cell ${cell}`,
    clueList(lines),
    h("p.about", {}, "Why not this digit?"),
    h("div.tiles", {}, digits),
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
    labelled("Title", textBox(title, set("title"))),
    labelled("Author", textBox(author, set("author"))),
    labelled("Regions", menu(modes, regions, set("regions"))),
    h(
      "div.chips",
      {},
      button(".small", "Draw regions", () => takeUp(REGIONS.name)),
      button(".small", "Cut holes", () => takeUp(HOLES.name)),
    ),
  );
}
