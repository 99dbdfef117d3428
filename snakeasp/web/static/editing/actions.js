// Changes to the document. Each is to be called in turn.

import { call, inTurn } from "../core/connection.js";
import { app, clueWith, ruleNamed, tell, update } from "../core/store.js";

/**
 * True if it was done; otherwise the user is told why not.
 * @param {object} message
 */
export async function request(message) {
  await sendTyped();
  const { refused, remark } = await call({ ...message, version: app.state?.version });
  if (refused) tell(refused, true);
  else if (remark) tell(remark);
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

/** @param {object} what Edits `since` the same version are one step of the history. */
export function edit(what, since = "") {
  return change({ do: "edit", edit: what, since });
}

/**
 * Add a clue, or change the one of that index.
 * @param {string} rule
 * @param {Values} values
 * @param {number | null} index
 */
export function put(rule, values, index = null, since = "") {
  const types = new Map(ruleNamed(rule)?.fields.map((field) => [field.name, field.type]));
  const fields = Object.entries(values)
    .filter(([, value]) => value !== "")
    .map(([name, value]) => [name, types.get(name) ?? "word", value]);
  return edit({ put: rule, fields, index }, since);
}

/** @param {ClueId} id */
export function toggle(id) {
  const clue = clueWith(id);
  return clue && change({ do: "switch", rule: id.rule, index: id.index, on: Boolean(clue.isOff) });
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
