// What a link's draft leaves in doubt, and the choices that settle it.

import { call, inTurn } from "../core/connection.js";
import { h, part, patch, shape, spoken } from "../core/dom.js";
import { app, tell, update } from "../core/store.js";
import { change } from "../editing/actions.js";
import { button, pointingAt } from "./controls.js";

/** @import {Doubt, Option} from "../core/types.js" */

/** @type {{name: string, version?: string, options: Option[]} | null} */
let opened = null;

export function showDraft() {
  if (opened?.version !== app.state?.version) opened = null;
  patch(part("draft"), app.state?.doubts.map(row) ?? []);
}

/** The marks whose rules are on offer stay lit. */
export function litCells() {
  return app.state?.doubts.find(({ name }) => name === opened?.name)?.cells ?? [];
}

/** A question mark by each mark that is no clue yet. */
export function doubtMarks() {
  const spots = app.state?.doubts.flatMap(({ unread, isOpen }) => (isOpen ? unread : [])) ?? [];
  return spots.map(([y, x]) => shape("text.count", { x: x + 0.32, y: y - 0.18 }, "?"));
}

/** @param {Doubt} doubt */
function row({ name, sentence, cells, guessed, chosen, isOpen }) {
  /** @type {(label: string, meaning: string, attributes?: object) => HTMLElement} */
  const choice = (label, meaning, attributes) =>
    button(".small", label, () => change({ do: "choose", name, meaning }), attributes);
  /** @param {Option} option */
  const chip = ({ meaning, fault }) =>
    choice(spoken(meaning), meaning, { "data-fault": fault ?? "unchecked", title: fault || null });
  /** @param {boolean} usual */
  const chips = (usual) => opened?.options.filter(({ isUsual }) => isUsual === usual).map(chip);
  const [hasMarks, isOpened] = [cells.length > 0, opened?.name === name];
  const state = chosen.length ? [...guessed, ...chosen] : guessed.map((rule) => `${rule}?`);
  const isAsked = isOpen && !chosen.length;
  return h(
    "li.column",
    { "data-key": name, "data-open": isOpen, ...pointingAt(cells) },
    h("p", {}, h("b", {}, spoken(name)), " ", h("span", {}, state.map(spoken).join(", ") || "Not read")),
    sentence && (isOpen || isOpened) && h("q.about", {}, sentence),
    h(
      "div.chips",
      {},
      isAsked && guessed.length > 0 && choice("That is right", "confirmed"),
      isAsked && !guessed.length && !hasMarks && choice("It adds no rule", "confirmed"),
      button(".small", isAsked ? "Choose a rule" : "Change", () => offer(name), { "aria-expanded": isOpened }),
      hasMarks && (isAsked || isOpened) && choice("Decoration", "decoration"),
    ),
    isOpened && [
      h("p.note", {}, "A rule that is struck through breaks the link’s solution, or cannot hold."),
      h("div.chips", {}, chips(true)),
      h("p.note", {}, "Other rules that can stand there:"),
      h("div.chips", {}, chips(false)),
    ],
  );
}

/**
 * Each rule is checked in a turn of its own, so that a click need not wait for them all.
 * @param {string} name
 */
async function offer(name) {
  const { options = [], refused } = opened?.name === name ? {} : await call({ do: "options", name });
  if (refused) tell(refused, true);
  const own = opened?.name === name ? null : { name, version: app.state?.version, options };
  opened = own;
  update();
  const check = async (index = 0) => {
    if (opened !== own || !options[index]) return;
    const outcome = await call({ do: "options", name, meaning: options[index].meaning });
    options[index].fault = outcome.fault ?? outcome.refused;
    update();
    void inTurn(() => check(index + 1));
  };
  void inTurn(check);
}
