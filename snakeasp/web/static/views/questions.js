// The questions that are one click away, and their replies.

import { inTurn, news } from "../core/connection.js";
import { drawn, find, h, icon, part, patch } from "../core/dom.js";
import { app, current, update } from "../core/store.js";
import { ask, put, remove, request } from "../editing/actions.js";
import { clueLine } from "./clues.js";
import { button, pointingAt } from "./controls.js";

/** @import {Clue, Reply, Step} from "../core/types.js" */

/** @type {Record<string, [string, string]>} */
const QUESTIONS = {
  compare: ["Compare", "Two solutions, side by side"],
  count: ["Count", "The number of solutions"],
  suggest: ["Suggest", "The best next clues"],
  spare: ["Spare clues", "The clues that a unique puzzle does not need"],
  steps: ["Steps", "How a person would solve it"],
  replay: ["Replay", "The feeding, step by step"],
};

const viewer = find("viewer", HTMLDialogElement);

export function listenToReplies() {
  news.addEventListener("reply", () => {
    const reply = current(app.reply);
    if (reply?.figure || reply?.page) view(reply);
  });
  viewer.addEventListener("close", () => part("viewed").replaceChildren());
}

/** @param {Reply} reply */
function view({ kind, text, figure, page, walk }) {
  const [, title] = QUESTIONS[kind];
  const frame = { src: page ?? walk, sandbox: "allow-scripts", title };
  part("viewer-title").textContent = [title, !walk && text].filter(Boolean).join(". ");
  part("viewed").replaceChildren(...(figure ? drawn(figure) : [h("iframe", frame)]));
  viewer.showModal();
}

export function showQuestions() {
  const reply = current(app.reply);
  const status = current(app.verdict)?.status;
  /** @type {Record<string, boolean>} */
  const isPointless = {
    compare: status === "unique" || status === "none",
    suggest: status === "unique" || status === "none",
    spare: status === "multiple" || status === "none",
    steps: status === "none",
    replay: status === "none",
  };
  const kinds = Object.keys(QUESTIONS).filter((kind) => kind !== "replay" || app.puzzle?.hasStory);
  /** @param {string} kind */
  const asking = (kind) => {
    const [text, title] = QUESTIONS[kind];
    const disabled = !app.state?.puzzle || Boolean(isPointless[kind]);
    return h("button.small", { title, disabled, onclick: () => ask({ kind }) }, text);
  };
  patch(part("questions"), kinds.map(asking));
  const isOwn = reply && (reply.kind in QUESTIONS || reply.kind === "why_not");
  patch(part("reply"), isOwn && !reply.figure && !reply.page ? replyCard(reply) : []);
  if (viewer.open && !reply) viewer.close();
}

/** @param {Reply} reply */
function replyCard(reply) {
  const { kind, text, isRunning, stopped, clues = [], steps = [], problems, notes = [] } = reply;
  const close = () => update({ reply: null, pointed: [] });
  /** @param {Clue} clue */
  const line = (clue) => {
    if (kind === "suggest") {
      const add = () => inTurn(() => put(clue.rule, clue.values));
      return clueLine(clue, { onclick: add }, h("button.small", { onclick: add }, "Add"));
    }
    const isSpare = kind === "spare" && clue.index > 0;
    return clueLine(clue, {}, isSpare && button(".small", "Delete", () => remove(clue)));
  };
  return [
    h(
      "p.said.row",
      {},
      isRunning && h("span.spinner"),
      h("span", {}, text || problems.map((each) => each.text).join(" ") || "Searching…"),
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
    steps.length > 0 && h("ol.steps", {}, steps.map(stepLine)),
    clues.length > 0 && h("ul.clues", {}, clues.map(line)),
    ...notes.map((note) => h("p.note", {}, note)),
  ];
}

/** @param {Step} step */
function stepLine({ text, difficulty, cells }) {
  return h("li", pointingAt(cells), text, h("small", {}, ` ${difficulty}`));
}
