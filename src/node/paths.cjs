// Where the module is built, and found. The folder is named for the platform, so that a tarball
// which was packed on another one can be told from a broken one.
const path = require("node:path");

const root = path.join(__dirname, "..", "..");
const platform = `${process.platform}-${process.arch}`;
const folder = path.join(root, "build-node", platform);

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const suffixes = { darwin: ".dylib", win32: ".dll" };
const file = path.join(folder, `sudoku${suffixes[process.platform] ?? ".so"}`);

module.exports = { root, platform, folder, file };
