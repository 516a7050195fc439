// Runs each job in a worker of its own. Ending the worker stops any work at once and frees all memory.
import { embedded } from "./elements.js";

const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
const wasm = decodeBase64(embedded("wasm"));

/** @param {string} base64 */
function decodeBase64(base64) {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}

/**
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {Source} source
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Results[Name]>}
 */
export async function runJob(name, source, onProgress, signal) {
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      worker.onerror = () =>
        reject(new Error("The browser stopped the work, perhaps for lack of memory."));
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if ("failure" in data) reject(new Error(data.failure));
        else resolve(/** @type {Results[Name]} */ (data.result));
      };
      worker.postMessage(/** @satisfies {Job} */ ({ name, source, wasm }));
    });
  } finally {
    worker.terminate();
  }
}
