// A clue on its way into the puzzle: its fields are marked on the grid, one after another.

import { between, cellsIn } from "../core/cells.js";
import { app } from "../core/store.js";
import { REGIONS, fieldsToMark, isSeveral, isStep, obviousValues, valueAt } from "./fields.js";

export class Sketch {
  /** @type {string[]} What is marked for the first of `fields`, after its finished `groups`. */
  cells = [];
  /** @type {string[][]} */
  groups = [];
  /** Of the text that `index` counts in. */
  version = app.state?.version;
  revision = app.state?.revision;

  /**
   * @param {Rule} rule
   * @param {{index: number | null, values: Values}} [owner] Whose `field` is marked anew.
   * @param {Field} [field]
   */
  constructor(rule, owner, field) {
    this.rule = rule;
    this.index = owner?.index ?? null;
    this.values = { ...(owner?.values ?? obviousValues(rule)) };
    /** Those still to be marked. */
    this.fields = field ? [field] : fieldsToMark(rule);
    this.isNew = !owner;
    if (field) this.cells = cellsIn(this.values[field.name]);
  }

  get field() {
    return this.fields[0];
  }

  /** Whether it is no more than one click. */
  get isMere() {
    return this.isNew && this.cells.length < 2;
  }

  get isFull() {
    const { type, max } = this.field;
    return new Set(this.cells).size === (isSeveral(this.field) ? type === "cells" && max : 1);
  }

  get isEnough() {
    if (this.rule === REGIONS) {
      const regions = this.regions;
      return regions.every(hasItsSize) && regions.flat().length === app.puzzle?.cells.length;
    }
    const count = (this.field.type === "groups" ? this.runs : this.runs.flat()).length;
    return count >= (isSeveral(this.field) ? (this.field.min ?? 1) : 1);
  }

  /** The first required field that has no value. */
  get missing() {
    return this.rule.fields.find(({ name, required }) => required && !this.values[name]);
  }

  /** Where order does not count, a drag may have crossed its own cells. */
  get runs() {
    const runs = [...this.groups, this.cells].filter((run) => run.length);
    return this.field?.steps === "any" ? runs.map((run) => [...new Set(run)]) : runs;
  }

  /** A stroke widens the region that it starts in, unless it has the cells for one of its own. */
  get regions() {
    let regions = app.puzzle?.layout ?? [];
    for (const run of this.runs) {
      const isOwn = run.length === app.puzzle?.size;
      const home = isOwn ? -1 : regions.findIndex((region) => region.includes(run[0]));
      regions = regions.map((region) => region.filter((cell) => !run.includes(cell)));
      regions = home < 0 ? [...regions, run] : regions.with(home, [...regions[home], ...run]);
    }
    return regions.filter((region) => region.length);
  }

  /** @param {string} cell One that only the next field can take, such as a hideout, ends this one. */
  prepareFor(cell) {
    const [field, next] = this.fields;
    if (next && !valueAt(field, cell) && valueAt(next, cell) && this.isEnough) this.endField();
  }

  /** @param {string} cell If it cannot follow a mere click, it takes that one's place. */
  add(cell) {
    const [{ cells, field }, last] = [this, this.cells.at(-1)];
    if (!valueAt(field, cell) || cell === last) return;
    const follows = !last || isStep(field, last, cell);
    const isFree = !cells.includes(cell) || field.repeats || field.steps === "any";
    if (!isSeveral(field) || (this.isMere && !follows)) this.cells = [cell];
    else if (follows && isFree && !this.isFull) cells.push(cell);
  }

  /** @param {string} cell A click takes it out of a cage again. */
  toggle(cell) {
    if (this.field.steps !== "any" || !this.cells.includes(cell)) this.add(cell);
    else this.cells = this.cells.filter((each) => each !== cell);
  }

  /**
   * @param {string} cell
   * @param {number} floor Going back takes the last cell away, but none of the first so many.
   */
  dragTo(cell, floor) {
    const [{ field }, last] = [this, this.cells.at(-1)];
    for (const next of last && isSeveral(field) ? between(last, cell, field.steps) : [cell]) {
      if (this.cells.length > floor && next === this.cells.at(-2)) this.cells.pop();
      else this.add(next);
    }
  }

  /** The end of a drag, or of a run of clicks. */
  endRun() {
    const isGroups = this.field.type === "groups";
    if (isGroups) Object.assign(this, { groups: this.runs, cells: [], isNew: false });
    const mayEnd = !isGroups || this.groups.length === this.field.max || this.rule === REGIONS;
    if (mayEnd && this.isEnough) this.endField();
  }

  endField() {
    const [field, ...fields] = this.fields;
    const runs = this.rule === REGIONS ? this.regions : this.runs;
    const text = runs.map((run) => run.join(" ")).join(", ");
    this.values[field.name] = isSeveral(field) ? text : (valueAt(field, text) ?? "");
    Object.assign(this, { fields, cells: [], groups: [], isNew: false });
  }
}

/** @param {string[]} region Only on a square must each have a full set of digits. */
export function hasItsSize({ length }) {
  const { size = 0, cells = [] } = app.puzzle ?? {};
  return cells.length === size * size ? length === size : length <= size;
}
