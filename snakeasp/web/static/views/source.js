// The YAML: a clear text box over a coloured copy, which also marks the lines with problems.

import { call, formerName, inTurn, news } from "../core/connection.js";
import { find, h, part, patch } from "../core/dom.js";
import { app, clueWith, current, show, tell } from "../core/store.js";
import { keepTyped, sendTyped } from "../editing/actions.js";
import { become } from "../editing/editor.js";

const PAUSE_MILLISECONDS = 250;
const TOKENS = /((?:^|\s)#.*)|([\w-]+(?=:(?:\s|$)))/;

const box = find("yaml", HTMLTextAreaElement);
let painted = "";
let revealed = 0;
let pause = 0;

app.typed = JSON.parse(sessionStorage.getItem("typed") ?? "null");
news.addEventListener("open", () => inTurn(setAsideIfForeign), { once: true });
news.addEventListener("open", () => inTurn(sendTyped));
box.addEventListener("input", () => {
  become();
  keepTyped({ text: box.value, version: app.typed?.version ?? app.state?.version ?? "" });
  clearTimeout(pause);
  pause = setTimeout(() => inTurn(sendTyped), PAUSE_MILLISECONDS);
});

/** What was typed for an earlier server's puzzle must not replace this one. */
async function setAsideIfForeign() {
  const { typed, state } = app;
  const isOwn = (state?.name ?? "") === formerName && (formerName || state?.hasWork);
  if (!typed || isOwn || typed.version === state?.version) return;
  const { refused } = await call({ do: "set_aside", text: typed.text });
  if (refused) tell(refused, true);
  else keepTyped(null);
}

show(() => {
  const text = app.typed?.text ?? app.state?.text ?? "";
  const verdict = current(app.verdict);
  const problems = app.typed ? [] : [...(app.state?.problems ?? []), ...(verdict?.problems ?? [])];
  const chosen = app.typed ? 0 : (app.editor.chosen?.line ?? 0);
  /** @type {Map<number | null | undefined, string>} */
  const marks = new Map([[chosen, "chosen"]]);
  for (const clue of verdict?.conflict ?? []) marks.set(clueWith(clue)?.line, "clashing");
  for (const { line } of problems) marks.set(line, "faulty");
  box.readOnly = app.connection !== "open";
  if (box.value !== text) replaceText(text);
  if (painted !== (painted = [text, ...marks].join())) {
    const lines = text.split("\n").map((line, index) => coloured(line, marks.get(index + 1)));
    patch(part("lines"), lines);
  }
  if (revealed !== (revealed = chosen) && chosen) reveal(chosen);
  patch(part("problems"), problems.map(problemLine));
});

/**
 * The caret goes to the end of what has changed.
 * @param {string} text
 */
function replaceText(text) {
  const before = box.value;
  let same = 0;
  while (same < text.length && before.at(-1 - same) === text.at(-1 - same)) same += 1;
  box.value = text;
  if (document.activeElement === box) box.setSelectionRange(text.length - same, text.length - same);
}

/**
 * @param {string} line
 * @param {string | undefined} mark
 */
function coloured(line, mark) {
  const tags = ["", "span.comment", "span.key"];
  const parts = line.split(TOKENS).map((text, index) => {
    const tag = tags[index % tags.length];
    return text && tag ? h(tag, {}, text) : text;
  });
  return h("div", { "data-mark": mark }, parts);
}

/** @param {Problem} problem */
function problemLine({ line, text }) {
  const goThere = () => {
    if (!line) return;
    const lines = box.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    box.focus({ preventScroll: true });
    box.setSelectionRange(end, end);
    reveal(line);
  };
  const label = [line && h("b.fault", {}, `Line ${line} `), text];
  return h("li", {}, h("button.plain", { onclick: goThere }, label));
}

/**
 * Scroll the text, and never the page.
 * @param {number} number
 */
function reveal(number) {
  const [line, pane] = [part("lines").children[number - 1], part("scroller")];
  if (!(line instanceof HTMLElement)) return;
  const top = line.offsetTop - pane.scrollTop;
  if (top < 0 || top + 2 * line.offsetHeight > pane.clientHeight) {
    pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
  }
}
