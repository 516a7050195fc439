// The worker, which does one job. The page ends it then, or sooner to cancel.
import { audit } from "./audit.js";
import { makeBooklet } from "./booklet.js";
import { findingsAsCsv, findingsAsJson } from "./findings.js";
import { addInputs } from "./inputs.js";
import { Session } from "./session.js";

const MILLISECONDS_BETWEEN_PROGRESS = 100;

/** @param {Reply} message */
function reply(message) {
  self.postMessage(message);
}

let nextProgress = 0;

/** @param {Progress} progress */
function tellProgress(progress) {
  if (performance.now() < nextProgress) return;
  nextProgress = performance.now() + MILLISECONDS_BETWEEN_PROGRESS;
  reply({ progress });
}

/** @param {Job} job */
async function doJob({ name, order, contents, wasm }) {
  const module = await WebAssembly.compile(wasm);
  const open = (/** @type {Content[]} */ files) => new Session(module, files, tellProgress);
  if ("puzzles" in order) return makeBooklet(open([]), order);
  if (name === "audit") return audit(open, contents, order);
  const session = open(contents);
  addInputs(session, order);
  if (name === "mend") return session.mend();
  return name === "csv" ? findingsAsCsv(session) : findingsAsJson(session);
}

self.onmessage = async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    reply({ result: await doJob(data) });
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    const { message } = /** @type {Error} */ (error);
    reply({
      failure: isTooOld ? "This browser lacks WebAssembly with SIMD. Try a newer one." : message,
    });
  }
};
