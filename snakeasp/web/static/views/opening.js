// Starting from a template, a blank board, a file, an autosave or pasted text.

import { call, inTurn } from "../core/connection.js";
import { find, focusBoard, h, part, patch, spoken } from "../core/dom.js";
import { app, update } from "../core/store.js";
import { sendTyped } from "../editing/actions.js";
import { button } from "./controls.js";

const dialog = find("opening", HTMLDialogElement);
const pasted = find("pasted", HTMLTextAreaElement);

for (let size = 4; size <= 16; size++) {
  const name = { "aria-label": `${size} by ${size}` };
  part("sizes").append(button("", size, () => open({ size }), name));
}
part("read-pasted").addEventListener("click", () => inTurn(() => open({ text: pasted.value })));

export async function openOpening() {
  const { listing } = await call({ do: "list" });
  if (!listing) return;
  list(listing);
  say("");
  dialog.showModal();
}

/** @param {Autosave} autosave */
export function autosaveTime({ written }) {
  return new Date(written * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Listing} listing */
function list({ folder, files, templates, autosaves }) {
  const cards = templates.map((template) => {
    const title = spoken(template.replace(/-(\d+)$/, " $1×$1"));
    return button("", title, () => open({ template }));
  });
  const drafts = autosaves.map((autosave) => {
    const { key, label, isDiscarded } = autosave;
    const time = h("small.about", {}, ` unsaved, ${autosaveTime(autosave)}`);
    const restore = () => open({ do: "restore", key });
    const discard = async () => {
      await call({ do: "discard", key });
      await openOpening();
    };
    return h(
      "li.clue.row",
      { "data-off": isDiscarded },
      button(".plain", [h("b", {}, label), time], restore),
      isDiscarded ? button(".small", "Bring back", restore) : button(".small", "Discard", discard),
    );
  });
  const buttons = files.map((name) => button(".plain", name, () => open({ name })));
  const lines = buttons.map((each) => h("li.clue.row", {}, each));
  patch(part("templates"), cards);
  patch(part("drafts"), drafts);
  patch(part("folder"), folder);
  patch(part("files"), lines.length ? lines : h("li.about", {}, "There is no puzzle file yet."));
}

/** @param {object} what */
async function open(what) {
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
  focusBoard();
}

/** @param {string} text */
function say(text) {
  part("opening-fault").textContent = text;
}
