// Whatever threatens the user's work stays in sight until it is settled.

import { h, part, patch } from "../core/dom.js";
import { app, show, tell, update } from "../core/store.js";
import { change, request } from "../editing/actions.js";
import { button } from "./controls.js";
import { autosaveTime } from "./opening.js";
import { downloadYaml, saveAs } from "./saving.js";

/** @type {Set<string>} */
const postponed = new Set();

show(() => {
  const { state, toast } = app;
  const isLost = app.connection === "lost";
  const draft = state?.leftOver.find(({ key }) => !postponed.has(key));
  patch(
    part("banners"),
    isLost && lost(),
    !isLost && state?.rival && conflict(state, state.rival),
    state?.warnings.map((warning) => banner("warning", warning)) ?? [],
    !isLost && draft && leftOver(draft),
  );
  // Nothing outside an open dialog can be drawn over it.
  const host = document.querySelector("dialog[open]") ?? part("stage");
  if (part("toast").parentElement !== host) host.append(part("toast"));
  patch(part("toast"), toast && h("p", { "data-fault": toast.isFault }, toast.text));
});

/**
 * @param {string} kind
 * @param {string} text
 * @param {Child[]} more
 */
function banner(kind, text, ...more) {
  return h("div.banner.row", { "data-key": kind, role: "alert" }, h("p", {}, text), more);
}

function lost() {
  if (!app.state) return banner("lost", "The server does not answer. Are too many tabs open?");
  const { hasWork, warnings } = app.state;
  const start = "The server has stopped. Run “snakeasp serve” again, and open its new address.";
  const isAtRisk = app.typed || (hasWork && warnings.length);
  const risk = " Your latest work is only in this tab, so download it first.";
  const fate = isAtRisk ? risk : hasWork ? " Your unsaved work will be offered there." : "";
  return banner("lost", start + fate, button(".small", "Download the YAML", downloadYaml));
}

/**
 * @param {State} state
 * @param {string[]} difference
 */
function conflict({ name }, difference) {
  const lines = difference
    .filter((line) => !line.startsWith("@@"))
    .map((line) => {
      const side = line.startsWith("-") ? "here" : "file";
      return h("div", { "data-side": side }, h("b", {}, side), line.slice(1));
    });
  return banner(
    "conflict",
    `${name} was changed elsewhere, and you have unsaved work here.`,
    button(".small", "Keep mine", () => request({ do: "overwrite" })),
    button(".small", "Take the file’s", () => change({ do: "take_file" })),
    button(".small", "Save mine as…", saveAs),
    h("div.difference.scrolls", {}, lines),
  );
}

/** @param {Autosave} autosave */
function leftOver(autosave) {
  const { key } = autosave;
  const discard = async () => {
    if (await request({ do: "discard", key })) tell("Discarded. New or open can bring it back.");
  };
  return banner(
    "autosave",
    `There is unsaved work on “${autosave.label}” from ${autosaveTime(autosave)}.`,
    button(".small", "Restore it", () => change({ do: "restore", key })),
    button(".small", "Discard it", discard),
    button(".small", "Later", () => postponed.add(key) && update()),
  );
}
