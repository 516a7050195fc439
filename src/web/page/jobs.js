// Runs each job in a worker of its own. Ending the worker stops any work at once and frees all memory.
import { embedded } from "./elements.js";
import { readInputs } from "./reading.js";

const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
const wasm = decodeBase64(embedded("wasm"));

/** @param {string} base64 */
function decodeBase64(base64) {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}

/**
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Jobs[Name][0]} order
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Jobs[Name][1]>}
 */
export async function runJob(name, order, onProgress, signal) {
  const contents = await readInputs("inputs" in order ? order.inputs : [], onProgress, signal);
  signal.throwIfAborted();
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      worker.onerror = () =>
        reject(new Error("The browser stopped the work, perhaps for lack of memory."));
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if ("failure" in data) reject(new Error(data.failure));
        else resolve(/** @type {Jobs[Name][1]} */ (data.result));
      };
      worker.postMessage(
        /** @satisfies {Job} */ ({ name, order: { ...order, inputs: [] }, contents, wasm }),
        contents.flatMap(({ blocks }) => blocks),
      );
    });
  } finally {
    worker.terminate();
  }
}
