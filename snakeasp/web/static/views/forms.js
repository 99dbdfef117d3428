// The control for one field of a clue, by the field's type.

import { h, icon, part, spoken } from "../core/dom.js";
import { isSpatial } from "../editing/fields.js";

/** @import {Field} from "../core/types.js" */

/**
 * @param {Field} field
 * @param {string | boolean | undefined} value
 * @param {(value: string | boolean) => void} set
 * @param {() => void} markAgain
 */
export function fieldRow(field, value, set, markAgain) {
  const label = spoken(field.name);
  const again = { onclick: markAgain, "aria-label": `Mark the ${field.name} on the grid` };
  return row(
    label,
    control(field, value, set),
    isSpatial(field) && h("button.quiet", { ...again, title: again["aria-label"] }, icon("pen")),
    field.about,
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {HTMLElement | false} [button]
 */
export function row(label, input, button = false, about = "") {
  return h(
    "div.field",
    { title: about || null },
    h("label", {}, h("span", {}, label), input),
    button,
  );
}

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
      if (key === "Enter") part("board").focus({ preventScroll: true });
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

/**
 * @param {Field} field
 * @param {string | boolean | undefined} value
 * @param {(value: string | boolean) => void} set
 */
function control(field, value, set) {
  if (field.type === "flag") {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
    return h("input", { type: "checkbox", checked: Boolean(value), onchange });
  }
  const text = String(value ?? "");
  if (field.type === "choice" || field.type === "direction") {
    const mayBeEmpty = !text || (!field.isRequired && field.usual === null);
    return menu([...(mayBeEmpty ? [""] : []), ...field.options], text, set);
  }
  const example = field.options.slice(0, 2).join(" ");
  return textBox(text, set, example && `such as: ${example}`);
}
