// The editor's state, and every way from one state to the next. Each is to be called in turn.
//
// Mode      Digits go to                       Delete removes    A click
// cell      the cursor's cell                  the chosen clue   chooses, or begins a sketch
// number    the chosen clue                    the chosen clue   chooses, or begins a sketch
// marking   the cell of a first, mere click    the last mark     adds to the sketch
// form      the sketch, which is all marked    the sketch        chooses, or begins a sketch
// moving    nothing, as the pointer is down

import { cellsIn, middleOf, offset, spotAt } from "../core/cells.js";
import { IDLE, app, clueWith, cluesOf, givenAt, isSame, tell, update } from "../core/store.js";
import { change, edit, put } from "./actions.js";
import * as fields from "./fields.js";
import { choiceOf, choicesAt, grabbedAt, marksAt, movedValues } from "./marks.js";
import { Sketch } from "./sketch.js";

/** @param {Partial<Editor>} state Only the tool and the cursor outlast a transition. */
export function become(state = {}) {
  const { tool, cursor } = app.editor;
  update({ editor: { ...IDLE, tool, cursor, ...state } });
}

/** @param {Partial<Editor>} changes Within the same mode. */
function stay(changes) {
  become({ ...app.editor, ...changes });
}

/** The document may have changed: let go of whatever is no longer in it. */
export function follow() {
  const { tool, cursor, chosen, sketch, dropped } = app.editor;
  const { version, revision } = app.state ?? {};
  if (sketch?.index && sketch.version !== version) return become();
  // A later edit or switch is undone first.
  if (dropped && (dropped.version !== version || dropped.revision !== revision))
    stay({ dropped: null });
  if (cursor && !spotAt(middleOf([cursor]))) stay({ cursor: null });
  if (tool && !fields.toolNamed(tool)) become({ tool: null });
  const alike = cluesOf(chosen?.rule).filter(({ cells }) => `${cells}` === `${chosen?.cells}`);
  const now = alike.find((clue) => isSame(clue, chosen)) ?? alike.at(0);
  if (chosen && !now) become();
  else if (now && now !== chosen) stay({ chosen: now });
}

/** @param {Clue | null} [clue] */
export function choose(clue) {
  become(choiceOf(clue));
}

/** @param {Clue} clue As from a list, which takes up its tool. */
export function goTo(clue) {
  const rule = fields.toolNamed(clue.rule);
  const tool = rule && fields.fieldsToMark(rule).length ? rule.name : null;
  const cursor = clue.rule === "given" ? clue.cells[0] : null;
  become({ ...choiceOf(clueWith(clue)), tool, cursor, dropped: leftBehind() });
}

/** @param {string} name A rule that marks no cells has no tool: it is chosen, or added at once. */
export async function takeUp(name) {
  const [rule, clue] = [fields.toolNamed(name), cluesOf(name).at(0)];
  if (name === "given") escape(null);
  else if (rule && fields.fieldsToMark(rule).length) escape(name);
  else if (clue) goTo(clue);
  else if (rule) await addAnother(rule);
}

/** @param {Rule} rule */
export function addAnother(rule) {
  become({ tool: null, cursor: null });
  return advance(new Sketch(rule));
}

/** What an undo brings back if the sketch is left now. One click is not worth it. */
function leftBehind() {
  const { sketch, dropped } = app.editor;
  return sketch && !sketch.isMere ? sketch : dropped;
}

/** Drop the sketch, or else the tool. */
export function escape(tool = app.editor.sketch ? app.editor.tool : null) {
  become({ tool, dropped: leftBehind() });
}

/** @param {Spot} spot Where the arrow keys lead. */
export function stepTo(spot) {
  const { sketch, tool } = app.editor;
  if (sketch || stem()) stay({ cursor: spot.cell, typed: null });
  else become({ ...(choicesAt(spot, tool).at(0) ?? choicesAt(spot, null)[0]), cursor: spot.cell });
}

/** The first cell of the tool's own line, if that was just clicked. Another may branch off. */
export function stem() {
  const { tool, chosen, clicks } = app.editor;
  const field = chosen?.rule === tool && fields.growingField(tool);
  return field && !fields.isSet(field) && clicks?.place === chosen.cells[0] && clicks.place;
}

/** A sketch that goes on from the cells of the chosen cage or line. */
function reopened() {
  const { chosen } = app.editor;
  const [rule, field] = [fields.toolNamed(chosen?.rule), fields.growingField(chosen?.rule)];
  return chosen && rule && field ? new Sketch(rule, chosen, field) : null;
}

/** @param {Spot} spot With `adds`, which is Shift, the cell joins the chosen clue or leaves it. */
export async function click(spot, adds = false) {
  if (!app.state?.puzzle) return tell("Mend the YAML first.", true);
  const { mode, tool, clicks } = app.editor;
  const [{ cell }, rule, start] = [spot, fields.toolNamed(tool), stem()];
  const growing = adds && reopened();
  let sketch = mode === "marking" ? app.editor.sketch : growing;
  stay({ cursor: cell });
  // A click that missed an edge or a corner does not stand in the way of the next.
  if (!sketch || (sketch.isMere && fields.wholeAt(sketch.field, spot))) {
    const [choices, { place }] = [choicesAt(spot, tool), marksAt(spot)];
    const first = choices.at(0)?.chosen;
    if (rule && first?.rule === tool && fields.isBareMark(rule)) return remove(first);
    if (first || !rule) {
      const count = clicks?.place === place ? (clicks.count + 1) % choices.length : 0;
      const next = choices.length > 1 ? choices[(count + 1) % choices.length] : null;
      return become({ ...choices[count], clicks: { place, count, next } });
    }
    sketch = new Sketch(rule);
    if (start && offset(start, cell).every((step) => Math.abs(step) <= 1)) sketch.add(start);
  }
  sketch.prepareFor(cell);
  const isOnLast = sketch.cells.at(-1) === cell && !(sketch.index && fields.isSet(sketch.field));
  if (!isOnLast) sketch.toggle(cell);
  sketch.cells = fields.wholeAt(sketch.field, spot) ?? sketch.cells;
  if (isOnLast || growing || sketch.isFull || sketch.rule === fields.HOLES) sketch.endRun();
  await advance(sketch);
}

/** @param {Spot} spot A drag begins. It moves the mark that it starts on, or draws. */
export function grab(spot, adds = false) {
  if (!app.state?.puzzle) return tell("Mend the YAML first.", true);
  const [{ cell }, rule] = [spot, fields.toolNamed(app.editor.tool)];
  const begun = app.editor.mode === "marking" ? app.editor.sketch : null;
  const kept = adds ? (begun ?? reopened()) : !begun?.isMere && begun;
  const chosen = !kept && grabbedAt(spot);
  const drag = { from: spot, to: spot, floor: 0 };
  if (chosen) return become({ mode: "moving", chosen, cursor: cell, drag });
  const sketch = kept || (rule && new Sketch(rule));
  if (!sketch) return become({ cursor: cell });
  sketch.prepareFor(cell);
  sketch.add(cell);
  become({ mode: "marking", sketch, cursor: cell, drag: { ...drag, floor: sketch.cells.length } });
}

/** @param {Spot} spot */
export function dragTo(spot) {
  const { drag, sketch } = app.editor;
  if (!drag || (sketch && (!spot.isCentral || spot.cell === drag.to.cell))) return;
  if (sketch && fields.directionField(sketch.rule) && !fields.isSeveral(sketch.field)) {
    Object.assign(sketch.values, fields.aimed(sketch.rule, drag.from.cell, spot.cell));
  } else sketch?.dragTo(spot.cell, drag.floor);
  stay({ cursor: spot.cell, drag: { ...drag, to: spot } });
}

/** With `isMeant` false, the system has taken the pointer away. */
export async function drop(isMeant = true) {
  const { drag, sketch, chosen } = app.editor;
  if (!drag) return;
  if (isMeant && sketch && (sketch.cells.length > 1 || sketch.isFull)) sketch.endRun();
  if (sketch) return advance(sketch);
  const values = isMeant && chosen && movedValues(chosen, drag);
  choose(chosen);
  if (values) await amend(values);
  else if (isMeant) tell("It does not fit there.", true);
}

/** @param {Field} field Of the sketch or the chosen clue. A cage keeps its cells, to be changed. */
export function markAgain(field) {
  const { sketch: old, chosen } = app.editor;
  const [rule, owner] = [old?.rule ?? fields.toolNamed(chosen?.rule), old ?? chosen];
  if (!rule || !owner) return;
  const sketch = new Sketch(rule, owner, field);
  if (!fields.isSet(field)) sketch.cells = [];
  become({ mode: "marking", sketch });
}

/** Enter, or Done. */
export async function confirm() {
  const { mode, sketch } = app.editor;
  if (mode !== "marking" || !sketch) return endNumber();
  if (sketch.isEnough) sketch.endField();
  else if (sketch.rule === fields.REGIONS) sketch.endRun();
  else tell(`Mark at least ${sketch.field.min ?? 1} first.`, true);
  await advance(sketch);
}

/** @param {Sketch} sketch It goes into the puzzle once it is whole. False if that is refused. */
async function advance(sketch, since = "") {
  const { rule, values, index, field, isNew, cells } = sketch;
  become(field && isNew && !cells.length ? {} : { mode: field ? "marking" : "form", sketch });
  if (field || sketch.missing) return true;
  const isBoard = rule === fields.REGIONS || rule === fields.HOLES;
  const isDone = await (isBoard ? edit(values) : put(rule.name, values, index, since));
  const [clues, place] = [cluesOf(rule.name), `${cellsIn(Object.values(values)).toSorted()}`];
  const inItsPlace = clues.find((clue) => place && `${clue.cells.toSorted()}` === place);
  if (isDone || index) choose(clues.at(index ? index - 1 : -1));
  // After a refusal, a form stays for the user to mend; a bare mark is simply made again.
  else if (inItsPlace || rule.fields.length < 2) choose(inItsPlace);
  return isDone;
}

/** @param {Values} values For the sketch, or else the chosen clue. False if they are refused. */
export async function amend(values, since = "") {
  const { sketch, chosen } = app.editor;
  if (sketch) Object.assign(sketch.values, values);
  if (sketch) return advance(sketch, since);
  const isDone =
    chosen && (await put(chosen.rule, { ...chosen.values, ...values }, chosen.index, since));
  if (isDone) choose(chosen.rule === "given" ? givenAt(String(values.cell)) : clueWith(chosen));
  return isDone;
}

/** Where a digit goes now: into a field, into a cell, or nowhere. */
export function digitTarget() {
  const { mode, chosen, sketch, cursor } = app.editor;
  const rule = sketch?.rule ?? fields.toolNamed(chosen?.rule);
  if (mode === "number" || mode === "form") return { field: rule && fields.numberField(rule) };
  const isFree = mode === "cell" || sketch?.isMere;
  return { cell: isFree && cursor && app.puzzle?.places.includes(cursor) ? cursor : undefined };
}

/** @param {number} digit */
export async function typeDigit(digit) {
  const [{ field, cell }, { typed, sketch }] = [digitTarget(), app.editor];
  const [digits, before] = [app.puzzle?.digits ?? [], typed?.text ?? ""];
  // Where digits go past 9, a 1 and then a 2 is 12.
  const goesOn = digits.includes(Number(`${before}${digit}`));
  const one = goesOn ? Number(`${before}${digit}`) : digit;
  if (field?.type === "digit") return enter(field, String(one));
  if (field) return enter(field, `${before}${field.type.endsWith("s") ? " " : ""}${digit}`.trim());
  if (!cell) return tell(sketch ? "Finish the clue first." : "Choose a cell of the grid first.");
  const since = (goesOn && typed?.since) || app.state?.version;
  const isPrefix = digits.some((each) => each !== one && String(each).startsWith(String(one)));
  if (digits.includes(one)) await edit({ given: cell, digit: one }, since);
  else if (!isPrefix) await edit({ given: cell, digit: one || null }, since);
  become({ ...choiceOf(givenAt(cell)), typed: isPrefix ? { text: String(one), since } : null });
}

export async function typeAny() {
  const { field } = digitTarget();
  if (field?.open) await enter(field, "any");
  stay({ typed: null });
}

/**
 * Each key shows at once, and yet the whole number is one step of the history.
 * @type {(field: Field, text: string) => Promise<void>}
 */
async function enter(field, text) {
  const { typed } = app.editor;
  const since = typed?.since ?? app.state?.version;
  const value = text || (field.required && field.open ? "any" : "");
  const isShort = value ? field.type === "number" && +value < (field.min ?? 0) : field.required;
  const isKept = isShort || (await amend({ [field.name]: value }, since));
  stay({ typed: isKept ? { text, since, isShort } : typed, clicks: null });
}

/** After a pause or Enter, the next digit begins another number. */
export function endNumber() {
  const [{ field }, { typed }] = [digitTarget(), app.editor];
  if (typed?.isShort && typed.text) tell(`Its ${field?.name} is at least ${field?.min}.`, true);
  stay({ typed: null });
}

/** With `isBackspace`, a number loses its last digit, and its clue is never deleted. */
export async function erase(isBackspace = false) {
  const [{ field }, { chosen, sketch, typed, drag }] = [digitTarget(), app.editor];
  if (field && isBackspace) {
    const text = typed?.text ?? String((sketch ?? chosen)?.values[field.name] ?? "");
    await enter(field, text.replace(/ ?(any|.)$/, ""));
  } else if (sketch?.cells.pop() || sketch?.groups.pop()) await advance(sketch);
  else if (sketch || drag) become();
  else if (chosen) await remove(chosen);
}

/** @param {Clue} clue */
export async function remove({ rule, index, cells }) {
  // If this was asked for twice, the next clue has taken this one's index.
  if (String(clueWith({ rule, index })?.cells) !== String(cells)) return;
  if (await edit({ delete: rule, index })) become();
}

/** @param {"undo" | "redo"} way What is half drawn goes before anything in the puzzle does. */
export async function undoOrRedo(way) {
  const { sketch, dropped, drag } = app.editor;
  update({ toast: null }); // it may tell of what is undone
  if (way === "undo" && dropped) {
    const tool = dropped.index ? app.editor.tool : dropped.rule.name;
    become({ mode: dropped.field ? "marking" : "form", sketch: dropped, tool });
  } else if (way === "undo" && (sketch || drag)) await (sketch?.index ? become() : erase());
  else if (!sketch) {
    stay({ typed: null, clicks: null });
    await change({ do: way });
  }
}
