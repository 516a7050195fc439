// Opens the page from disk in Chromium. .ci/web.sh sets what this takes from the environment.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(import.meta.url)("playwright-core"); // `import` ignores NODE_PATH

export const pagePath = resolve(process.env.SUDOKU_PAGE ?? "build-web/sudoku.html");
export const nativeBuild = resolve(process.env.SUDOKU_NATIVE ?? "build");
export const publicData = process.env.SUDOKU_PUBLIC_DATA;

export const scratch = mkdtempSync(join(tmpdir(), "sudoku-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs `use` on a fresh page, which must make no request and raise no error. */
export async function withPage(browser, use, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const url = pathToFileURL(pagePath).href;
  const surprises = [];
  context.on("request", (request) => {
    if (request.url() !== url && !/^(blob|data):/.test(request.url()))
      surprises.push(request.url());
  });
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && surprises.push(message.text()),
  );
  try {
    await page.goto(url);
    const result = await use(page, surprises);
    assert.deepEqual(surprises, []);
    return result;
  } finally {
    await context.close();
  }
}

// ---- Files ----

export function write(name, content) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Runs SQL and dot-commands in the shell, with the native extension. */
export function nativeSql(database, ...commands) {
  const load = `.load '${join(nativeBuild, "sudoku")}'`;
  return execFileSync("sqlite3", ["-bail", database, load, ...commands], {
    encoding: "utf8",
    maxBuffer: 1e9,
  });
}

export function makeDatabase(name, ...commands) {
  nativeSql(join(scratch, name), ...commands);
  return join(scratch, name);
}

/** The native command's output. Paths are given from the scratch folder. */
export function command(...words) {
  const names = words.map((word) => (word.startsWith(scratch) ? relative(scratch, word) : word));
  return spawnSync(join(nativeBuild, "sudoku-audit"), names, { cwd: scratch, encoding: "utf8" })
    .stdout;
}

export const GOOD =
  ".....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....";
export const HARD =
  ".68.23...4...7.......1.6..7.7....54......8...631....9..4.7....2......3..5.....184";
export const LOOSE = GOOD.replace("4.7.....", "4.......");
export const SOLVED =
  "362418795951627483784953162523874619618295374479136258896341527237569841145782936";
export const TYPO = `${SOLVED.slice(0, 40)}1${SOLVED.slice(41)}`;
export const CLEAN = /^Checked: All is well/;

// ---- As a user ----

/** Gives a function that declares a test on a fresh page. */
export async function pageTests() {
  const browser = await launch();
  after(() => browser.close());
  return (name, use, options) => test(name, () => withPage(browser, use, options));
}

export const reportOf = (page) => page.frameLocator("#frame");

/** Waits for the job's end, and gives what the page says of it. */
export async function outcome(page) {
  await page.locator("#working").waitFor({ state: "hidden" });
  return (await page.textContent("#failure")) || page.textContent("#status");
}

export async function add(page, ...paths) {
  await page.setInputFiles("#picker", paths);
  return outcome(page);
}

/** In place of any that are listed. */
export async function choose(page, ...paths) {
  while (await page.locator("#inputs button").count()) await page.click("#inputs button");
  return add(page, ...paths);
}

export async function paste(page, text) {
  await page.getByRole("textbox", { name: "Paste a grid" }).fill(text);
  await page.click("#check");
  return outcome(page);
}

export async function download(page, name, encoding = "utf8") {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await file.path(), encoding);
}

// ---- Behind the page ----

/** Runs queries on the page's own WebAssembly, in its worker with another listener. Each query is
 * `[sql, bindings]`, and gives `{rows, seconds}`. The scope holds the file at `path`, if any. */
export async function wasmSql(page, queries, path) {
  await page.evaluate(() =>
    document.body.prepend(
      Object.assign(document.createElement("input"), { type: "file", id: "more" }),
    ),
  );
  if (path) await page.setInputFiles("#more", path);
  return page.evaluate(async (all) => {
    /* global Session, addInputs */
    async function listener({ data }) {
      try {
        const session = new Session(await WebAssembly.compile(data.wasm), data.files, () => {});
        addInputs(session, data);
        const results = data.all.map(([sql, bindings]) => {
          const start = performance.now();
          return { rows: session.all(sql, bindings), seconds: (performance.now() - start) / 1000 };
        });
        self.postMessage({ results });
      } catch ({ message }) {
        self.postMessage({ message });
      }
    }
    const embedded = (name) => document.getElementById(`embedded-${name}`).text;
    const worker = new Worker(
      URL.createObjectURL(new Blob([embedded("worker"), `self.onmessage = ${listener}`])),
    );
    const wasm = Uint8Array.from(atob(embedded("wasm")), (character) => character.charCodeAt(0));
    const files = [];
    for (const file of document.getElementById("more").files)
      files.push({ name: file.name, size: file.size, blocks: [await file.arrayBuffer()] });
    worker.postMessage({ wasm, all, files });
    const { data } = await new Promise((done) => (worker.onmessage = done));
    worker.terminate();
    if (data.message) throw new Error(data.message);
    return data.results;
  }, queries);
}
