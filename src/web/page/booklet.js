// A booklet of new puzzles with their key, to print.
import { save } from "./downloads.js";
import { counted, element, embedded } from "./elements.js";
import { showInFrame } from "./frames.js";
import { announce, showFailure, stopWork, work } from "./progress.js";

/** @type {Record<string, number>} the share of the cells that keep a clue, where that is not the least */
const SHARES_OF_CLUES = { beginner: 0.6, easy: 0.45 };

const bookletForm = element("booklet-form", HTMLFormElement);
const sheets = element("sheets", HTMLIFrameElement);

/**
 * Only a 9×9 has levels above easy.
 * @param {number} side
 * @param {string} choice
 */
function puzzleFor(side, choice) {
  const share = SHARES_OF_CLUES[choice] ?? 0;
  const level = share ? "easy" : side === 9 ? choice : "any";
  const title = `${side}×${side}${level === "any" ? "" : `, ${choice}`}`;
  return { level, size: `${side}x${side}`, clues: Math.round(share * side * side), title };
}

async function showBooklet() {
  const fields = new FormData(bookletForm);
  const count = Number(fields.get("count"));
  const puzzles = fields
    .getAll("side")
    .flatMap((side) => Array(count).fill(puzzleFor(Number(side), String(fields.get("level")))));
  if (puzzles.length === 0) return showFailure("There is nothing to make.\nPick a size first.");
  stopWork();
  const page = await work("booklet", {
    script: embedded("booklet"),
    title: String(fields.get("title")),
    seed: String(Math.random()),
    puzzles,
  });
  if (!page) return;
  showInFrame(sheets, page);
  element("save-booklet").onclick = () =>
    save("sudoku-booklet.html", new Blob([page], { type: "text/html" }));
  element("booklet").hidden = false;
  announce(`Made ${counted(puzzles.length, "puzzle")}.`);
  element("print").focus({ preventScroll: true });
  element("booklet").scrollIntoView();
}

bookletForm.addEventListener("submit", (event) => {
  event.preventDefault();
  showBooklet();
});
element("print").addEventListener("click", () => sheets.contentWindow?.print());
