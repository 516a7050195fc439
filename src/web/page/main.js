// The ways to bring something in: a drop, the pickers, pasted text and the samples.
import "./booklet.js";
import { element, embedded } from "./elements.js";
import { chosenInputs, droppedInputs } from "./folders.js";
import { showGrid } from "./grid.js";
import { addToList, listedInputs, showList } from "./list.js";
import { announce, showFailure, stopWork, work } from "./progress.js";
import { showReport } from "./report.js";
import { namedSize, watchSize } from "./settings.js";

const SAMPLE_GRID =
  ".68.23...4...7.......1.6..7.7....54......8...631....9..4.7....2......3..5.....184";

const pasted = element("pasted", HTMLTextAreaElement);

/** Checks the latest thing again, at the size that is named now. */
let checkAgain = () => {};

function clearResults() {
  stopWork();
  element("grid").hidden = element("report").hidden = element("booklet").hidden = true;
}

/** @param {string} text */
function asPasted(text) {
  return [{ name: "pasted text", file: new File([text], "pasted text") }];
}

/**
 * @param {Source} source
 * @returns {Promise<boolean>} whether it could be audited
 */
async function check(source) {
  clearResults();
  const result = await work("audit", source);
  if (!result) return false;
  const { report, single, taken } = result;
  announce(
    `Checked: ${showReport(report, taken ? { ...source, inputs: asPasted(taken) } : source)}`,
  );
  if (single) showGrid(single, taken);
  // Someone who is naming a size may have gone on to the symbols.
  if (document.activeElement?.closest("#settings")) return true;
  element(single ? "grid-title" : "report-title").focus({ preventScroll: true });
  element("outcome").scrollIntoView();
  return true;
}

async function checkList() {
  showList(checkList);
  checkAgain = checkList;
  clearResults();
  const inputs = listedInputs();
  return inputs.length === 0 || check({ inputs, ...namedSize() });
}

/** @param {Input[] | Promise<Input[]>} coming */
async function bringIn(coming) {
  clearResults();
  element("working").hidden = false;
  element("activity").textContent = "Listing the files…";
  try {
    const noteFailure = await addToList(await coming);
    if (!(await checkList()) && element("failure").textContent) noteFailure();
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    showList(checkList);
    showFailure(message.includes("\n") ? message : `Cannot list the files.\n${message}`);
  }
}

function checkPasted() {
  const text = pasted.value;
  checkAgain = () => check({ inputs: asPasted(text), isPasted: true, ...namedSize() });
  clearResults();
  if (text.trim()) checkAgain();
  else showFailure("There is nothing to check.\nPaste or type a grid first.");
}

/**
 * The whole window takes a drop. One that missed would make the browser leave the page.
 * @param {Document | null} target
 */
function takeDrops(target) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    target?.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") bringIn(droppedInputs(event.dataTransfer));
    });
  }
}

for (const [button, id] of [
  ["pick", "picker"],
  ["pick-folder", "folder-picker"],
]) {
  const picker = element(id, HTMLInputElement);
  element(button).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) bringIn(chosenInputs([...picker.files]));
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  });
}

element("check").addEventListener("click", checkPasted);
pasted.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) checkPasted();
});

element("sample-database").addEventListener("click", () =>
  check({ inputs: [], script: embedded("sample"), size: "", symbols: "" }),
);
element("sample-grid").addEventListener("click", () => {
  pasted.value = SAMPLE_GRID.replace(/.{9}(?!$)/g, "$&\n");
  check({ inputs: asPasted(pasted.value), size: "", symbols: "" });
});

watchSize(() => checkAgain());
takeDrops(document);
for (const each of document.querySelectorAll("iframe"))
  each.addEventListener("load", () => takeDrops(each.contentDocument));
