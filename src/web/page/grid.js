// A single grid: its picture, and what is wrong with it or how hard it is.
import { counted, element, make } from "./elements.js";
import { showSteps } from "./steps.js";

/** @type {Record<string, [string, string]>} by verdict: a headline, and its look */
const HEADLINES = {
  solved: ["Solved, and correct", "clean"],
  unique: ["One solution", "clean"],
  multiple: ["More than one solution", "error"],
  unsolvable: ["No solution", "error"],
  conflict: ["It breaks a rule", "error"],
  malformed: ["Not a whole grid", "error"],
  "right answer": ["The answer is right", "clean"],
  "unfinished answer": ["Right so far, but not finished", "error"],
  "wrong answer": ["The answer is wrong", "error"],
};
const TOP_OF_THE_SCALE = 9.5;

/** @param {SingleGrid} grid */
function difficultyOf({ rating, level, steps }) {
  if (!rating) return "";
  const trials = steps.filter(({ technique }) => technique === "trial").length;
  const value = `${rating.toFixed(1)}${rating < TOP_OF_THE_SCALE ? "" : " or more,"}`;
  const warning = `It needs trial and error: no technique applies at ${counted(trials, "step")}. `;
  return `${trials ? warning : ""}It is ${level}: ${value} on a scale from 1.0 to ${TOP_OF_THE_SCALE}.`;
}

/** @param {SingleGrid} grid */
function shapeOf({ size, rules, clues }) {
  if (!size) return "";
  const [cells, squares] = size.replaceAll("x", "×").split("/");
  const kind = rules ? ` ${rules.replaceAll(",", ", ")}` : `, in squares of ${squares}`;
  return `${cells}${kind}, with ${counted(clues ?? 0, "cell")} filled.`;
}

/**
 * The core's pictures hold none of the user's text.
 * @param {string} id
 * @param {string} [svg]
 */
function showPicture(id, svg = "") {
  element(id).replaceChildren(...new DOMParser().parseFromString(svg, "text/html").body.children);
}

/**
 * @param {SingleGrid} grid
 * @param {string} [taken] its text, if it was picked out of a longer one
 */
export function showGrid(grid, taken) {
  const [headline, look] = HEADLINES[grid.verdict];
  const isPuzzle = grid.verdict === "unique";
  element("picture-style").textContent = grid.style;
  showPicture("picture", grid.picture);
  showPicture("solution-picture", grid.solution);
  element("board").hidden = !grid.picture;
  element("solution").hidden = !grid.solution;
  element("solution", HTMLDetailsElement).open = isPuzzle && grid.steps.length === 0;
  element("grid-verdict").className = `verdict ${look}`;
  element("grid-title").textContent = headline;
  const origin = taken ? "The grid in the picture was taken from your text." : "";
  const sentences = [grid.words.trim(), difficultyOf(grid), origin, shapeOf(grid)].filter(Boolean);
  element("grid-facts").replaceChildren(...sentences.map((sentence) => make("p", sentence)));
  showSteps(isPuzzle ? grid.steps : []);
  element("grid").hidden = false;
}
