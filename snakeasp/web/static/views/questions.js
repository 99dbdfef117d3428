// The questions that are one click away, and their replies.

import { news } from "../core/connection.js";
import { drawn, find, h, icon, part, patch, reveal } from "../core/dom.js";
import { app, cluesOf, current, show, update } from "../core/store.js";
import { ask, put, request, toggle } from "../editing/actions.js";
import { become, remove } from "../editing/editor.js";
import { clueLine, clueList } from "./clues.js";
import { button, pointingAt } from "./controls.js";

/** @type {Record<string, string[]>} A label, a title, and the verdicts that make it pointless. */
const QUESTIONS = {
  compare: ["Compare", "Two solutions, side by side", "unique", "none"],
  count: ["Count", "The number of solutions"],
  suggest: ["Suggest", "The best next clues", "unique", "none"],
  spare: ["Spare clues", "The clues that a unique puzzle does not need", "multiple", "none"],
  steps: ["Steps", "How a person would solve it", "none"],
  replay: ["Replay", "The feeding, step by step", "none"],
};

const viewer = find("viewer", HTMLDialogElement);

news.addEventListener("reply", () => {
  const reply = current(app.reply);
  if (reply?.figure || reply?.page) view(reply);
});
viewer.addEventListener("close", () => part("viewed").replaceChildren());
addEventListener("message", ({ source }) => source === frames[0] && viewer.close());

/**
 * @param {Reply} reply
 * @param {number} step The one to open at.
 */
function view({ kind, text, figure, page, walk }, step = 1) {
  const [, title] = QUESTIONS[kind];
  const frame = h("iframe", { src: page ?? `${walk}#${step}`, sandbox: "allow-scripts", title });
  frame.addEventListener("load", () => frame.focus());
  part("viewer-title").textContent = [title, !walk && text].filter(Boolean).join(". ");
  part("viewed").replaceChildren(...(figure ? drawn(figure) : [frame]));
  viewer.showModal();
}

show(() => {
  const reply = current(app.reply);
  const status = current(app.verdict)?.status ?? "";
  const kinds = Object.keys(QUESTIONS).filter((kind) => kind !== "replay" || app.puzzle?.hasStory);
  const buttons = kinds.map((kind) => {
    const [text, title, ...pointless] = QUESTIONS[kind];
    const disabled = !app.state?.puzzle || pointless.includes(status);
    return h("button.small", { title, disabled, onclick: () => ask({ kind }) }, text);
  });
  patch(part("questions"), buttons);
  const isOwn = reply && (reply.kind in QUESTIONS || reply.kind === "why_not");
  const shown = isOwn && !reply.figure && !reply.page ? reply : null;
  // Offers that are still being sorted stay where they are under the mouse.
  if (!(shown?.isRunning && part("reply").querySelector(".clues:hover"))) {
    patch(part("reply"), shown ? replyCard(shown) : []);
  }
  reveal(part("reply"), shown ? `${shown.kind} ${shown.isRunning || shown.text}` : "");
  if (viewer.open && !reply) viewer.close();
});

/** @param {Reply} reply */
function replyCard(reply) {
  const { kind, text, isRunning, stopped, clues = [], steps = [], problems, notes = [] } = reply;
  const close = () => update({ reply: null });
  const lines = clues.map((clue) => {
    if (kind === "suggest") {
      const add = button(".small", "Add", () => accept(clue));
      return clueLine(clue, { action: accept }, add);
    }
    const isSpare = kind === "spare" && clue.index > 0;
    return clueLine(clue, {}, isSpare && button(".small", "Delete", () => remove(clue)));
  });
  const items = steps.map((step, index) => {
    const onclick = () => reply.walk && view(reply, index + 1);
    const difficulty = h("small", {}, ` ${step.difficulty}`);
    return h("li", { ...pointingAt(step.cells), onclick }, step.text, difficulty);
  });
  return [
    h(
      "p.said.row",
      {},
      isRunning && h("span.spinner"),
      h("span.fill", {}, text || problems.map((each) => each.text).join(" ") || "Searching…"),
      isRunning
        ? button(".small", "Stop", () => request({ do: "stop_asking" }))
        : h("button.quiet", { onclick: close, "aria-label": "Close" }, icon("cross")),
    ),
    (reply.walk || stopped === "timeout") &&
      h(
        "div.chips",
        {},
        reply.walk &&
          h("button.small.primary", { onclick: () => view(reply) }, "Click through them"),
        stopped === "timeout" && h("button.small", { onclick: () => ask() }, "Search to the end"),
      ),
    steps.length > 0 && h("ol.steps", {}, items),
    clueList(lines),
    ...notes.map((note) => h("p.note", {}, note)),
  ];
}

/** @param {Clue} offer It may be in the puzzle already, and switched off. */
async function accept({ rule, values, cells }) {
  const isItself = (/** @type {Clue} */ clue) =>
    Object.keys(values).every((name) => clue.values[name] === values[name]);
  const own = cluesOf(rule).find((clue) => clue.isOff && `${clue.cells}` === `${cells}`);
  if (own) await toggle(own);
  if (!own || !isItself(own)) await put(rule, values, own?.index);
  become();
}
