// Draws what is known after a step over the puzzle's own picture.
"use strict";

const path = JSON.parse(document.getElementById("path").textContent);
const items = [...document.querySelectorAll(".steps li")];
const slider = document.querySelector("nav input");
const layer = add(document.querySelector(".grids svg > g[transform]"), "g", {});
const size = path.cell;

function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function centre([row, column]) {
  return [(column - 0.5) * size, (row - 0.5) * size];
}

function identity({ kind, cells, name, digit, holds }) {
  return JSON.stringify([kind, cells, name, digit, holds]);
}

function square(cell, attributes, side = size) {
  const [x, y] = centre(cell);
  add(layer, "rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, ...attributes });
}

function line([x1, y1], [x2, y2], attributes) {
  add(layer, "line", { x1, y1, x2, y2, ...attributes });
}

function cross([x, y], role) {
  line([x - 4, y - 4], [x + 4, y + 4], { class: `cross ${role}` });
  line([x - 4, y + 4], [x + 4, y - 4], { class: `cross ${role}` });
}

function drawStructure(fact, role) {
  const color = path.colors[fact.name];
  if (fact.kind === "atom") return;
  const [[x, y], [toX, toY]] = [fact.cells[0], fact.cells.at(-1)].map(centre);
  const [midX, midY, across, down] = [(x + toX) / 2, (y + toY) / 2, (toX - x) / 2, (toY - y) / 2];
  if (fact.cells.length === 1) {
    if (fact.holds) square(fact.cells[0], { class: "tint", fill: color });
    else cross([x + size * 0.4, y - size * 0.4], role);
    if (fact.holds && role) square(fact.cells[0], { class: `frame ${role}` }, size - 9);
  } else if (fact.kind === "joined") {
    const [right, below] = fact.holds ? [across / 4, down / 4] : [down, across];
    const look = fact.holds ? "joined" : "border";
    line([midX - right, midY - below], [midX + right, midY + below], { class: `${look} ${role}` });
  } else if (fact.holds) {
    // It stops short of the digits and pencil marks.
    const ends = [-0.3, 0.3].map((share) => [midX + share * across, midY + share * down]);
    if (role) line(...ends, { class: `casing ${role}` });
    line(...ends, { class: `path ${role}`, stroke: color });
  } else {
    cross([midX, midY], role);
  }
}

function drawDigits(known, roleOf) {
  const placed = known.filter((fact) => fact.kind === "digit" && fact.holds);
  const denied = new Set(known.filter((fact) => !fact.holds).map(identity));
  const struck = new Set();
  for (const fact of placed.filter((each) => roleOf(each) !== "new")) {
    for (const house of path.houses.filter((cells) => cells.some((c) => `${c}` === `${fact.cells}`))) {
      for (const cell of house) struck.add(`${cell},${fact.digit}`);
    }
  }
  const side = Math.ceil(Math.sqrt(path.digits.length));
  const lines = Math.ceil(path.digits.length / side);
  for (const [row, column, digits] of path.places) {
    const cell = [row, column];
    const [x, y] = centre(cell);
    const here = placed.filter((fact) => `${fact.cells}` === `${cell}`);
    const roles = here.map(roleOf).join(" ");
    if (roles.includes("used")) add(layer, "circle", { cx: x, cy: y, r: size * 0.37, class: "ring used" });
    const givens = path.givens.filter((given) => `${given}` === `${cell}`).length;
    const found = here.slice(givens).map((fact) => fact.digit);
    if (found.length) {
      const place = givens ? { x: x + size * 0.3, y: y + size * 0.4 } : { x, y: y + 13 };
      add(layer, "text", { ...place, class: `digit ${roles}` }, found.join("/"));
    }
    // Pencil marks keep clear of a number in the cell's corner.
    const height = size * (path.labelled.some((each) => `${each}` === `${cell}`) ? 0.62 : 0.88);
    const open = digits.filter((digit) => !here.some((fact) => fact.digit === digit));
    for (const digit of here.length < path.most ? open : []) {
      const denial = { kind: "digit", cells: [cell], name: "", digit, holds: false };
      const role = roleOf(denial);
      if (!role && (denied.has(identity(denial)) || struck.has(`${cell},${digit}`))) continue;
      const place = path.digits.indexOf(digit);
      const [right, below] = [place % side, Math.floor(place / side)];
      const atX = x + (right - (side - 1) / 2) * ((size * 0.72) / side);
      const atY = y + size * 0.44 - (lines - below - 0.5) * (height / lines);
      const attributes = { x: atX, y: atY + 15 / side, "font-size": 42 / side };
      add(layer, "text", { ...attributes, class: `pencil ${role}` }, digit);
      if (role) line([atX - 6, atY + 5], [atX + 6, atY - 5], { class: `strike ${role}` });
    }
  }
}

function show(wanted) {
  const number = Math.min(Math.max(wanted, 1), items.length);
  const step = path.steps[number - 1];
  const known = [...path.start, ...path.steps.slice(0, number).flatMap((each) => each.settled)];
  const roles = new Map([
    ...step.earlier.map((fact) => [identity(fact), "used"]),
    ...step.settled.map((fact) => [identity(fact), "new"]),
  ]);
  const roleOf = (fact) => roles.get(identity(fact)) ?? "";
  layer.replaceChildren();
  for (const cell of step.wide) square(cell, { class: "lit wide" });
  for (const cell of step.lit) square(cell, { class: "lit" });
  for (const fact of known.filter((each) => each.kind !== "digit")) drawStructure(fact, roleOf(fact));
  drawDigits(known, roleOf);

  const item = items[number - 1];
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  item.setAttribute("aria-current", "step");
  item.parentElement.scrollTop = item.offsetTop - item.parentElement.clientHeight / 5;
  slider.value = number;
}

const by = (steps) => show(Number(slider.value) + steps);
slider.max = items.length;
slider.addEventListener("input", () => by(0));
for (const button of document.querySelectorAll("nav button")) {
  button.addEventListener("click", () => by(Number(button.dataset.by)));
}
for (const [index, item] of items.entries()) item.addEventListener("click", () => show(index + 1));
document.addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (steps && event.target !== slider && !event.altKey) by(steps);
});
for (const part of document.querySelectorAll(".board [hidden]")) part.hidden = false;
show(1);
