// SQLite with the extension, and a scope of inputs: JavaScript's side of wasm/wasm.h.

/** @typedef {bigint | number | string | Uint8Array | null} Value a bigint is an INTEGER */
/** @typedef {Record<string, string | Uint8Array | null>} Bindings */

const SQLITE = { OK: 0, NOMEM: 7, ROW: 100, DONE: 101, TRANSIENT: -1 };
const TYPE = { INTEGER: 1, FLOAT: 2, TEXT: 3, NULL: 5 };
const OUT_OF_MEMORY =
  "This needs more memory than the browser gives. Try the command sudoku-audit.";
export const NO_FILE = -1;
export const KIND = { OTHER: 0, REPORT: 1, DATABASE: 2, PART: 3, HOT_JOURNAL: 4 }; // sudoku_file_kind

/**
 * Fills `target`, or as much of it as the file has bytes for.
 * @param {Content} file
 * @param {number} offset
 * @param {Uint8Array} target
 */
export function readContent({ size, blocks }, offset, target) {
  const end = Math.min(offset + target.length, size);
  for (let at = offset; at < end;) {
    const skipped = at % blocks[0].byteLength;
    const block = new Uint8Array(blocks[(at - skipped) / blocks[0].byteLength]);
    const piece = block.subarray(skipped, skipped + end - at);
    target.set(piece, at - offset);
    at += piece.length;
  }
  return target;
}

export class Session {
  /** @type {Record<string, (...values: (number | bigint)[]) => number>} */
  #c;
  #memory;
  #db;
  /** @type {Copy[]} */
  #copies = [];
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  /**
   * @param {WebAssembly.Module} module
   * @param {Content[]} files which are known by their index from here on
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(module, files, onProgress) {
    this.files = files;
    // Addresses and sizes arrive signed, so `>>> 0` mends those past 2 GB.
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const host = {
      host_now: Date.now,
      host_size: (file) => files[file].size,
      host_read: (file, offset, at, size) =>
        !!readContent(files[file], offset, this.#bytes(at, size)),
      host_progress: (pass, at, rows, share) =>
        onProgress({ pass, table: this.#text(at), rows, share }),
      host_copy: (name, at, size, mendedCells) =>
        this.#copies.push({
          name: this.#text(name),
          content: new Blob([this.#bytes(at, size)]),
          mendedCells,
        }),
    };
    const { exports } = new WebAssembly.Instance(module, { host });
    this.#c = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#c._initialize();
    this.#db = this.#c.web_start(files.length + 1);
    if (!this.#db) throw new Error(OUT_OF_MEMORY);
  }

  /** @param {string} label */
  setLabel(label) {
    this.#c.web_set_label(this.#copy(label));
  }

  /** @param {number} file */
  kindOf(file) {
    return this.#c.web_kind_of(file);
  }

  /** @param {number} file or a folder */
  addFile(file) {
    const { name, place } = this.files[file];
    if (place === "folder") this.#c.web_add_folder(this.#copy(name));
    else this.#c.web_add_file(this.#copy(name), Number(place === "in folder"), file);
  }

  /**
   * @param {number} file
   * @param {number} log its -wal file, or NO_FILE
   */
  addDatabase(file, log) {
    const { name, place } = this.files[file];
    const isInFolder = Number(place === "in folder");
    const cause = this.#c.web_add_database(this.#copy(name), isInFolder, file, log);
    if (cause) throw new Error(`Cannot read ${name}: ${this.#text(cause)}.`);
  }

  /**
   * Adds the database that a script makes.
   * @param {string} name
   * @param {string} sql
   */
  addScript(name, sql) {
    const cause = this.#c.web_add_script(this.#copy(name), this.#copy(sql));
    if (cause) throw new Error(`Cannot make ${name}: ${this.#text(cause)}.`);
  }

  /** @returns {{hasPuzzles: boolean, portrait: Portrait | null}} of the latest audit */
  findings() {
    const json = this.#c.web_portrait();
    return {
      hasPuzzles: !!this.#c.web_has_puzzles(),
      portrait: json ? JSON.parse(this.#text(json)) : null,
    };
  }

  /** A copy of each input that has fixes. They take the inputs' place. */
  mend() {
    const cause = this.#c.web_mend(this.#db);
    if (cause) throw new Error(this.#text(cause));
    return this.#copies;
  }

  /**
   * The rows of each statement, as they are found. The parameter `:scope` is bound to the inputs.
   * @param {string} sql
   * @param {Bindings} bindings
   * @returns {Generator<Record<string, Value>>}
   */
  *rows(sql, bindings = {}) {
    const c = this.#c;
    for (const query of this.#prepare(sql, bindings)) {
      const names = Array.from({ length: c.sqlite3_column_count(query) }, (_, column) =>
        this.#text(c.sqlite3_column_name(query, column)),
      );
      while (this.#check(c.sqlite3_step(query)) === SQLITE.ROW)
        yield Object.fromEntries(names.map((name, column) => [name, this.#value(query, column)]));
    }
  }

  /** @param {string} sql which audits the scope */
  *rowsAsJson(sql) {
    for (const query of this.#prepare(sql, {})) {
      while (this.#check(this.#c.sqlite3_step(query)) === SQLITE.ROW) {
        const json = this.#c.web_row_as_json(query);
        if (!json) throw new Error(OUT_OF_MEMORY);
        yield this.#text(json);
      }
    }
  }

  /**
   * All the rows, for a caller that knows their types.
   * @param {string} sql
   * @param {Bindings} [bindings]
   * @returns {any[]}
   */
  all(sql, bindings) {
    return [...this.rows(sql, bindings)];
  }

  // ---- Statements ----

  /** @param {number} code */
  #check(code) {
    if (code === SQLITE.OK || code === SQLITE.ROW || code === SQLITE.DONE) return code;
    if (code === SQLITE.NOMEM) throw new Error(OUT_OF_MEMORY);
    // The user never called the function that the message starts with.
    const cause = this.#text(this.#c.sqlite3_errmsg(this.#db)).replace(/^sudoku_[a-z_()]*: /, "");
    throw new Error(`Cannot go on: ${cause}.`);
  }

  /**
   * @param {string} sql whose statements each last until the next is asked for
   * @param {Bindings} bindings
   */
  *#prepare(sql, bindings) {
    const results = this.#copy(new Uint8Array(8));
    for (let rest = this.#copy(sql); this.#bytes(rest, 1)[0];) {
      this.#check(this.#c.sqlite3_prepare_v2(this.#db, rest, -1, results, results + 4));
      const [query, tail] = new Int32Array(this.#memory.buffer, results >>> 0, 2);
      rest = tail;
      try {
        if (!query) continue;
        this.#c.web_bind_scope(query, this.#parameter(query, "scope"));
        for (const [name, value] of Object.entries(bindings)) this.#bind(query, name, value);
        yield query;
      } finally {
        this.#c.sqlite3_finalize(query);
      }
    }
  }

  /**
   * @param {number} query
   * @param {string} name
   */
  #parameter(query, name) {
    const written = name.startsWith("@") ? name : `:${name}`;
    return this.#lend(written, (at) => this.#c.sqlite3_bind_parameter_index(query, at));
  }

  /**
   * @param {number} query
   * @param {string} name
   * @param {Bindings[string]} value
   */
  #bind(query, name, value) {
    const index = this.#parameter(query, name);
    if (value === null || index === 0) return;
    const [bind, size] =
      typeof value === "string"
        ? [this.#c.sqlite3_bind_text, -1]
        : [this.#c.sqlite3_bind_blob, value.length];
    this.#check(this.#lend(value, (at) => bind(query, index, at, size, SQLITE.TRANSIENT)));
  }

  /**
   * @param {number} query
   * @param {number} column
   * @returns {Value}
   */
  #value(query, column) {
    const c = this.#c;
    const type = c.sqlite3_column_type(query, column);
    if (type === TYPE.NULL) return null;
    if (type === TYPE.INTEGER) return c.sqlite3_column_int64(query, column);
    if (type === TYPE.FLOAT) return c.sqlite3_column_double(query, column);
    const bytes = this.#bytes(
      c.sqlite3_column_blob(query, column),
      c.sqlite3_column_bytes(query, column),
    );
    return type === TYPE.TEXT ? this.#decoder.decode(bytes) : bytes.slice();
  }

  // ---- Memory ----

  /**
   * A view, which lasts only until memory grows.
   * @param {number} at
   * @param {number} size
   */
  #bytes(at, size) {
    return new Uint8Array(this.#memory.buffer, at >>> 0, size >>> 0);
  }

  /** @param {number} at a C string */
  #text(at) {
    const rest = new Uint8Array(this.#memory.buffer, at >>> 0);
    return this.#decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {string | Uint8Array} value which gets a terminator */
  #copy(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const at = this.#c.sqlite3_malloc64(BigInt(bytes.length + 1));
    if (!at) throw new Error(OUT_OF_MEMORY);
    const copy = this.#bytes(at, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return at;
  }

  /**
   * @param {string | Uint8Array} value
   * @param {(at: number) => number} use
   */
  #lend(value, use) {
    const at = this.#copy(value);
    const result = use(at);
    this.#c.sqlite3_free(at);
    return result;
  }
}
