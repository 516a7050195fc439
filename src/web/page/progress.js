// Jobs, one after another: their progress, their Cancel button, and the message if one fails.
import { counted, element, make } from "./elements.js";
import { runJob } from "./jobs.js";

/** The page's own, and then those of sudoku_pass. */
const STAGES = ["Reading", "Surveying", "Looking for duplicates", "Judging"];

/** @type {Record<keyof Jobs, string>} */
const OPENINGS = {
  audit: "Checking…",
  csv: "Listing every finding…",
  json: "Listing every finding…",
  mend: "Mending a copy…",
  booklet: "Making the puzzles…",
};

const progressBar = element("bar", HTMLProgressElement);
let running = new AbortController();
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** @param {Progress} progress */
function showProgress({ pass, table, rows, share }) {
  const stage = `Stage ${pass + 2} of ${STAGES.length}: ${STAGES[pass + 1]}`;
  element("activity").textContent = `${stage}${rows ? `, ${counted(rows, "row")}` : ""}: ${table}`;
  if (share >= 0) progressBar.value = share;
  else progressBar.removeAttribute("value");
}

/**
 * Screen readers are told of starts and ends, and not of each bit of progress.
 * @param {string} text
 */
export function announce(text) {
  element("status").textContent = text;
}

/** Ends the running job, and those that wait for it. */
export function stopWork() {
  running.abort();
  running = new AbortController();
  element("working").hidden = true;
  element("failure").textContent = "";
  announce("");
}

/** @param {string} message whose first line is its heading */
export function showFailure(message) {
  stopWork();
  const [heading] = message.split("\n");
  element("failure").replaceChildren(make("strong", heading), message.slice(heading.length));
  element("failure").scrollIntoView({ block: "nearest" });
}

/**
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Jobs[Name][0]} order
 * @returns {Promise<Jobs[Name][1] | null>} null if it failed or was cancelled
 */
export async function work(name, order) {
  const { signal } = running;
  element("failure").textContent = "";
  element("working").hidden = false;
  const job = lastJob.then(() => {
    signal.throwIfAborted();
    announce((element("activity").textContent = OPENINGS[name]));
    progressBar.removeAttribute("value");
    return runJob(name, order, (progress) => signal.aborted || showProgress(progress), signal);
  });
  const ending = (lastJob = job.catch(() => null));
  try {
    const result = await job;
    element("working").hidden = lastJob === ending;
    return result;
  } catch (error) {
    if (!signal.aborted) showFailure(/** @type {Error} */ (error).message);
    return null;
  }
}

function cancel() {
  if (element("working").hidden) return;
  // The button is about to go, and would take the focus with it.
  if (document.activeElement === element("cancel")) element("status").focus();
  stopWork();
  announce("Cancelled.");
}

element("cancel").addEventListener("click", cancel);
document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
