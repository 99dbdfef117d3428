// The answer that follows each edit: what is proved, and what is still running.

import { inTurn } from "../core/connection.js";
import { h, icon, part, patch } from "../core/dom.js";
import { app, clueWith, current } from "../core/store.js";
import { amend, change, request } from "../editing/actions.js";
import { clueLine, clueSwitch, summaryOf, titleOf } from "./clues.js";

/** @import {OpenNumber, Outlook} from "../core/types.js" */

/** @type {Record<string, string>} */
const ICONS = { unique: "check", multiple: "fork", none: "cross", error: "alert" };

export function showVerdict() {
  const outlook = current(app.outlook);
  const [status, headline] = summary(outlook);
  const off = app.puzzle?.clues.filter((clue) => clue.isOff).length;
  const isBusy = status === "checking";
  part("verdict").dataset.status = status;
  part("verdict").setAttribute("aria-busy", String(isBusy || Boolean(outlook?.isRunning)));
  patch(part("emblem"), isBusy ? h("span.spinner") : icon(ICONS[status] ?? "pause"));
  patch(
    part("headline"),
    headline,
    Boolean(off && outlook) && h("small", {}, ` with ${off} ${off === 1 ? "clue" : "clues"} off`),
  );
  patch(part("control"), outlook && control(outlook));
  patch(
    part("stages"),
    outlook?.stages.map(({ state, text }) => h("li", { "data-state": state }, text)) ?? [],
  );
  patch(part("findings"), outlook ? findings(outlook) : []);
}

/** @param {Outlook | null} outlook */
function summary(outlook) {
  if (app.connection === "lost") return ["unknown", "Not connected"];
  if (app.state?.problems.length && !app.typed) return ["error", "Something to mend"];
  return outlook ? [outlook.status, outlook.headline] : ["checking", "Checking…"];
}

/** @param {Outlook} outlook */
function control({ isRunning, isLong, stopped }) {
  /** @type {(verb: string, text: string) => HTMLElement} */
  const button = (verb, text) =>
    h("button.small", { onclick: () => inTurn(() => request({ do: verb })) }, text);
  if (isRunning) return isLong && button("stop_searching", "Stop");
  return stopped && stopped !== "memory" && button("search_on", "Search to the end");
}

/** @param {Outlook} outlook */
function findings({ canStore, conflict, open, notes = [], problems }) {
  const store = () => inTurn(() => change({ do: "store_solution" }));
  const remarks = [...problems.map((each) => each.text), ...(app.puzzle?.notes ?? []), ...notes];
  return [
    conflict.length > 0 &&
      h(
        "ul.clues",
        {},
        conflict.map((clue) => clueLine(clue, {}, clueWith(clue) && clueSwitch(clue))),
      ),
    ...open.map(openNumber),
    canStore && h("button.small", { onclick: store }, "Write the solution into the YAML"),
    ...remarks.map((remark) => h("p.note", {}, remark)),
  ];
}

/** @param {OpenNumber} number */
function openNumber({ clue, field, values, deciding, isComplete }) {
  /** @param {number} value */
  const take = (value) => {
    const now = clueWith(clue);
    return now && amend(now, { [field]: String(value) });
  };
  /** @param {number} value */
  const chip = (value) =>
    h(
      "button",
      {
        "data-deciding": deciding.includes(value),
        title: deciding.includes(value) ? "This makes it unique" : "This has a solution",
        onclick: () => inTurn(() => take(value)),
      },
      value,
    );
  return h(
    "div.open",
    {},
    h(
      "p",
      {},
      h("b", {}, titleOf(clue.rule)),
      ` ${summaryOf({ ...clue, values: { ...clue.values, [field]: "" } })}: its ${field} can be`,
    ),
    h("div.chips", {}, values.map(chip)),
    !isComplete && h("p.note", {}, "Found so far; other values may work too."),
  );
}
