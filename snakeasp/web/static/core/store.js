// All that the page knows. Views are drawn from it, and from nothing else.

/** @type {Editor} */
export const IDLE = { mode: "cell", tool: null, cursor: null, chosen: null };

export const app = {
  /** @type {"opening" | "open" | "lost"} */
  connection: "opening",
  /** @type {State | null} */
  state: null,
  /** @type {Puzzle | null} The last one that could be read. */
  puzzle: null,
  /** @type {Rule[]} */
  rules: [],
  /** @type {string[]} On rule files that cannot be read, or that replace others. */
  ruleNotes: [],
  /** @type {Verdict | null} */
  verdict: null,
  /** @type {Reply | null} */
  reply: null,
  /** Whether an edit is on its way to the server. */
  isEditing: false,
  /** @type {{text: string, version: string} | null} YAML that the server does not have yet. */
  typed: null,
  /** Only editing/editor.js changes this. */
  editor: IDLE,
  showsAnswers: true,
  /** @type {{text: string, isFault: boolean} | null} */
  toast: null,
};

/** @type {(() => void)[]} */
const views = [];
let isScheduled = false;
let toastTimer = 0;

/** @param {() => void} view */
export function show(view) {
  views.push(view);
}

/** @param {Partial<typeof app>} [changes] */
export function update(changes = {}) {
  Object.assign(app, changes);
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    for (const view of views) view();
  });
}

/** @param {string} text */
export function tell(text, isFault = false) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: null }), 4000 + 40 * text.length);
  update({ toast: { text, isFault } });
}

/**
 * An answer, unless it is about anything but what the page now shows.
 * @template {{revision: number}} Answer
 * @param {Answer | null} answer
 */
export function current(answer) {
  const isSettled = app.connection === "open" && !app.isEditing && !app.typed;
  return isSettled && answer?.revision === app.state?.revision ? answer : null;
}

/** @param {string | null} [name] */
export function ruleNamed(name) {
  return app.rules.find((rule) => rule.name === name);
}

/** @param {string} [rule] */
export function cluesOf(rule) {
  return app.puzzle?.clues.filter((clue) => clue.rule === rule) ?? [];
}

/** @param {string | null} cell */
export function cluesAt(cell) {
  return app.puzzle?.clues.filter((clue) => cell && clue.cells.includes(cell)) ?? [];
}

/** @param {string | null} cell */
export function givenAt(cell) {
  return cluesAt(cell).find((clue) => clue.rule === "given");
}

/**
 * @param {ClueId | null | undefined} one
 * @param {ClueId | null | undefined} other
 */
export function isSame(one, other) {
  return Boolean(one && other && one.rule === other.rule && one.index === other.index);
}

/** @param {ClueId | null} id */
export function clueWith(id) {
  return app.puzzle?.clues.find((clue) => isSame(clue, id));
}
