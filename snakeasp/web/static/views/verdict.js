// The answer that follows each edit: what is proved, and what is still running.

import { h, icon, part, patch } from "../core/dom.js";
import { app, clueWith, current, show, update } from "../core/store.js";
import { change, request } from "../editing/actions.js";
import { amend, choose } from "../editing/editor.js";
import { clueLine, clueList, clueSwitch, summaryOf, titleOf } from "./clues.js";
import { button } from "./controls.js";

/** @type {Record<string, string>} */
const ICONS = { unique: "check", proved: "check", multiple: "fork", none: "cross", error: "alert" };

/** @param {string} state Of the verdict, or of one of its stages. */
function sign(state) {
  return /checking|running/.test(state) ? h("span.spinner") : icon(ICONS[state] ?? "pause");
}

/** @param {Verdict["stages"][number]} line */
const stage = ({ state, text }) => h("li.row", { "data-state": state }, sign(state), text);

/**
 * Each open number's values in the order of their coming. They are sorted only once the search is
 * over and the mouse has left, so that none moves away from under a click.
 * @type {Map<string, Set<number>>}
 */
const arrived = new Map();

show(() => {
  const verdict = current(app.verdict);
  const [status, headline] = summary(verdict);
  const off = app.puzzle?.clues.filter((clue) => clue.isOff).length;
  part("verdict").dataset.status = part("glance").dataset.status = status;
  part("verdict").ariaBusy = String(status === "checking" || Boolean(verdict?.isRunning));
  patch(part("emblem"), sign(status));
  const proviso = off && verdict ? ` with ${off} ${off === 1 ? "clue" : "clues"} off` : "";
  patch(part("headline"), headline, h("small.about", {}, proviso));
  patch(part("glance"), headline, proviso);
  patch(part("control"), verdict && control(verdict));
  patch(part("stages"), verdict?.stages.map(stage));
  if (!verdict || !(verdict.isRunning || document.querySelector(".open:hover"))) arrived.clear();
  patch(part("findings"), verdict ? findings(verdict) : []);
});

/** @param {Verdict | null} verdict */
function summary(verdict) {
  if (app.connection === "lost") return ["unknown", "Not connected"];
  if (app.state?.problems.length && !app.typed) return ["error", "Something to mend"];
  return verdict ? [verdict.status, verdict.headline] : ["checking", "Checking…"];
}

/** @param {Verdict} verdict */
function control({ isRunning, isLong, stopped }) {
  if (isRunning) return isLong && button(".small", "Stop", () => request({ do: "stop_searching" }));
  const searchOn = () => request({ do: "search_on" });
  return stopped && stopped !== "memory" && button(".small", "Search to the end", searchOn);
}

/** @param {Verdict} verdict */
function findings({ canStore, conflict, open, notes = [], problems }) {
  const store = () => change({ do: "store_solution" });
  const remarks = [...problems.map((each) => each.text), ...(app.puzzle?.notes ?? []), ...notes];
  return [
    clueList(conflict.map((clue) => clueLine(clue, {}, clueWith(clue) && clueSwitch(clue)))),
    ...open.map(openNumber),
    canStore && button(".small", "Write the solution into the YAML", store),
    ...remarks.map((remark) => h("p.note", {}, remark)),
  ];
}

/** @param {OpenNumber} number */
function openNumber({ clue, field, values, deciding, isComplete }) {
  const key = `${clue.rule} ${clue.index} ${field}`;
  const inOrder = new Set([...(arrived.get(key) ?? []), ...values]);
  arrived.set(key, inOrder);
  const chips = [...inOrder].map((value) => {
    const set = () => {
      choose(clueWith(clue));
      return amend({ [field]: String(value) });
    };
    const title = deciding.includes(value) ? "This makes it unique" : "This has a solution";
    return button("", value, set, { "data-deciding": deciding.includes(value), title });
  });
  const place = summaryOf({ ...clue, values: { ...clue.values, [field]: "" } });
  return h(
    "div.open.stack",
    { "data-complete": isComplete, onpointerleave: () => update() },
    h("p", {}, h("b", {}, titleOf(clue.rule)), ` ${place}: its ${field} can be`),
    h("div.chips", {}, chips),
    !isComplete && h("p.note", {}, "Found so far; other values may work too."),
  );
}
