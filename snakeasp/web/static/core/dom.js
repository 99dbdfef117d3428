// Building elements and keeping them current. Text always goes in as text.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = ["onclick", "onchange", "onkeydown", "onpointerenter", "onpointerleave"];

/** These take a tag with its classes, its attributes and its children: h("p.note", {}, text). */
export const h = builder((name) => document.createElement(name));
export const shape = builder((name) => document.createElementNS(SVG, name));

/** @param {string} name One of the symbols in index.html. */
export function icon(name) {
  return shape("svg.icon", { "aria-hidden": "true" }, shape("use", { href: `#icon-${name}` }));
}

/**
 * @template {Element} Made
 * @param {(name: string) => Made} create
 * @returns {(tag: string, attributes?: object, ...children: (Child | Child[])[]) => Made}
 */
function builder(create) {
  return (tag, attributes = {}, ...children) => {
    const [kind, ...classes] = tag.split(".");
    const element = create(kind);
    element.classList.add(...classes);
    for (const [name, value] of Object.entries(attributes)) {
      if (HANDLERS.includes(name)) Reflect.set(element, name, value);
      else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
      else if (value === true) element.setAttribute(name, "");
      else if (value !== false && value != null) element.setAttribute(name, String(value));
    }
    element.append(...nodes(children.flat()));
    return element;
  };
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .filter((child) => child !== false && child != null && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * @template {Element} Found
 * @param {string} id
 * @param {new () => Found} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return element;
}

/** @param {string} id */
export function part(id) {
  return find(id, HTMLElement);
}

/** Hand the keys to the board. */
export function focusBoard() {
  part("board").focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const revealed = new WeakMap();

/**
 * Scroll to an element, once for each new thing that it shows.
 * @param {Element} element
 * @param {string} what Empty for nothing that matters.
 */
export function reveal(element, what) {
  if (what && what !== revealed.get(element)) {
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  }
  revealed.set(element, what);
}

/**
 * Give an element these children, keeping the nodes that it has: answers arrive many times a
 * second, and must not take away a click or half a word.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const had = [...parent.childNodes];
  const wanted = nodes(children.flat());
  wanted.forEach((node, index) => {
    const old = had[index];
    if (!old) parent.append(node);
    else if (old instanceof Element && node instanceof Element && identity(old) === identity(node))
      patchElement(old, node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  for (const old of had.slice(wanted.length)) old.remove();
}

/** @param {Element} element */
function identity(element) {
  return `${element.tagName} ${element.getAttribute("data-key")}`;
}

/**
 * @param {Element} old
 * @param {Element} element
 */
function patchElement(old, element) {
  const isBeingTyped =
    old instanceof HTMLInputElement &&
    old === document.activeElement &&
    old.value !== old.defaultValue;
  const [value, checked] = ["value", "checked"].map((name) => Reflect.get(element, name));
  for (const name of old.getAttributeNames()) {
    if (!element.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const attribute of element.attributes) {
    if (old.getAttribute(attribute.name) !== attribute.value) {
      old.setAttribute(attribute.name, attribute.value);
    }
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(element, name));
  patch(old, [...element.childNodes]);
  if (old instanceof HTMLInputElement) old.checked = checked;
  const isField = old instanceof HTMLInputElement || old instanceof HTMLSelectElement;
  if (isField && !isBeingTyped && old.value !== value) old.value = value;
}

/**
 * What the server drew. It has escaped the user's text, and the page's policy runs no script in it.
 * @param {string} markup
 */
export function drawn(markup) {
  return [...new DOMParser().parseFromString(markup, "text/html").body.children];
}

/** @param {string} name */
export function spoken(name) {
  return name.replace(/[_-]/g, " ").replace(/^./, (letter) => letter.toUpperCase());
}
