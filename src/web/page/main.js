// The ways to bring something in: a drop, the file picker, pasted text and the samples.
import { element, embedded } from "./elements.js";
import { showGrid } from "./grid.js";
import { announce, showFailure, work } from "./progress.js";
import { showReport } from "./report.js";

/** Files are read piece by piece, but duplicates take up to 32 bytes a puzzle, and WebAssembly has
 * 4 GB at most. Nine million puzzles with their solutions make a file of 1.5 GB. */
const MOST_BYTES = 4e9;
const SAMPLE_GRID =
  ".68.23...4...7.......1.6..7.7....54......8...631....9..4.7....2......3..5.....184";

const picker = element("picker", HTMLInputElement);
const pasted = element("pasted", HTMLTextAreaElement);

/** @param {number} bytes */
function inGigabytes(bytes) {
  return `${Math.ceil(bytes / 1e8) / 10} GB`;
}

/** @param {File[]} files */
function sourceOf(files) {
  const [size, symbols] = ["size", "symbols"].map((id) =>
    element(id, HTMLInputElement).value.trim(),
  );
  return { files, size: size.replaceAll("×", "x"), symbols };
}

function hideResults() {
  element("grid").hidden = element("report").hidden = true;
}

/** @param {string} message */
function refuse(message) {
  hideResults();
  showFailure(message);
}

/** @param {Source} source */
async function check(source) {
  hideResults();
  const result = await work("audit", source);
  if (!result) return;
  announce(`Checked: ${showReport(result.report, source)}.`);
  if (result.single) showGrid(result.single);
  element(result.single ? "grid-title" : "report-title").focus({ preventScroll: true });
  element("status").scrollIntoView();
}

/** @param {File[]} files */
function checkFiles(files) {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > MOST_BYTES) {
    const subject = files.length === 1 ? `${files[0].name} has` : "These files have";
    refuse(
      `That is too large.\n${subject} ${inGigabytes(bytes)}, and this page takes up to ` +
        `${inGigabytes(MOST_BYTES)}. The command sudoku-audit has no limit.`,
    );
  } else if (files.length > 0) {
    check(sourceOf(files));
  }
}

function checkPasted() {
  if (pasted.value.trim()) checkFiles([new File([pasted.value], "pasted text")]);
  else refuse("There is nothing to check.\nPaste or type a grid first.");
}

/** @param {DragEvent} event */
function hasFiles(event) {
  return event.dataTransfer?.types.includes("Files");
}

element("pick").addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  checkFiles([...(picker.files ?? [])]);
  picker.value = ""; // so that the same file can be chosen again, once it is mended
});

element("check").addEventListener("click", checkPasted);
pasted.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) checkPasted();
});

element("sample-database").addEventListener("click", () =>
  check({ files: [], script: embedded("sample"), size: "", symbols: "" }),
);
element("sample-grid").addEventListener("click", () => {
  pasted.value = SAMPLE_GRID.replace(/.{9}(?!$)/g, "$&\n");
  check({ files: [new File([pasted.value], "sample grid")], size: "", symbols: "" });
});

// The whole window takes a drop. One that missed would make the browser leave the page.
document.addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", ({ relatedTarget }) => {
  if (!relatedTarget) document.body.classList.remove("dragging");
});
document.addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  checkFiles([...(event.dataTransfer?.files ?? [])]);
});
