// Loads the SQLite extension sudoku. index.d.cts says what each function does.
const { existsSync } = require("node:fs");
const { file, platform } = require("./paths.cjs");

/** @type {typeof import("./index.d.cts").getLoadablePath} */
function getLoadablePath() {
  if (!existsSync(file)) {
    throw new Error(
      `sqlite-sudoku has no module for ${platform}: it was packed on another platform, or ` +
        "without its scripts. Install it from its git URL, or run `npm pack` in a clone on " +
        "this platform, with scripts allowed.",
    );
  }
  return file;
}

/** @type {typeof import("./index.d.cts").load} */
function load(db) {
  if (typeof db?.loadExtension !== "function") {
    throw new TypeError(
      "load() takes a database of better-sqlite3, or of node:sqlite in Node.js 22.13 or newer.",
    );
  }
  try {
    // SQLite adds the suffix last, and reports only its last try: "no sudoku.so.so" would hide why.
    db.loadExtension(getLoadablePath().replace(/\.\w+$/, ""));
  } catch (cause) {
    if (cause instanceof Error && cause.message.includes("extension loading is not allowed")) {
      throw new Error(
        "This database may not load extensions. Open it with " +
          "`new DatabaseSync(path, { allowExtension: true })`, and load before any " +
          "`enableLoadExtension(false)`.",
        { cause },
      );
    }
    throw cause;
  }
}

module.exports = { getLoadablePath, load };
