// SQLite with the extension, and a scope of inputs: JavaScript's side of wasm/wasm.h.
import { BlockReader } from "./blocks.js";

/** @typedef {bigint | number | string | Uint8Array | null} Value a bigint is an INTEGER */
/** @typedef {Record<string, string | Uint8Array | null>} Bindings */

const SQLITE = { OK: 0, NOMEM: 7, ROW: 100, DONE: 101, TRANSIENT: -1 };
const TYPE = { INTEGER: 1, FLOAT: 2, TEXT: 3, NULL: 5 };
const OUT_OF_MEMORY =
  "This needs more memory than the browser gives. Try the command sudoku-audit.";
export const NO_FILE = -1;

export class Session {
  /** @type {Record<string, (...values: (number | bigint)[]) => number>} */
  #c;
  #memory;
  #db;
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  /**
   * @param {WebAssembly.Module} module
   * @param {File[]} files which are known by their index from here on
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(module, files, onProgress) {
    this.reader = new BlockReader(files);
    // Addresses and sizes arrive signed, so `>>> 0` mends those past 2 GB.
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const host = {
      host_now: Date.now,
      host_size: (file) => files[file].size,
      host_read: (file, offset, at, size) =>
        !!this.reader.read(file, offset, this.#bytes(at, size)),
      host_progress: (pass, at, rows, share) =>
        onProgress({ pass, table: this.#text(at), rows, share }),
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
  addFile(file) {
    this.#c.web_add_file(this.#copy(this.reader.files[file].name), file);
  }

  /**
   * @param {number} file
   * @param {number} log its -wal file, or NO_FILE
   */
  addDatabase(file, log) {
    const { name } = this.reader.files[file];
    const cause = this.#c.web_add_database(this.#copy(name), file, log);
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

  /**
   * The rows of one statement, as they are found. Its parameter `:scope` is bound to the inputs.
   * @param {string} sql
   * @param {Bindings} bindings
   * @returns {Generator<Record<string, Value>>}
   */
  *rows(sql, bindings = {}) {
    const c = this.#c;
    const query = this.#prepare(sql);
    try {
      c.web_bind_scope(query, this.#parameter(query, "scope"));
      for (const [name, value] of Object.entries(bindings)) this.#bind(query, name, value);
      const names = Array.from({ length: c.sqlite3_column_count(query) }, (_, column) =>
        this.#text(c.sqlite3_column_name(query, column)),
      );
      while (this.#check(c.sqlite3_step(query)) === SQLITE.ROW)
        yield Object.fromEntries(names.map((name, column) => [name, this.#value(query, column)]));
    } finally {
      c.sqlite3_finalize(query);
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

  /** @param {string} sql */
  #prepare(sql) {
    return this.#lend(new Uint8Array(4), (result) => {
      this.#check(this.#lend(sql, (at) => this.#c.sqlite3_prepare_v2(this.#db, at, -1, result, 0)));
      return new DataView(this.#memory.buffer).getUint32(result >>> 0, true);
    });
  }

  /**
   * @param {number} query
   * @param {string} name
   */
  #parameter(query, name) {
    return this.#lend(`:${name}`, (at) => this.#c.sqlite3_bind_parameter_index(query, at));
  }

  /**
   * @param {number} query
   * @param {string} name
   * @param {Bindings[string]} value
   */
  #bind(query, name, value) {
    if (value === null) return;
    const index = this.#parameter(query, name);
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
