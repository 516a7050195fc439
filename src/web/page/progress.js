// The one job at a time: its progress, its Cancel button, and the message if it fails.
import { element, make } from "./elements.js";
import { runJob } from "./jobs.js";

const PASSES = ["Surveying", "Looking for duplicates", "Judging"]; // sudoku_pass, in scope.h

const progressBar = element("bar", HTMLProgressElement);
let running = new AbortController();

/** @param {Progress} progress */
function showProgress({ pass, table, rows, share }) {
  element("activity").textContent = `${PASSES[pass]}, ${rows.toLocaleString("en")} rows: ${table}`;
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

/** @param {string} message whose first line is its heading */
export function showFailure(message) {
  running.abort();
  element("working").hidden = true;
  announce("");
  const [heading] = message.split("\n");
  element("failure").replaceChildren(make("strong", heading), message.slice(heading.length));
  element("failure").scrollIntoView({ block: "nearest" });
}

/**
 * Takes the place of any job that is running.
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {Source} source
 * @returns {Promise<Results[Name] | null>} null if it failed or was cancelled
 */
export async function work(name, source) {
  running.abort();
  const { signal } = (running = new AbortController());
  element("failure").textContent = "";
  element("activity").textContent = "Starting";
  progressBar.removeAttribute("value");
  element("working").hidden = false;
  announce(name === "audit" ? "Checking…" : "Listing every finding…");
  try {
    const result = await runJob(name, source, showProgress, signal);
    element("working").hidden = true;
    return result;
  } catch (error) {
    if (!signal.aborted) showFailure(/** @type {Error} */ (error).message);
    return null;
  }
}

function cancel() {
  if (element("working").hidden) return;
  running.abort();
  // The button is about to go, and would take the focus with it.
  if (document.activeElement === element("cancel")) element("status").focus();
  element("working").hidden = true;
  announce("Cancelled.");
}

element("cancel").addEventListener("click", cancel);
document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
