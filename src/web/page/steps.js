// A puzzle's steps, one at a time, drawn over its picture.
import { element, make } from "./elements.js";

const slider = element("step", HTMLInputElement);

/** @type {Step[]} */
let allSteps = [];

/**
 * The element that lies over a cell, such as r4c7. It is made when it is first wanted.
 * @param {string} cell
 */
function markAt(cell) {
  const marks = element("marks");
  const found = marks.querySelector(`[data-cell="${cell}"]`);
  if (found) return found;
  const mark = make("div");
  mark.dataset.cell = cell;
  mark.style.gridArea = cell.slice(1).replace("c", " / ");
  return marks.appendChild(mark);
}

/** @param {Step[]} taken */
function drawMarks(taken) {
  element("marks").replaceChildren();
  for (const { cell, digit } of taken) if (cell) markAt(cell).textContent = String(digit);
  const latest = taken.at(-1);
  if (!latest) return;
  for (const cell of latest.pattern) markAt(cell).classList.add("pattern");
  if (latest.cell) markAt(latest.cell).classList.add("placed");
  for (const [cell, digits] of Object.entries(latest.removed)) {
    markAt(cell).classList.add("removed");
    markAt(cell).append(make("s", digits.join("")));
  }
}

/** @param {number} count how many steps are taken */
function goToStep(count) {
  slider.valueAsNumber = count; // which keeps it in range
  const taken = allSteps.slice(0, slider.valueAsNumber);
  const latest = taken.at(-1);
  drawMarks(taken);
  element("step-name").textContent = latest
    ? `Step ${taken.length} of ${allSteps.length}: ${latest.technique} (${latest.rating.toFixed(1)})`
    : `Solve it in ${allSteps.length} ${allSteps.length === 1 ? "step" : "steps"}`;
  element("step-reason").textContent =
    latest?.reason ?? "Press Next for a hint. r4c7 is row 4, column 7.";
  // A button that was really disabled would lose the focus.
  element("back").ariaDisabled = String(taken.length === 0);
  element("next").ariaDisabled = String(taken.length === allSteps.length);
}

/** @param {Step[]} steps */
export function showSteps(steps) {
  allSteps = steps;
  slider.max = String(steps.length);
  element("steps").hidden = steps.length === 0;
  goToStep(0);
}

slider.addEventListener("input", () => goToStep(slider.valueAsNumber));
element("back").addEventListener("click", () => goToStep(slider.valueAsNumber - 1));
element("next").addEventListener("click", () => goToStep(slider.valueAsNumber + 1));
