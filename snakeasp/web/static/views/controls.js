// Buttons, and the inputs of forms.

import { cellsIn } from "../core/cells.js";
import { inTurn } from "../core/connection.js";
import { focusBoard, h, icon, spoken } from "../core/dom.js";
import { update } from "../core/store.js";

/**
 * A button whose action is done in turn.
 * @param {string} classes As in ".small.primary".
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 */
export function button(classes, label, action, attributes = {}) {
  return h(`button${classes}`, { ...attributes, onclick: () => inTurn(action) }, label);
}

/** @type {(name: string, title: string, action: () => unknown) => HTMLElement} */
export const iconButton = (name, title, action) =>
  button(".quiet", icon(name), action, { title, "aria-label": title });

/** @type {(title: string, about: string, attributes: Record<string, unknown>) => HTMLElement} */
export const entry = (title, about, attributes) =>
  h("button.entry", attributes, h("b", {}, title), h("span.about", {}, about));

/** @param {string[]} cells They are outlined while the mouse is over the element. */
export function pointingAt(cells) {
  return {
    "data-cells": cells.join(" "),
    onpointerenter: () => update(),
    onpointerleave: () => update(),
  };
}

/** Asked of the page each time, since an element that goes away gives no notice. */
export function pointedCells() {
  const hasMouse = matchMedia("(hover: hover)").matches;
  return cellsIn(
    hasMouse && document.querySelector("[data-cells]:hover")?.getAttribute("data-cells"),
  );
}

/** The text box of a form, if it holds what the puzzle does not have yet. */
export function unsentBox() {
  const box = document.querySelector("#inspector input:focus:not([type])");
  return box instanceof HTMLInputElement && box.value.trim() !== box.defaultValue ? box : null;
}

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
export const labelled = (label, input) => h("label.fill", {}, h("span.about", {}, label), input);

/**
 * Enter hands the keys back to the board.
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function textBox(value, set, placeholder = "") {
  return h("input", {
    value,
    placeholder,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value.trim()),
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Enter") focusBoard();
    },
  });
}

/**
 * @param {string[]} options
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function menu(options, value, set) {
  return h(
    "select",
    { onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => set(target.value) },
    options.map((each) =>
      h("option", { value: each, selected: each === value }, spoken(each) || "–"),
    ),
  );
}

/** @type {(field: Field, value: Field["default"], set: Setter, extra?: Child) => HTMLElement} */
export function fieldRow(field, value, set, extra) {
  const label = labelled(spoken(field.name), fieldControl(field, value, set));
  return h("div.field.row", { title: field.about || null }, label, extra);
}

/**
 * @param {Field} field
 * @param {string | boolean | null} value
 * @param {Setter} set
 */
function fieldControl(field, value, set) {
  if (field.type === "flag") {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
    return h("input", { type: "checkbox", checked: Boolean(value), onchange });
  }
  const text = String(value ?? "");
  if (field.type === "choice" || field.type === "direction") {
    const mayBeEmpty = !text || (!field.required && field.default === null);
    return menu([...(mayBeEmpty ? [""] : []), ...field.options], text, set);
  }
  const example = field.options.slice(0, 2).join(" ");
  return textBox(text, set, example && `such as: ${example}`);
}
