// Changes to the document. Each is to be called in turn.

import { call, inTurn } from "../core/connection.js";
import { app, clueWith, cluesOf, ruleNamed, tell, update } from "../core/store.js";

/** @import {Clue, ClueId, Values} from "../core/types.js" */

/**
 * True if it was done; otherwise the user is told why not.
 * @param {object} message
 */
export async function request(message) {
  await sendTyped();
  const { refused } = await call({ ...message, version: app.state?.version });
  if (refused) tell(refused, true);
  else if (app.toast?.isFault) update({ toast: null });
  return !refused;
}

/**
 * The same, for what outdates the answers.
 * @param {object} message
 */
export async function change(message) {
  update({ isEditing: true });
  const isDone = await request(message);
  update({ isEditing: false });
  return isDone;
}

/** @param {object} what */
export function edit(what) {
  return change({ do: "edit", edit: what });
}

/**
 * Add a clue, or change the one of that index, and choose it.
 * @param {string} rule
 * @param {Values} values
 * @param {number | null} index
 */
export async function put(rule, values, index = null) {
  const types = new Map(ruleNamed(rule)?.fields.map((field) => [field.name, field.type]));
  const fields = Object.entries(values)
    .filter(([, value]) => value !== "")
    .map(([name, value]) => [name, types.get(name) ?? "word", value]);
  const isDone = await edit({ put: rule, fields, index });
  if (isDone && rule !== "given") {
    update({ chosen: { rule, index: index ?? cluesOf(rule).length } });
  }
  return isDone;
}

/**
 * The clue is looked up again, since an earlier turn may have changed it.
 * @param {ClueId} id
 * @param {Values} values
 */
export async function amend(id, values) {
  const clue = clueWith(id);
  return clue ? put(clue.rule, { ...clue.values, ...values }, clue.index) : false;
}

/** @param {Clue} clue */
export async function remove({ rule, index, cells }) {
  // After a double click, the next clue has taken this one's index.
  if (String(clueWith({ rule, index })?.cells) !== String(cells)) return;
  if (await edit({ delete: rule, index })) update({ chosen: null, pointed: [] });
}

/** @param {ClueId} id */
export function toggle(id) {
  const clue = clueWith(id);
  return clue && change({ do: "switch", rule: id.rule, index: id.index, on: Boolean(clue.isOff) });
}

/** @param {"undo" | "redo"} way */
export function undoOrRedo(way) {
  update({ chosen: null, placing: null });
  return change({ do: way });
}

/** Give the server the YAML that was typed. Until it has it, the tab's storage does. */
export async function sendTyped() {
  const sent = app.typed;
  if (!sent) return;
  const { refused } = await call({ do: "type", ...sent });
  if (refused) return tell(refused, true);
  const more = app.typed === sent ? null : app.typed;
  keepTyped(more && app.state && { text: more.text, version: app.state.version });
}

/** @param {typeof app.typed} typed */
export function keepTyped(typed) {
  update({ typed });
  if (typed) sessionStorage.setItem("typed", JSON.stringify(typed));
  else sessionStorage.removeItem("typed");
}

let asked = {};

/** @param {object} question By default the last one again, without a time limit. */
export function ask(question = { ...asked, isPatient: true }) {
  asked = question;
  return inTurn(() => request({ do: "ask", ...question }));
}
