// A puzzle's steps, one at a time, drawn over its picture.
import { counted, element, make } from "./elements.js";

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

/** @param {Step} step */
function drawCandidates({ notes, removed, cell: placed, digit: placedDigit }) {
  for (const [cell, digits] of Object.entries(notes)) {
    if (cell === placed) continue;
    markAt(cell).classList.add("notes");
    for (const digit of digits) {
      const tag = removed[cell]?.includes(digit) ? "s" : digit === placedDigit ? "b" : "span";
      const note = markAt(cell).appendChild(make(tag, String(digit)));
      note.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
    }
  }
}

/**
 * Each line's number goes on the last cell that it names outside brackets, which it is about.
 * @param {string[]} lines
 */
function drawLinks(lines) {
  lines.forEach((line, at) => {
    const cell = line
      .replace(/\(.*?\)/g, "")
      .match(/r\dc\d/g)
      ?.at(-1);
    if (!cell || !/^(Suppose|Then)/.test(line)) return;
    const badge = markAt(cell).querySelector("i") ?? markAt(cell).appendChild(make("i"));
    badge.append(`${badge.textContent ? "," : ""}${at + 1}`);
  });
}

/**
 * @param {Step} step
 * @returns {string} what is marked, for a screen reader
 */
function drawStep(step) {
  const losers = Object.keys(step.removed);
  drawCandidates(step);
  for (const cell of step.pattern) markAt(cell).classList.add("pattern");
  for (const cell of losers) markAt(cell).classList.add("removed");
  if (step.cell) markAt(step.cell).classList.add("placed");
  const effect = step.cell
    ? `${step.digit} is put in ${step.cell}`
    : `Ruled out: ${losers.map((cell) => `${step.removed[cell].join(" and ")} in ${cell}`).join(", ")}`;
  return `${effect}. Tinted: ${step.pattern.join(", ")}.`;
}

/** @param {string} reason */
function showReason(reason) {
  const lines = reason.split("\n");
  const list = make("ol");
  list.append(...lines.map((line) => make("li", line)));
  element("step-reason").replaceChildren(lines.length > 1 ? list : make("p", reason));
  element("step-reason").scrollTop = 0;
  if (lines.length > 1) drawLinks(lines);
}

/** @param {number} count how many steps are taken */
function goToStep(count) {
  slider.valueAsNumber = count; // which keeps it in range
  const taken = allSteps.slice(0, slider.valueAsNumber);
  const latest = taken.at(-1);
  element("marks").replaceChildren();
  for (const { cell, digit } of taken) if (cell) markAt(cell).textContent = String(digit);
  element("marks").hidden = !latest;
  element("marks").setAttribute("aria-label", latest ? drawStep(latest) : "");
  element("step-name").textContent = latest
    ? `Step ${taken.length} of ${allSteps.length}: ${latest.technique} (${latest.rating.toFixed(1)})`
    : `Solve it in ${counted(allSteps.length, "step")}`;
  showReason(latest?.reason ?? "Press Next for a hint. r4c7 is row 4, column 7.");
  // A button that was really disabled would lose the focus.
  element("back").setAttribute("aria-disabled", String(taken.length === 0));
  element("next").setAttribute("aria-disabled", String(taken.length === allSteps.length));
}

/** @param {number} count */
function moveToStep(count) {
  goToStep(count);
  // Where the reason is below the board, a screen has just room for both.
  if (element("steps").offsetTop >= element("board").offsetTop + element("board").offsetHeight)
    element("board").scrollIntoView();
}

/** @param {Step[]} steps */
export function showSteps(steps) {
  allSteps = steps;
  slider.max = String(steps.length);
  element("steps").hidden = steps.length === 0;
  goToStep(0);
}

slider.addEventListener("input", () => goToStep(slider.valueAsNumber));
element("back").addEventListener("click", () => moveToStep(slider.valueAsNumber - 1));
element("next").addEventListener("click", () => moveToStep(slider.valueAsNumber + 1));
