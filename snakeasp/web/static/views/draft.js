// What a link's draft leaves in doubt, and the choices that settle it.

import { call, inTurn } from "../core/connection.js";
import { middleOf } from "../core/cells.js";
import { h, part, patch, reveal, shape, spoken } from "../core/dom.js";
import { app, ruleNamed, show, update } from "../core/store.js";
import { change, sendTyped } from "../editing/actions.js";
import { isSpatial } from "../editing/fields.js";
import { button, fieldRow, pointingAt } from "./controls.js";

/** @type {{doubt: Doubt, version?: string, options: Option[]} | null} */
let opened = null;
/** The name of the row whose settings are in view. */
let latest = "";

show(() => {
  if (opened?.version !== app.state?.version) opened = null;
  patch(part("draft"), app.state?.doubts.map(row) ?? []);
  for (const each of part("draft").children) {
    reveal(each, each.querySelector("[aria-expanded=true]") ? "rules" : "");
  }
});

/** The marks whose rules are on offer stay lit. */
export const litCells = () => opened?.doubt.cells ?? [];

/** A question mark by each mark that is no clue yet. */
export function doubtMarks() {
  const cells = app.state?.doubts.flatMap(({ unread, isOpen }) => (isOpen ? unread : [])) ?? [];
  const spots = cells.map((cell) => middleOf([cell]));
  return spots.map(({ x, y }) => shape("text.count", { x: x + 0.34, y: y - 0.18 }, "?"));
}

/** @param {Doubt} doubt */
function row(doubt) {
  const { name, sentence, cells, guessed, chosen, isOpen } = doubt;
  /** @param {string} rule */
  const made = (rule) => chosen.find((each) => each.split(",")[0] === rule);
  /** @type {(meaning: string, label?: string, attributes?: object) => HTMLElement} */
  const choice = (meaning, label = spoken(meaning), attributes = {}) =>
    button(".small", label, () => choose(name, made(meaning) ?? meaning), {
      ...attributes,
      "aria-pressed": Boolean(made(meaning)),
    });
  const options = opened?.doubt.name === name ? opened.options : [];
  const chips = options.flatMap(([meaning, isUsual, fault], index) => [
    !isUsual && options[index - 1]?.[1] !== false && h("p.note", {}, "Less usual here:"),
    choice(meaning, spoken(meaning), { "data-fault": fault ?? "unchecked", title: fault || null }),
  ]);
  const isAsked = isOpen && !chosen.length;
  const state = [...guessed.map((rule) => (isAsked ? `${rule}?` : rule)), ...chosen].map(spoken);
  const confirm = guessed.length ? "That is right" : !cells.length && "That is covered";
  return h(
    "li.column",
    { "data-key": name, "data-open": isOpen, ...pointingAt(cells) },
    h("p", {}, h("b", {}, spoken(name), " "), h("span", {}, state.join(", ") || "Not read")),
    sentence && h("q.about", {}, sentence),
    h(
      "div.chips",
      {},
      confirm && choice("confirmed", confirm),
      button(".small", "Choose a rule", () => offer(doubt), { "aria-expanded": chips.length > 0 }),
      cells.length > 0 && choice("decoration"),
      chips.length > 0 &&
        h("p.note", {}, "Struck through: breaks the link’s solution, or cannot hold."),
      chips,
    ),
    name === latest && chosen.flatMap((meaning) => settings(name, meaning)),
  );
}

/** @type {(name: string, meaning: string) => Promise<boolean>} */
const choose = (name, meaning) => change({ do: "choose", name: (latest = name), meaning });

/**
 * The fields that all the clues of a choice share.
 * @param {string} name
 * @param {string} meaning As in "whispers, difference: 4".
 */
function settings(name, meaning) {
  const [rule, ...pairs] = meaning.split(", ");
  const values = Object.fromEntries(pairs.map((pair) => pair.split(": ")));
  const fields = ruleNamed(rule)?.fields.filter((x) => !x.required && !isSpatial(x)) ?? [];
  return fields.map((field) => {
    const set = (/** @type {string | boolean} */ value) => {
      const stated = Object.entries({ ...values, [field.name]: value }).filter(([, x]) => x !== "");
      return inTurn(() => choose(name, [rule, ...stated.map((x) => x.join(": "))].join(", ")));
    };
    const value = values[field.name] ?? field.default;
    return fieldRow(field, value !== "false" && value, set);
  });
}

/** @param {Doubt} doubt Each rule is checked in a turn of its own, so that no click waits long. */
async function offer(doubt) {
  await sendTyped();
  const [request, version] = [{ do: "options", name: (latest = doubt.name) }, app.state?.version];
  const { options } = opened?.doubt.name === doubt.name ? {} : await call(request);
  const own = (opened = options ? { doubt, version, options } : null);
  const check = async (index = 0) => {
    const option = opened === own && own?.options[index];
    update();
    if (!option) return;
    const { fault, refused } = await call({ ...request, meaning: option[0] });
    option[2] = fault ?? refused;
    void inTurn(() => check(index + 1));
  };
  void inTurn(check);
}
