// A single grid: its picture, and what is wrong with it or how hard it is.
import { element, make } from "./elements.js";
import { showSteps } from "./steps.js";

/** @type {Record<string, string>} by `sudoku_status` */
const HEADLINES = {
  solved: "Solved, and correct",
  unique: "One solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
  conflict: "A digit repeats",
};

/** @param {SingleGrid} grid */
function factsOf({ size, symbols, clues, rating, level }) {
  const [cells, squares] = size.replaceAll("x", "×").split("/");
  return [
    `${cells}, in squares of ${squares}, with ${clues} cells filled.`,
    level ? `It is ${level}: ${rating?.toFixed(1)} on a scale from 1.0 to 9.5.` : "",
    symbols ? `The picture has 1 to 9, then A onward, for its symbols ${symbols}.` : "",
  ];
}

/** @param {SingleGrid} grid */
export function showGrid(grid) {
  const picture = element("picture", HTMLImageElement);
  picture.src = `data:image/svg+xml,${encodeURIComponent(grid.picture)}`;
  picture.alt = `The grid, with ${grid.clues} cells filled`;
  element("grid-verdict").className = `verdict ${grid.findings.length > 0 ? "error" : "clean"}`;
  element("grid-title").textContent = HEADLINES[grid.status] ?? grid.status;
  const sentences = [...grid.findings, ...factsOf(grid)].filter(Boolean);
  element("grid-facts").replaceChildren(...sentences.map((sentence) => make("p", sentence)));
  showSteps(grid.steps);
  element("grid").hidden = false;
}
