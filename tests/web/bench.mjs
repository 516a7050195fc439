// Times the same SQL in Chromium and in the native build, by turns, and prints the table of
// docs/reference/browser.md. Each figure is the best of several runs.
//
//     node tests/web/bench.mjs PUZZLE_FILE
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { launch, nativeBuild, nativeSql, pagePath, wasmSql, withPage } from "./harness.mjs";

const TURNS = 2;
const RUNS_PER_TURN = 6; // the browser optimises code only once it has run for a while
const path = process.argv[2];
const text = readFileSync(path, "utf8");

const CALLS = [
  ["sudoku_status", "grid", 40000],
  ["sudoku_rating", "grid", 3000],
  ["sudoku_canonical", "grid", 40000],
  ["sudoku_generate", "rowid", 1000],
];

const setup = (source) => `CREATE TABLE t AS SELECT grid FROM sudoku_each(${source})`;

async function timeInWasm(browser, sql, input) {
  const runs = Array(RUNS_PER_TURN).fill([sql]);
  const queries = [[setup(":text"), { text }], ...runs];
  const results = await withPage(browser, (page) => wasmSql(page, queries, input));
  return results.slice(1).map(({ seconds }) => seconds);
}

function timeInShell(sql) {
  const now = "SELECT julianday('now') * 86400";
  const lines = nativeSql(":memory:", setup(`readfile('${path}')`), now, sql, now)
    .trim()
    .split("\n");
  return lines.at(-1) - lines[0];
}

function timeCommand() {
  const start = performance.now();
  execFileSync(join(nativeBuild, "sudoku-audit"), ["--json", path]);
  return (performance.now() - start) / 1000;
}

async function compare(name, inWasm, natively) {
  let [wasm, native] = [Infinity, Infinity];
  for (let turn = 0; turn < TURNS; turn++) {
    wasm = Math.min(wasm, ...(await inWasm()));
    native = Math.min(native, ...Array.from({ length: RUNS_PER_TURN }, natively));
  }
  console.log(
    `| ${name} | ${native.toFixed(3)} | ${wasm.toFixed(3)} | ${(wasm / native).toFixed(1)} |`,
  );
}

const browser = await launch();
console.log(`${statSync(pagePath).size} bytes, Chromium ${browser.version()}\n`);
console.log("| Seconds | Native | Chromium | Ratio |\n|---|---|---|---|");
for (const [call, argument, count] of CALLS) {
  const sql = `SELECT count(${call}(${argument})) FROM t WHERE rowid <= ${count}`;
  await compare(
    `\`${call}\`, ${count.toLocaleString("en")} times`,
    () => timeInWasm(browser, sql),
    () => timeInShell(sql),
  );
}
await compare(
  "the file's audit",
  () => timeInWasm(browser, "SELECT * FROM sudoku_audit(:scope)", path),
  timeCommand,
);
await browser.close();
