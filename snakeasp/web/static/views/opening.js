// Starting from a template, a blank board, a file, a draft or pasted text.

import { call, inTurn } from "../core/connection.js";
import { find, h, part, patch, spoken } from "../core/dom.js";
import { app, update } from "../core/store.js";
import { sendTyped } from "../editing/actions.js";

/** @import {Draft, Shelf} from "../core/types.js" */

const SIZES = Array.from({ length: 13 }, (_, index) => index + 4);

const dialog = find("opening", HTMLDialogElement);
const pasted = find("pasted", HTMLTextAreaElement);

export function listenToOpening() {
  /** @param {number} size */
  const blank = (size) =>
    h("button", { "aria-label": `${size} by ${size}`, onclick: () => open({ size }) }, size);
  patch(part("sizes"), SIZES.map(blank));
  part("read-pasted").addEventListener("click", () => open({ text: pasted.value }));
}

export async function openOpening() {
  const { shelf } = await call({ do: "list" });
  if (!shelf) return;
  list(shelf);
  say("");
  dialog.showModal();
}

/** @param {Draft} draft */
export function draftTime({ written }) {
  return new Date(written * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Shelf} shelf */
function list({ folder, files, templates, drafts }) {
  /** @param {string} template */
  const card = (template) => {
    const [, name, size] = template.match(/^(.*?)(?:-(\d+))?$/) ?? [];
    const title = spoken(name) + (size ? ` ${size}×${size}` : "");
    return h("button", { onclick: () => open({ template }) }, title);
  };
  /** @param {Draft} draft */
  const draftLine = (draft) => {
    const { key, name } = draft;
    const discard = async () => {
      await call({ do: "discard", key });
      await openOpening();
    };
    return h(
      "li.clue",
      {},
      h(
        "button.plain",
        { onclick: () => open({ do: "restore", key }) },
        h("b", {}, name ?? "Untitled"),
        ` unsaved, ${draftTime(draft)}`,
      ),
      h("button.small", { onclick: () => inTurn(discard) }, "Discard"),
    );
  };
  /** @param {string} name */
  const fileLine = (name) =>
    h("li.clue", {}, h("button.plain", { onclick: () => open({ name }) }, name));
  const lines = [...drafts.map(draftLine), ...files.map(fileLine)];
  patch(part("templates"), templates.map(card));
  patch(part("folder"), folder);
  patch(part("files"), lines.length ? lines : h("li.about", {}, "There is no puzzle file yet."));
}

/** @param {object} what */
function open(what) {
  return inTurn(async () => {
    await sendTyped();
    if (app.typed) return say("The YAML that you typed has not been taken; shorten it first.");
    update({ isEditing: true });
    dialog.setAttribute("aria-busy", "true");
    const { refused } = await call({ do: "open", ...what });
    dialog.removeAttribute("aria-busy");
    update({ isEditing: false });
    if (refused) return say(refused);
    pasted.value = "";
    dialog.close();
    part("board").focus({ preventScroll: true });
  });
}

/** @param {string} text */
function say(text) {
  part("opening-fault").textContent = text;
}
