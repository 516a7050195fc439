// Builds the module. npm runs this before it packs the package, or installs it from git.
const { spawnSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { availableParallelism } = require("node:os");
const { join } = require("node:path");
const { root, folder } = require("./paths.cjs");

const NEEDS =
  "Building sqlite-sudoku takes CMake 3.25 or newer, GCC or Clang, and SQLite's headers.\n" +
  "On Debian or Ubuntu: sudo apt install build-essential cmake libsqlite3-dev";

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

// npm reads the version before any script runs, so package.json has to repeat it.
function checkVersion() {
  const read = (/** @type {string} */ name) => readFileSync(join(root, name), "utf8");
  const stated = JSON.parse(read("package.json")).version;
  const actual = /project\(sudoku VERSION (\S+)/.exec(read("CMakeLists.txt"))?.[1];
  if (stated !== actual) fail(`package.json has version ${stated}, but CMakeLists.txt ${actual}.`);
}

/** @param {string[]} args */
function cmake(...args) {
  // All output goes to standard error, since scripts read the name that `npm pack` prints.
  const { error, status } = spawnSync("cmake", args, { stdio: ["ignore", 2, 2] });
  if (error) fail(`cmake is not on PATH. ${NEEDS}`);
  if (status !== 0) fail(`CMake failed, and says why above. ${NEEDS}`);
}

const leftOut = ["BUILD_TESTS", "BUILD_COMMAND", "INSTALL"].map((part) => `-DSUDOKU_${part}=OFF`);
const options = process.env.CMAKE_ARGS?.match(/\S+/g) ?? [];
const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(availableParallelism());

checkVersion();
cmake("-S", root, "-B", folder, ...leftOut, ...options);
cmake("--build", folder, "--target", "sudoku", "--parallel", jobs);
