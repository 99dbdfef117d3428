// The editor's state, and every way from one state to the next. Each is to be called in turn.
//
// Mode       Digits go to          Delete removes        A click
// cell       the cursor's cell     the chosen clue       chooses, or begins a sketch
// number     the chosen clue       the chosen clue       chooses, or begins a sketch
// marking    nothing               the last mark         adds to the sketch
// form       the sketch's number   the sketch            chooses, or begins a sketch
// moving     nothing               nothing               (the pointer is down)

import { cellsIn, offset } from "../core/cells.js";
import { IDLE, app, clueWith, cluesOf, givenAt, isSame, tell, update } from "../core/store.js";
import { change, edit, editRule, put } from "./actions.js";
import { HOLES, REGIONS, aimed, fieldsToMark, directionField, isSeveral, isSet } from "./fields.js";
import { numberField, toolNamed, wholeAt } from "./fields.js";
import { choiceOf, choicesAt, grabbedAt, movedValues, placeAt, spotIn } from "./marks.js";
import * as sketches from "./sketch.js";

/** @import {Clue, Editor, Field, Rule, Sketch, Spot, Values} from "../core/types.js" */

/**
 * Only the tool and the cursor outlast a transition, so nothing half done can be left behind.
 * @param {Partial<Editor>} [state]
 */
function become(state = {}) {
  const { tool, cursor } = app.editor;
  update({ editor: { ...IDLE, tool, cursor, ...state } });
}

/** @param {Partial<Editor>} changes Within the same mode. */
function stay(changes) {
  become({ ...app.editor, ...changes });
}

/** The document may have changed: let go of whatever is no longer in it. */
export function follow() {
  const { tool, cursor, chosen } = app.editor;
  if (cursor && !spotIn(cursor)) stay({ cursor: null });
  if (tool && !toolNamed(tool)) become({ tool: null });
  const alike = cluesOf(chosen?.rule ?? "").filter((c) => `${c.cells}` === `${chosen?.cells}`);
  const now = alike.find((clue) => isSame(clue, chosen)) ?? alike.at(0);
  if (now && now !== chosen) stay({ chosen: now });
  else if (chosen && !now) become();
}

/** The text was changed by other hands, or is another puzzle's. */
export function startOver(isAnother = false) {
  become(isAnother ? { tool: app.state?.tools.at(-1) ?? null, cursor: null } : {});
}

// Choosing

/**
 * @param {Clue | undefined} clue
 * @param {Partial<Editor>} [rest]
 */
export function choose(clue, rest = {}) {
  become({ ...choiceOf(clue), ...rest });
}

/** @param {Clue} clue As from a list, which takes up its tool. */
export function goTo(clue) {
  const rule = toolNamed(clue.rule);
  const tool = rule && fieldsToMark(rule).length ? rule.name : null;
  choose(clueWith(clue), { tool, cursor: clue.rule === "given" ? clue.cells[0] : null });
}

/**
 * Take up a rule's tool. A rule that marks no cells has none: it is chosen, or added at once.
 * @param {string} name
 */
export async function takeUp(name) {
  const [rule, clue] = [toolNamed(name), cluesOf(name).at(0)];
  if (name === "given") leave({ tool: null });
  else if (rule && fieldsToMark(rule).length) leave({ tool: name });
  else if (clue) goTo(clue);
  else if (rule) await addAnother(rule);
}

/** @param {Rule} rule */
export function addAnother(rule) {
  return advance(sketches.begun(rule), { tool: null, cursor: null });
}

/**
 * A sketch of several strokes is too much work to lose, so Undo brings it back.
 * @param {Partial<Editor>} rest
 */
function leave(rest) {
  const { sketch } = app.editor;
  become({ dropped: sketch?.groups.length ? sketch : null, ...rest });
}

export function escape() {
  leave(app.editor.sketch ? {} : { tool: null });
}

/** @param {string} cell Where the arrow keys lead. */
export function stepTo(cell) {
  const { sketch, tool } = app.editor;
  const spot = spotIn(cell);
  if (!spot) return;
  if (sketch || stem()) stay({ cursor: cell, typed: null });
  else become({ ...(choicesAt(spot, tool).at(0) ?? choicesAt(spot, null)[0]), cursor: cell });
}

/** The first cell of the tool's own line, if that was just clicked. Another may branch off. */
export function stem() {
  const { tool, chosen, clicks } = app.editor;
  const isLine = chosen?.rule === tool && sketches.isLine(toolNamed(tool));
  return isLine && clicks?.place === chosen?.cells[0] ? clicks?.place : undefined;
}

// The pointer

/**
 * @param {Spot} spot
 * @param {boolean} adds With Shift, the cell joins the chosen clue, or leaves it.
 */
export async function click(spot, adds = false) {
  if (!app.state?.puzzle) return tell("Mend the YAML first.", true);
  const { mode, tool, chosen, clicks } = app.editor;
  const [{ cell }, rule, start] = [spot, toolNamed(tool), stem()];
  let sketch = mode === "marking" ? app.editor.sketch : null;
  const reopened = adds && !sketch && sketches.reopened(chosen);
  if (reopened) return endRun(sketches.clicked(reopened, cell), { cursor: cell });
  // A click that missed an edge or a corner does not stand in the way of the next.
  if (sketch && sketches.isMere(sketch) && wholeAt(sketch.fields[0], spot)) sketch = null;
  if (!sketch) {
    const [choices, place] = [choicesAt(spot, tool), placeAt(spot)];
    const [first] = choices;
    if (rule && first?.chosen?.rule === tool && sketches.isBareMark(rule)) {
      return remove(first.chosen, { cursor: cell });
    }
    if (first || !rule) {
      const count = clicks?.place === place ? (clicks.count + 1) % choices.length : 0;
      const next = choices.length > 1 ? choices[(count + 1) % choices.length] : null;
      return become({ ...choices[count], cursor: cell, clicks: { place, count, next } });
    }
    const branches = start && offset(start, cell).every((step) => Math.abs(step) <= 1);
    sketch = sketches.begun(rule, { cells: branches ? [start] : [] });
  }
  sketch = sketches.readyFor(sketch, cell);
  const whole = wholeAt(sketch.fields[0], spot);
  const isOnLast = sketch.cells.at(-1) === cell && !sketches.isReopened(sketch);
  if (whole) sketch = { ...sketch, cells: whole };
  else if (!isOnLast) sketch = sketches.clicked(sketch, cell);
  const ends = isOnLast || sketches.isFull(sketch) || sketch.rule === HOLES;
  await (ends ? endRun : advance)(sketch, { cursor: cell });
}

/**
 * A drag begins. It moves the mark that it starts on, or draws with the tool.
 * @param {Spot} spot
 * @param {boolean} adds With Shift, the cells join the chosen clue.
 */
export function grab(spot, adds = false) {
  if (!app.state?.puzzle) return tell("Mend the YAML first.", true);
  const { mode, tool, chosen } = app.editor;
  const [{ cell }, rule] = [spot, toolNamed(tool)];
  let sketch = mode === "marking" ? app.editor.sketch : null;
  if (sketch && sketches.isMere(sketch) && !adds) sketch = null;
  if (adds) sketch ??= sketches.reopened(chosen);
  const grabbed = !sketch && grabbedAt(spot);
  const drag = { from: spot, to: spot, floor: 0 };
  if (grabbed) return become({ mode: "moving", chosen: grabbed, cursor: cell, drag });
  sketch ??= rule ? sketches.begun(rule) : null;
  if (!sketch) return become({ cursor: cell });
  sketch = sketches.extended(sketches.readyFor(sketch, cell), cell);
  become({ mode: "marking", sketch, cursor: cell, drag: { ...drag, floor: sketch.cells.length } });
}

/** @param {Spot} spot */
export function dragTo(spot) {
  const { drag, sketch } = app.editor;
  if (!drag || (sketch && (!spot.isCentral || spot.cell === drag.to.cell))) return;
  stay({ cursor: spot.cell, drag: { ...drag, to: spot } });
  if (sketch && directionField(sketch.rule) && !isSeveral(sketch.fields[0])) {
    const values = { ...sketch.values, ...aimed(sketch.rule, drag.from.cell, spot.cell) };
    stay({ sketch: { ...sketch, values } });
  } else if (sketch) {
    stay({ sketch: sketches.dragged(sketch, spot.cell, drag.floor) });
  }
}

/** With `isMeant` false, the system has taken the pointer away. */
export async function drop(isMeant = true) {
  const { drag, sketch, chosen } = app.editor;
  if (!drag) return;
  if (sketch) {
    const ends = isMeant && (sketch.cells.length > 1 || sketches.isFull(sketch));
    return (ends ? endRun : advance)(sketch);
  }
  const values = isMeant && chosen && movedValues(chosen, drag);
  choose(chosen ?? undefined);
  if (values) await amend(values);
  else if (isMeant) tell("It does not fit there.", true);
}

// Sketches

/**
 * Mark one field anew, of the chosen clue or of the sketch.
 * @param {Field} field
 */
export function markAgain(field) {
  const { sketch, chosen } = app.editor;
  const owner = sketch ?? chosen;
  const rule = sketch?.rule ?? toolNamed(chosen?.rule ?? null);
  if (!owner || !rule) return;
  const cells = isSet(field) ? cellsIn(owner.values[field.name]) : [];
  const start = { index: owner.index, values: owner.values, fields: [field], cells };
  become({ mode: "marking", sketch: sketches.begun(rule, start) });
}

/**
 * The end of a drag, or of a run of clicks.
 * @param {Sketch} sketch
 * @param {Partial<Editor>} [rest]
 */
function endRun(sketch, rest = {}) {
  const [field] = sketch.fields;
  const run = sketches.withRunEnded(sketch);
  const mayEnd = field.type !== "groups" || run.groups.length === field.max || run.rule === REGIONS;
  return advance(mayEnd && sketches.isEnough(run) ? sketches.withFieldEnded(run) : run, rest);
}

/** Enter, or Done. */
export async function confirm() {
  const { mode, sketch } = app.editor;
  if (mode !== "marking" || !sketch) return endNumber();
  if (sketches.isEnough(sketch)) return advance(sketches.withFieldEnded(sketch));
  if (sketch.rule === REGIONS) return endRun(sketch);
  const [{ min, type }] = sketch.fields;
  tell(`Mark at least ${min ?? 1} ${type === "groups" ? type : "cells"} first.`, true);
}

/**
 * Show the sketch, and put it into the puzzle if it is whole. True unless that is refused.
 * @param {Sketch} sketch
 * @param {Partial<Editor>} [rest]
 * @param {string} [since]
 */
async function advance(sketch, rest = {}, since = undefined) {
  const { rule, values, index, fields } = sketch;
  if (fields.length) {
    become(sketches.isBlank(sketch) ? rest : { mode: "marking", sketch, ...rest });
    return true;
  }
  become({ mode: "form", sketch, ...rest });
  if (sketches.missing(sketch)) return true;
  const isBoard = rule === REGIONS || rule === HOLES;
  const isDone = await (isBoard ? edit(values) : put(rule.name, values, index, since));
  const clues = cluesOf(rule.name);
  const cells = `${cellsIn(Object.values(values)).toSorted()}`;
  const inItsPlace = clues.find((clue) => cells && `${clue.cells.toSorted()}` === cells);
  if (isDone || index) choose(clues.at(index ? index - 1 : -1));
  // After a refusal, a form stays for the user to mend; a bare mark is simply made again.
  else if (inItsPlace || rule.fields.length < 2) choose(inItsPlace);
  return isDone;
}

/**
 * Give new values to the sketch, or to the chosen clue. True unless they are refused.
 * @param {Values} values
 * @param {string} [since] The version at which this edit began, if it has several parts.
 */
export async function amend(values, since = undefined) {
  const { sketch, chosen } = app.editor;
  if (sketch) return advance({ ...sketch, values: { ...sketch.values, ...values } }, {}, since);
  if (!chosen) return false;
  const { rule, index } = chosen;
  const isDone = await put(rule, { ...chosen.values, ...values }, index, since);
  if (isDone) choose(rule === "given" ? givenAt(String(values.cell)) : clueWith({ rule, index }));
  return isDone;
}

// Typing

/** Where a digit goes now: into a field, into a cell, or nowhere. */
export function digitTarget() {
  const { mode, chosen, sketch, cursor } = app.editor;
  const rule = sketch?.rule ?? toolNamed(chosen?.rule ?? null);
  if (mode === "number" || mode === "form") return { field: rule && numberField(rule) };
  // A click and a digit is a given, even if that click could have begun a clue.
  const isFree = mode === "cell" || (sketch && sketches.isMere(sketch));
  return { cell: isFree && cursor && app.puzzle?.places.includes(cursor) ? cursor : undefined };
}

/** @param {number} digit */
export async function typeDigit(digit) {
  const [{ field, cell }, { typed, sketch }] = [digitTarget(), app.editor];
  const digits = app.puzzle?.digits ?? [];
  const before = typed?.text ?? "";
  // Where digits go past 9, a 1 and then a 2 is 12.
  const goesOn = digits.includes(Number(`${before}${digit}`));
  const one = goesOn ? Number(`${before}${digit}`) : digit;
  if (field?.type === "digit") return enter(field, String(one));
  if (field) return enter(field, `${before}${field.type.endsWith("s") ? " " : ""}${digit}`.trim());
  if (!cell) {
    return tell(sketch ? "Finish the clue first, or cancel." : "Choose a cell of the grid first.");
  }
  const since = (goesOn && typed?.since) || (app.state?.version ?? "");
  const isPrefix = digits.some((each) => each !== one && String(each).startsWith(String(one)));
  const isBlank = one === 0 && !digits.includes(0);
  if (digits.includes(one) || !isPrefix) {
    await edit({ given: cell, digit: isBlank ? null : one }, since);
  }
  choose(givenAt(cell), { typed: isPrefix ? { text: String(one), since } : null });
}

export async function typeAny() {
  const { field } = digitTarget();
  if (field?.open) await enter(field, "any");
  stay({ typed: null });
}

/**
 * Each key shows at once, and yet the whole number is one step of the history.
 * @param {Field} field
 * @param {string} text
 */
async function enter(field, text) {
  const since = app.editor.typed?.since ?? app.state?.version ?? "";
  const value = text || (field.required && field.open ? "any" : "");
  const waits = isTooSmall(field, text) || (!value && field.required);
  const isKept = waits || (await amend({ [field.name]: value }, since));
  stay({ typed: isKept ? { text, since } : null, clicks: null });
}

/** @type {(field: Field, text: string) => boolean} */
const isTooSmall = ({ type, min }, text) =>
  type === "number" && text !== "" && Number(text) < (min ?? 0);

/** After a pause or Enter, the next digit begins another number. */
export function endNumber() {
  const [{ field }, { typed }] = [digitTarget(), app.editor];
  if (field && typed && isTooSmall(field, typed.text)) {
    tell(`Its ${field.name} must be at least ${field.min}.`, true);
  }
  stay({ typed: null });
}

// Taking back

/** With `isBackspace`, a number loses its last digit, and its clue is never deleted. */
export async function erase(isBackspace = false) {
  const [{ field }, { mode, chosen, sketch, typed }] = [digitTarget(), app.editor];
  if (field && isBackspace && (chosen || typed)) {
    const text = typed?.text ?? String(chosen?.values[field.name] ?? "");
    await enter(field, text.replace(/ ?(any|.)$/, ""));
  } else if (sketch) {
    await takeBack(sketch);
  } else if (chosen && mode !== "moving") {
    await remove(chosen);
  }
}

/** @param {Sketch} sketch */
async function takeBack(sketch) {
  const { cells, groups, fields } = sketch;
  if (fields.length && cells.length) await advance({ ...sketch, cells: cells.slice(0, -1) });
  else if (groups.length) await advance({ ...sketch, groups: groups.slice(0, -1) });
  else become();
}

/**
 * @param {Clue} clue
 * @param {Partial<Editor>} [rest]
 */
export async function remove({ rule, index, cells }, rest = {}) {
  // If this was asked for twice, the next clue has taken this one's index.
  if (String(clueWith({ rule, index })?.cells) !== String(cells)) return;
  if (await editRule(rule, { delete: rule, index })) become(rest);
}

/** What is half drawn is taken back before anything in the puzzle is. */
export async function undo() {
  const { sketch, dropped } = app.editor;
  if (dropped) become({ mode: "marking", sketch: dropped, tool: dropped.rule.name });
  else if (sketch && !sketches.isReopened(sketch)) await takeBack(sketch);
  else if (sketch) become();
  else await travel("undo");
}

/** @param {"undo" | "redo"} way */
export async function travel(way) {
  const { sketch, mode } = app.editor;
  if (sketch || mode === "moving") return;
  stay({ typed: null, clicks: null, dropped: null });
  await change({ do: way });
}
