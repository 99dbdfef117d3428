// The tools: the digits, and one for each rule of the puzzle.

import { inTurn } from "../core/connection.js";
import { focusBoard, h, icon, part, patch } from "../core/dom.js";
import { app, cluesOf, ruleNamed, update } from "../core/store.js";
import { fieldsToMark } from "../editing/fields.js";
import { takeUp } from "../editing/placing.js";
import { clueLine, clueSwitch, isClashing, titleOf } from "./clues.js";

export function showTools() {
  const used = app.puzzle?.clues.map((clue) => clue.rule) ?? [];
  const names = new Set(["given", ...(app.state?.tools ?? []), ...used, app.tool ?? "given"]);
  patch(part("tools"), [...names].map(tool));
}

/** @param {string} name */
function tool(name) {
  const [rule, clues] = [ruleNamed(name), cluesOf(name)];
  const isDigits = name === "given";
  const isHeld = name === (app.tool ?? "given");
  const isPlaced = isDigits || Boolean(rule && fieldsToMark(rule).length);
  const choose = () => {
    const chosen = isDigits ? null : clues[0];
    focusBoard();
    return rule ? takeUp(rule) : update({ tool: isDigits ? null : name, chosen, placing: null });
  };
  const isListed = isHeld && !isDigits && (isPlaced || clues.length > 1);
  return h(
    "li",
    { "data-key": name },
    h(
      "button.tool",
      {
        "aria-pressed": isHeld,
        "data-clashing": clues.some(isClashing),
        "data-off": clues.length > 0 && clues.every((clue) => clue.isOff),
        title: rule?.summary,
        onclick: () => inTurn(choose),
      },
      icon(isDigits ? "digits" : isPlaced ? "pen" : "rule"),
      h("span", {}, isDigits ? "Digits" : titleOf(name)),
      isPlaced && h("span.count.about", {}, clues.length),
    ),
    isListed &&
      h(
        "ul.clues",
        {},
        clues.map((clue) => clueLine(clue, { isTitled: false }, clueSwitch(clue))),
      ),
  );
}
