// A clue as a line in a list.

import { h, spoken } from "../core/dom.js";
import { app, clueWith, current, isSame, ruleNamed } from "../core/store.js";
import { toggle } from "../editing/actions.js";
import { goTo } from "../editing/editor.js";
import { isSpatial, toolNamed } from "../editing/fields.js";
import { button, pointingAt } from "./controls.js";

/** @param {string} rule */
export function titleOf(rule) {
  return rule === "asp" ? "Its own rule" : (toolNamed(rule)?.title ?? spoken(rule));
}

/**
 * In short, such as "r2c5 · sum 22".
 * @param {Clue} clue
 */
export function summaryOf({ rule, values, cells }) {
  if (rule === "given") return `${values.digit} in ${values.cell}`;
  const stated = (ruleNamed(rule)?.fields ?? []).filter((field) => values[field.name]);
  const name = stated.find((field) => field.type === "name" && field.required);
  const place = cells.length > 2 ? `${cells[0]} … ${cells.at(-1)}` : cells.join(" ");
  const rest = stated
    .filter((field) => field !== name && !isSpatial(field))
    .map((field) => (field.type === "flag" ? field.name : `${field.name} ${values[field.name]}`));
  return [name ? values[name.name] : place, ...rest].filter(Boolean).join(" · ");
}

/** @param {Clue} clue */
export function isClashing(clue) {
  return current(app.verdict)?.conflict.some((each) => isSame(each, clue)) ?? false;
}

/**
 * @param {Clue} clue
 * @param {{isTitled?: boolean, action?: (clue: Clue) => unknown}} options
 * @param {Child[]} controls
 */
export function clueLine(clue, { isTitled = true, action = goTo }, ...controls) {
  const summary = summaryOf(clue);
  const title = (isTitled || !summary) && h("b", {}, titleOf(clue.rule), " ");
  const remark = clue.remark && h("small.about", {}, ` ${clue.remark}`);
  return h(
    "li.clue.row",
    {
      "data-chosen": !clue.remark && isSame(clue, app.editor.chosen),
      "data-off": clue.isOff,
      "data-clashing": !clue.remark && isClashing(clue),
      ...pointingAt(clue.cells),
    },
    button(".plain", [title, summary, remark], () => action(clue)),
    controls,
  );
}

/** @param {HTMLElement[]} lines */
export const clueList = (lines) => lines.length > 0 && h("ul.clues", {}, lines);

/** @param {Clue} clue */
export function clueSwitch(clue) {
  const isOn = !clueWith(clue)?.isOff;
  return button(".switch", "", () => toggle(clue), {
    role: "switch",
    "aria-checked": isOn,
    "aria-label": `Use ${titleOf(clue.rule)} ${summaryOf(clue)}`,
    title: isOn ? "Switch it off, to see what it does" : "Switch it on",
  });
}
