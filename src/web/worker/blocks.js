// Reads a file for WebAssembly, which cannot wait for a promise. Each call to the browser is slow,
// and SQLite asks for a page at a time, so the file is read in blocks and the latest are kept.

const BLOCK_SIZE = 1 << 20;
const MOST_BLOCKS = 128;

export class BlockReader {
  /** @type {Map<string, Uint8Array>} in the order of their last use */
  #blocks = new Map();

  /** @param {File[]} files */
  constructor(files) {
    this.files = files;
  }

  /**
   * Fills `target`, or as much of it as the file has bytes for.
   * @param {number} file
   * @param {number} offset
   * @param {Uint8Array} target
   */
  read(file, offset, target) {
    const end = Math.min(offset + target.length, this.files[file].size);
    for (let at = offset; at < end;) {
      const skipped = at % BLOCK_SIZE;
      const piece = this.#block(file, at - skipped).subarray(skipped, skipped + end - at);
      target.set(piece, at - offset);
      at += piece.length;
    }
    return target;
  }

  /**
   * @param {number} file
   * @param {number} start
   */
  #block(file, start) {
    const key = `${file}:${start}`;
    const block = this.#blocks.get(key) ?? this.#load(this.files[file], start);
    this.#blocks.delete(key);
    this.#blocks.set(key, block);
    if (this.#blocks.size > MOST_BLOCKS) {
      const [oldest] = this.#blocks.keys();
      this.#blocks.delete(oldest);
    }
    return block;
  }

  /**
   * @param {File} file
   * @param {number} start
   */
  #load(file, start) {
    try {
      const slice = file.slice(start, start + BLOCK_SIZE);
      const block = new Uint8Array(new FileReaderSync().readAsArrayBuffer(slice));
      if (block.length === slice.size) return block;
    } catch {
      // Browsers word this in many ways, none of which names the file.
    }
    throw new Error(
      `Cannot read ${file.name}. It may be a folder, or have changed: choose it again.`,
    );
  }
}
