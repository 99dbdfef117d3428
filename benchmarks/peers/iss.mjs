// Solve a puzzle with the Interactive Sudoku Solver: node iss.mjs CHECKOUT FILE
// FILE holds the puzzle in that solver's text format. The output is that of `snakeasp solve --json`.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout, file] = process.argv.slice(2);

// Its modules are written for a browser, and read these two globals.
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SimpleSolver } = await import(pathToFileURL(resolve(checkout, "js/sandbox/simple_solver.js")));

const solutions = [];
for (const solution of new SimpleSolver().solutions(readFileSync(file, "utf8").trim(), 2)) {
  const digits = Array.from(solution.getArray());
  // The array goes on with hidden variables, such as regions. The text has only the grid.
  const size = Math.sqrt(solution.toString().length);
  const grid = Array.from({ length: size }, (_, row) => digits.slice(row * size, (row + 1) * size));
  solutions.push({ grid });
}
console.log(JSON.stringify({ status: ["none", "unique", "multiple"][solutions.length], solutions }));
