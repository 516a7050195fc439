// The installed package. CI copies this file into an app that has it, and runs it there with
// SUDOKU_DRIVER set to better-sqlite3 or node:sqlite, and SUDOKU_SOURCE to the clone.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { test } from "node:test";
import * as imported from "sqlite-sudoku";

const { SUDOKU_DRIVER: driver, SUDOKU_SOURCE: source } = process.env;
const require = createRequire(import.meta.url);
const builtIn = driver === "node:sqlite";
const Database = builtIn ? require(driver).DatabaseSync : require(driver);

function open(sudoku) {
  const db = new Database(":memory:", { allowExtension: true });
  sudoku.load(db);
  return db;
}

for (const [system, sudoku] of [["ESM", imported], ["CommonJS", require("sqlite-sudoku")]]) {
  test(`an audit from ${system} finds the broken puzzle`, () => {
    const db = open(sudoku);
    db.exec("CREATE TABLE games (puzzle TEXT)");
    db.prepare("INSERT INTO games VALUES (sudoku_generate(?)), (?)").run(1, "1".padEnd(81, "."));
    const findings = db.prepare("SELECT id, finding FROM sudoku_audit").all();
    assert.deepEqual(findings.map(Object.values), [[2, "multiple"]]);
  });
}

test("the package has the version of the module", () => {
  const { version } = open(imported).prepare("SELECT sudoku_version() AS version").get();
  assert.equal(require("sqlite-sudoku/package.json").version, version);
});

test("the path of the module is a full one", () => {
  assert.ok(isAbsolute(imported.getLoadablePath()) && existsSync(imported.getLoadablePath()));
});

test("a file's name is no database", () => {
  assert.throws(() => imported.load("games.db"), /takes a database/);
});

test("a database without allowExtension is told so", { skip: !builtIn }, () => {
  assert.throws(() => imported.load(new Database(":memory:")), /allowExtension: true/);
});

test("load leaves the loading of extensions as it was", { skip: !builtIn }, () => {
  const db = open(imported);
  assert.throws(() => db.loadExtension("absent"), /absent/);
  db.enableLoadExtension(false);
  assert.throws(() => imported.load(db), /enableLoadExtension/);
  assert.throws(() => db.loadExtension("absent"), /not allowed/);
});

test("a damaged module can be imported, and load throws the cause", () => {
  cpSync("node_modules/sqlite-sudoku", "damaged", { recursive: true });
  const damaged = require("./damaged");
  writeFileSync(damaged.getLoadablePath(), "no library");
  assert.throws(() => open(damaged), /sudoku\.so: file too short/);
});

test("the package has the changelog", () => {
  assert.match(readFileSync("node_modules/sqlite-sudoku/CHANGELOG.md", "utf8"), /^# Changelog/);
});

test("another platform is told that the module is not for it", () => {
  const script = `Object.defineProperty(process, "arch", { value: "vax" });
                  require("sqlite-sudoku").getLoadablePath();`;
  const { stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
  assert.match(stderr, /has no module for \w+-vax/);
});

test("a build without cmake says what to install", () => {
  const build = join(source, "src/node/build.cjs");
  const { stderr } = spawnSync(process.execPath, [build], { env: { PATH: "" }, encoding: "utf8" });
  assert.match(stderr, /^cmake is not on PATH.*apt install/s);
});

test("each example for this driver prints what the manual shows", () => {
  copyFileSync(imported.getLoadablePath(), "sudoku.so");
  const manual = readFileSync(join(source, "docs/reference/node.md"), "utf8");
  const examples = [...manual.matchAll(/```([cm]js)\n(.*?)```\n```text\n(.*?)```/gs)];
  const ours = examples.filter(([, , code]) => code.includes(`"${driver}"`));
  assert.ok(ours.length > 0);
  for (const [, suffix, code, shown] of ours) {
    const file = `example.${suffix}`;
    writeFileSync(file, code);
    assert.equal(execFileSync(process.execPath, [file], { encoding: "utf8" }), shown);
  }
});
