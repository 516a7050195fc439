// The worker, which does one job. The page ends it then, or sooner to cancel.
import { findingsAsCsv, findingsAsJson } from "./findings.js";
import { addInputs, isDatabase } from "./inputs.js";
import { Session } from "./session.js";
import { describeSingleGrid } from "./single.js";

const MILLISECONDS_BETWEEN_PROGRESS = 100;

/** To look for no grid, or for just one, reads everything once more. Larger inputs go without, and
 * their report says if they hold none. */
const MOST_BYTES_FOR_A_FIRST_LOOK = 16e6;

/** @param {Session} session */
function whyNoGrids(session) {
  const { files } = session.reader;
  // A database may have a reason, such as damage. A file would only be tried at every size again.
  if (!files.some((_, file) => isDatabase(session, file)))
    return files.map(({ name }) => `${name} holds nothing that reads as a grid.`);
  return session
    .all("SELECT table_name, message FROM sudoku_audit(:scope) LIMIT 5")
    .map(({ table_name, message }) => (table_name ? `${table_name}: ${message}` : message));
}

/** @param {Session} session */
function takeFirstLook(session) {
  const collections = session.all("SELECT * FROM sudoku_collections(:scope)");
  if (collections.length > 0) return describeSingleGrid(session, collections);
  throw new Error(["No puzzles were found.", ...whyNoGrids(session)].join("\n"));
}

/** @param {Session} session */
function audit(session) {
  const bytes = session.reader.files.reduce((sum, file) => sum + file.size, 0);
  const single = bytes <= MOST_BYTES_FOR_A_FIRST_LOOK ? takeFirstLook(session) : null;
  const [{ report }] = session.all("SELECT sudoku_report(:scope) AS report");
  return { report, single };
}

/** @type {{[Name in keyof Results]: (session: Session) => Results[Name]}} */
const JOBS = { audit, csv: findingsAsCsv, json: findingsAsJson };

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

self.onmessage = async (/** @type {MessageEvent<Job>} */ { data: { name, source, wasm } }) => {
  try {
    const session = new Session(await WebAssembly.compile(wasm), source.files, tellProgress);
    addInputs(session, source);
    reply({ result: JOBS[name](session) });
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    const { message } = /** @type {Error} */ (error);
    reply({
      failure: isTooOld ? "This browser lacks WebAssembly with SIMD. Try a newer one." : message,
    });
  }
};
