// Reads the inputs for a worker. In a page that was opened from disk, WebKit lets none do so itself.

/** Files are held in memory, and WebAssembly has 4 GB at most for their duplicates. Nine million
 * puzzles with their solutions make a file of 1.5 GB. */
const MOST_BYTES = 4e9;
export const BLOCK_SIZE = 1 << 24;

/** @param {number} bytes */
function inGigabytes(bytes) {
  return `${Math.ceil(bytes / 1e8) / 10} GB`;
}

/**
 * Null if the file has changed since it was chosen. Browsers word that in many ways.
 * @param {File} file
 * @param {number} start
 * @param {number} size
 */
export async function readBlock(file, start, size) {
  const slice = file.slice(start, start + size);
  const block = await slice.arrayBuffer().catch(() => null);
  return block?.byteLength === slice.size ? block : null;
}

/**
 * @param {Input[]} inputs
 * @returns {(Input & {place: Content["place"]})[]}
 */
function withMembers(inputs) {
  return inputs.flatMap(({ name, file, members }) => [
    { name, file, place: /** @type {Content["place"]} */ (members ? "folder" : "alone") },
    ...(members ?? []).map((member) => ({ ...member, place: /** @type {const} */ ("in folder") })),
  ]);
}

/**
 * @param {Input[]} inputs
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Content[]>}
 */
export async function readInputs(inputs, onProgress, signal) {
  const all = withMembers(inputs);
  const total = all.reduce((sum, { file }) => sum + (file?.size ?? 0), 0);
  if (total > MOST_BYTES)
    throw new Error(
      `That is too large.\n${inputs.length === 1 ? `${inputs[0].name} has` : "These files have"} ` +
        `${inGigabytes(total)}, and this page takes up to ${inGigabytes(MOST_BYTES)}. ` +
        "The command sudoku-audit has no limit.",
    );
  const contents = [];
  let done = 0;
  for (const { name, file, place } of all) {
    const blocks = [];
    for (let start = 0; file && start < file.size; start += BLOCK_SIZE) {
      signal.throwIfAborted();
      onProgress({ pass: -1, table: name, rows: 0, share: done / total });
      const block = await readBlock(file, start, BLOCK_SIZE);
      if (!block)
        throw new Error(
          `Cannot read ${name}.\nIt may have changed, or memory may have run out. Choose it again.`,
        );
      blocks.push(block);
      done += block.byteLength;
    }
    contents.push({ name, place, size: file?.size ?? 0, blocks });
  }
  return contents;
}
