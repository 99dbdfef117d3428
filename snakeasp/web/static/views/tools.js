// The tools: the digits, and one for each rule of the puzzle.

import { inTurn } from "../core/connection.js";
import { focusBoard, h, icon, part, patch } from "../core/dom.js";
import { app, cluesOf, show } from "../core/store.js";
import { takeUp } from "../editing/editor.js";
import { fieldsToMark, toolNamed } from "../editing/fields.js";
import { clueLine, clueList, clueSwitch, isClashing, titleOf } from "./clues.js";

show(() => {
  const used = app.puzzle?.clues.map((clue) => clue.rule) ?? [];
  const names = ["given", ...(app.state?.tools ?? []), ...used, app.editor.tool ?? "given"];
  patch(part("tools"), [...new Set(names)].map(tool));
});

/** @param {string} name */
function tool(name) {
  const [rule, clues, { editor }] = [toolNamed(name), cluesOf(name), app];
  const isDigits = name === "given";
  const inHand = editor.chosen && !editor.cursor ? editor.chosen.rule : "given";
  const isHeld = name === (editor.tool ?? inHand);
  const isPlaced = isDigits || Boolean(rule && fieldsToMark(rule).length);
  const choose = () => {
    focusBoard();
    return takeUp(name);
  };
  const isListed = isHeld && !isDigits && clues.length > (isPlaced ? 0 : 1);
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
      isPlaced && !rule?.isSingle && h("span.count.about", {}, clues.length || "none yet"),
    ),
    isListed &&
      clueList(clues.map((clue) => clueLine(clue, { isTitled: false }, clueSwitch(clue)))),
  );
}
