// The searchable list of rules.

import { inTurn } from "../core/connection.js";
import { find, focusBoard, h, part, patch } from "../core/dom.js";
import { app, show } from "../core/store.js";
import { takeUp } from "../editing/editor.js";
import { HOLES, REGIONS } from "../editing/fields.js";
import { entry } from "./controls.js";

const FILLERS = /\b(sudoku|constraint|rule|clue|line)s?\b/gi;

const dialog = find("picker", HTMLDialogElement);
const search = find("rule-search", HTMLInputElement);
let marked = 0;
let listed = app.rules;

search.addEventListener("input", () => list(0));
search.addEventListener("keydown", (event) => {
  const rules = matches();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) list((marked + step + rules.length) % rules.length);
  else if (event.key === "Enter" && rules[marked]) pick(rules[marked]);
  else return;
  event.preventDefault();
});

/** A rule file that is saved while the list is open joins it. */
show(() => {
  if (dialog.open && listed !== app.rules) list(0);
});

export function openPicker() {
  search.value = "";
  dialog.showModal();
  list(0);
}

/** Whatever its case, spaces, hyphens or plural. */
function spelling(/** @type {string} */ text) {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/(?<=..)(ies|e?s|e|y)$/, "");
}

/** A whole name comes before a part of one, and then the shorter, plainer rule comes first. */
function matches() {
  const rules = [...app.rules, REGIONS, HOLES];
  if (!search.value.trim()) return rules;
  const queries = [search.value, search.value.replace(FILLERS, "")].map(spelling).filter(Boolean);
  const words = search.value
    .replace(FILLERS, "")
    .split(/[\s_/-]+/)
    .map(spelling);
  /** @param {Rule} rule */
  const rank = ({ title, aliases, summary, family }) => {
    const [own, others] = [spelling(title), aliases.map(spelling)];
    const has = (/** @type {string} */ text) => words.every((word) => text.includes(word));
    return [
      ...queries.flatMap((query) => [own === query, others.includes(query)]),
      queries.some((query) => own.startsWith(query)),
      has(own),
      has(`${own} ${others}`),
      has(`${own} ${others} ${summary} ${family}`.toLowerCase()),
    ].indexOf(true);
  };
  const found = rules.filter((rule) => rank(rule) >= 0);
  return found.toSorted((a, b) => rank(a) - rank(b) || a.title.length - b.title.length);
}

/** @param {number} index */
function list(index) {
  const rules = matches();
  marked = index;
  listed = app.rules;
  const lines = rules.flatMap((rule, at) => [
    !search.value && rule.family !== rules[at - 1]?.family && h("h3", {}, rule.family),
    entry(rule.title, rule.summary, { "data-marked": at === marked, onclick: () => pick(rule) }),
  ]);
  const advice = "No rule matches. Any .lp file beside the puzzle is listed here too.";
  const notes = app.ruleNotes.map((note) => h("p.fault", {}, note));
  patch(part("rule-list"), notes, rules.length ? lines : h("p.about", {}, advice));
  part("rule-list").querySelector("[data-marked]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Rule} rule */
function pick(rule) {
  dialog.close();
  focusBoard();
  inTurn(() => takeUp(rule.name));
}
