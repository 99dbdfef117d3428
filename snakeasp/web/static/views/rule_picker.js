// The searchable list of rules.

import { inTurn } from "../core/connection.js";
import { find, focusBoard, h, part, patch } from "../core/dom.js";
import { app } from "../core/store.js";
import { takeUp } from "../editing/placing.js";
import { entry } from "./controls.js";

/** @import {Rule} from "../core/types.js" */

const dialog = find("picker", HTMLDialogElement);
const search = find("rule-search", HTMLInputElement);
let marked = 0;
let listed = app.rules;

export function listenToPicker() {
  search.addEventListener("input", () => list(0));
  search.addEventListener("keydown", (event) => {
    const rules = matches();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) list((marked + step + rules.length) % rules.length);
    else if (event.key === "Enter" && rules[marked]) pick(rules[marked]);
    else return;
    event.preventDefault();
  });
}

/** A rule file that is saved while the list is open joins it. */
export function showPicker() {
  if (dialog.open && listed !== app.rules) list(0);
}

export function openPicker() {
  search.value = "";
  dialog.showModal();
  list(0);
}

/** Names count for more than other names, and those for more than the summary. */
function matches() {
  const query = search.value.toLowerCase().replaceAll("_", " ").trim();
  const words = query.split(/\s+/);
  /** @param {Rule} rule */
  const rank = (rule) => {
    const title = rule.title.toLowerCase();
    const names = `${title} ${rule.aliases.join(" ")}`.toLowerCase();
    const texts = [title, names, `${names} ${rule.summary} ${rule.family}`.toLowerCase()];
    const found = texts.findIndex((text) => words.every((word) => text.includes(word)));
    return title.startsWith(query) ? 0 : found < 0 ? Infinity : found + 1;
  };
  return app.rules.filter((rule) => rank(rule) < Infinity).toSorted((a, b) => rank(a) - rank(b));
}

/** @param {number} index */
function list(index) {
  const rules = matches();
  marked = index;
  listed = app.rules;
  /** @type {(rule: Rule, at: number) => (HTMLElement | false)[]} */
  const lines = (rule, at) => [
    !search.value && rule.family !== rules[at - 1]?.family && h("h3", {}, rule.family),
    entry(rule.title, rule.summary, { "data-marked": at === marked, onclick: () => pick(rule) }),
  ];
  const advice = "No rule matches. Any .lp file beside the puzzle is listed here too.";
  patch(part("rule-list"), rules.length ? rules.flatMap(lines) : h("p.about", {}, advice));
  part("rule-list").querySelector("[data-marked]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Rule} rule */
function pick(rule) {
  dialog.close();
  focusBoard();
  inTurn(() => takeUp(rule));
}
