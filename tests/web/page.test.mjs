// The page, as people use it. Every test also checks that it makes no request: see withPage.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import {
  choose,
  download,
  launch,
  makeDatabase,
  nativeBuild,
  nativeSql,
  outcome,
  paste,
  scratch,
  withPage,
  write,
} from "./harness.mjs";

const GOOD = ".....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....";
const HARD = ".68.23...4...7.......1.6..7.7....54......8...631....9..4.7....2......3..5.....184";
const LOOSE = GOOD.replace("4.7.....", "4.......");
const CLEAN = /^Checked: All is well/;
const example = makeDatabase("example.db", ".read sql/example.sql");

const browser = await launch();
after(() => browser.close());

function onPage(name, use, options) {
  test(name, () => withPage(browser, use, options));
}

function command(...words) {
  const names = words.map((word) => basename(word));
  return spawnSync(join(nativeBuild, "sudoku-audit"), names, { cwd: scratch, encoding: "utf8" })
    .stdout;
}

const reportOf = (page) => page.frameLocator("#frame");
const focusOf = (page) => page.evaluate(() => document.activeElement.id);
const cellsOf = (page, mark) =>
  page
    .locator(`#marks .${mark}`)
    .evaluateAll((marks) => marks.map(({ dataset }) => dataset.cell).sort());

// ---- Collections ----

onPage("the sample shows a report, whose links stay inside it", async (page) => {
  await page.click("#sample-database");
  assert.equal(await outcome(page), "Checked: 3 errors and 1 warning.");
  await reportOf(page).getByRole("link", { name: "Duplicate" }).click();
  assert.equal(await reportOf(page).locator(":target").getAttribute("id"), "duplicate");
  assert.match(await reportOf(page).locator("#multiple").textContent(), /It has 16 solutions/);
  assert.doesNotMatch(await page.getAttribute("#frame", "sandbox"), /scripts/);
});

onPage("a database and files give the command's report and findings", async (page) => {
  const disguised = nativeSql(
    example,
    "SELECT sudoku_shuffle(puzzle, 9) FROM puzzles WHERE id = 5",
  );
  const inputs = [
    example,
    write("träin.txt", `${GOOD}\n${LOOSE}\n`),
    write("test.csv", `id,quiz\n7,${disguised}`),
  ];
  assert.equal(await choose(page, ...inputs), "Checked: 4 errors and 2 warnings.");
  assert.equal(await download(page, "Findings as JSON"), command("--json", ...inputs));
  command("--html", "report.html", ...inputs);
  assert.equal(
    await download(page, "Download the report"),
    readFileSync(join(scratch, "report.html"), "utf8"),
  );
});

onPage("a dropped file is audited", async (page) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.txt"));
    return transfer;
  }, `${GOOD}\n${GOOD}\n`);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  assert.equal(await outcome(page), "Checked: No errors, but 1 warning.");
  assert.match(await reportOf(page).locator("h1").textContent(), /dropped\.txt/);
  assert.ok(await page.isHidden("#grid"));
});

onPage("records that cross the reader's blocks keep their lines", async (page) => {
  const notes = `# ${"a long note, ".repeat(20)}\n`.repeat(5);
  const long = write("long.txt", `${`${GOOD}\n${notes}`.repeat(1000)}${LOOSE}\n`);
  assert.equal(await choose(page, long), "Checked: 1 error and 999 warnings.");
  assert.equal(JSON.parse(await download(page, "Findings as JSON")).at(-1).id, 6001);
});

onPage("a database in WAL mode is read alone, or with the rows of its log", async (page) => {
  const live = join(scratch, "live.db");
  makeDatabase(
    "origin.db",
    `PRAGMA journal_mode = WAL; CREATE TABLE t (puzzle TEXT); INSERT INTO t VALUES ('${GOOD}');
     CREATE VIRTUAL TABLE notes USING fts5(body); PRAGMA wal_checkpoint; INSERT INTO t VALUES ('${LOOSE}')`,
    ...["", "-wal", "-shm"].map(
      (end) => `.shell cp ${join(scratch, `origin.db${end}`)} ${live}${end}`,
    ),
  );
  assert.match(await choose(page, live), CLEAN);
  assert.equal(await choose(page, `${live}-shm`, `${live}-wal`, live), "Checked: 1 error.");
  assert.match(await download(page, "Findings as CSV"), /"puzzle",2,"error","multiple"/);
});

onPage("users' text stays text, in the page and in a spreadsheet", async (page) => {
  const zeros = LOOSE.replaceAll(".", "0");
  const odd = makeDatabase(
    "<img src=x>.db",
    `CREATE TABLE "=1+1<b>" (id PRIMARY KEY, puzzle TEXT);
     INSERT INTO "=1+1<b>" VALUES ('@a,"b"', '${zeros}'), (9007199254740993, NULL), (x'00ff', NULL), (2.0, NULL),
       ('March 1', NULL), (char(9) || '=2', NULL), ('plain', '${GOOD}')`,
  );
  assert.equal(await choose(page, odd), "Checked: 6 errors.");
  assert.match(await reportOf(page).locator("h1").textContent(), /<img src=x>\.db/);
  assert.equal(await reportOf(page).locator("img, b:not(.more > b)").count(), 0);
  const csv = await download(page, "Findings as CSV");
  assert.ok(
    csv.startsWith(
      "\uFEFFtable_name,column_name,id,severity,finding,message,value,fix,other_table,other_id\r\n",
    ),
  );
  for (const field of [
    `'=1+1<b>`,
    `'@a,""b""`,
    `'${zeros}`,
    `'9007199254740993`,
    `x'00FF'`,
    `'March 1`,
    `'\t=2`,
  ])
    assert.ok(csv.includes(`"${field}",`), field);
  const parse = (json) => [JSON.parse(json), json.match(/"id":[\d.]+/g)];
  assert.deepEqual(parse(await download(page, "Findings as JSON")), parse(command("--json", odd)));
  assert.match(await choose(page, write("<i>.txt", "hello")), /<i>\.txt/);
});

// ---- Single grids ----

onPage("a puzzle shows its rating, and each step with its cells marked", async (page) => {
  await paste(page, HARD);
  const rating = nativeSql(":memory:", `SELECT sudoku_rating('${HARD}')`).trim();
  assert.ok((await page.textContent("#grid-facts")).includes(`It is hard: ${rating} on`));
  assert.equal(
    await page
      .locator("#picture")
      .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    330,
  );

  const steps = JSON.parse(
    nativeSql(":memory:", ".mode json", `SELECT * FROM sudoku_steps('${HARD}')`),
  );
  const removal = steps.find(({ cell }) => !cell);
  for (const step of [steps[0], removal, steps.at(-1)]) {
    await page.fill("#step", String(step.step - 1));
    await page.click("#next");
    assert.equal(await page.textContent("#step-reason"), step.reason);
    assert.deepEqual(await cellsOf(page, "placed"), step.cell ? [step.cell] : []);
    assert.deepEqual(await cellsOf(page, "pattern"), JSON.parse(step.pattern).sort());
    assert.deepEqual(await cellsOf(page, "removed"), Object.keys(JSON.parse(step.removed)).sort());
  }
  // Each digit is read from where it is drawn.
  const drawn = await page.locator("#marks div").evaluateAll((marks) =>
    marks.map(({ offsetTop, offsetLeft, offsetParent, textContent }) => {
      const place = (offset) => Math.round((offset * 9) / offsetParent.offsetWidth);
      return [place(offsetTop) * 9 + place(offsetLeft), textContent];
    }),
  );
  const digits = new Map(drawn);
  assert.equal(
    [...HARD].map((clue, cell) => digits.get(cell) || clue).join(""),
    steps.at(-1).after,
  );
});

onPage("a broken grid says what is wrong, and has no steps", async (page) => {
  await paste(page, LOOSE);
  assert.match(
    await page.textContent("#grid-verdict"),
    /More than one solution\s*It has 23 solutions/,
  );
  await paste(page, `8${GOOD.slice(1)}`);
  assert.match(await page.textContent("#grid-verdict"), /A digit repeats\s*Row 1 has a problem/);
  assert.ok(await page.isHidden("#steps"));
  await paste(page, GOOD.slice(1));
  assert.match(await reportOf(page).locator("#malformed").textContent(), /found 80 cells/);
  assert.ok(await page.isHidden("#grid"));
});

onPage("other sizes are detected, or can be named", async (page) => {
  await paste(page, "1...\n...2\n.3..\n..4.");
  assert.match(
    await page.textContent("#grid-verdict"),
    /One solution\s*4×4, in squares of 2×2, with 4 cells/,
  );
  await paste(
    page,
    readFileSync("tests/data/unique-25x25.txt", "utf8")
      .split("\n")
      .find((line) => line.length >= 625),
  );
  assert.match(await page.textContent("#grid-verdict"), /One solution\s*25×25/);
  await page.click("summary");
  await page.getByRole("textbox", { name: "Symbols" }).fill("WORD");
  await paste(page, "W......O.R....D.");
  assert.match(await page.textContent("#grid-verdict"), /One solution\s*4×4.*WORD/);
  await page.getByRole("textbox", { name: "Size" }).fill("7x7");
  assert.match(await paste(page, GOOD), /^Cannot go on: .*size/);
});

// ---- When things go wrong ----

onPage("bad inputs get a clear message, and the page goes on working", async (page) => {
  const huge = write("huge.csv", "");
  truncateSync(huge, 4e9 + 1); // sparse
  assert.match(
    await choose(page, huge),
    /too large.\nhuge.csv has 4.1 GB, and this page takes up to 4 GB/,
  );
  assert.match(
    await choose(page, "docs/report.png"),
    /^That is no puzzle file.\nreport.png is a picture/,
  );
  assert.match(
    await choose(page, write("class.xlsx", "PK\x03\x04")),
    /class.xlsx .* save it as CSV/,
  );
  assert.match(
    await paste(page, "Dear all,"),
    /^No puzzles were found.\npasted text holds nothing/,
  );
  assert.match(await choose(page, write("empty.txt", "")), /^No puzzles were found/);
  assert.match(
    await choose(page, makeDatabase("other.db", "CREATE TABLE t (x)")),
    /^No puzzles were found/,
  );
  assert.match(await paste(page, " \n"), /^There is nothing to check/);

  const bytes = readFileSync(example);
  assert.match(
    await choose(page, write("cut.db", bytes.subarray(0, 5000))),
    /^Cannot read cut.db: .*malformed/,
  );
  assert.match(
    await choose(page, write("torn.db", Buffer.from(bytes).fill(0xff, 4096))),
    /puzzles: .*malformed/,
  );

  const changing = write("changing.txt", `${GOOD}\n${HARD}\n`);
  assert.match(await choose(page, changing), CLEAN);
  assert.equal(await download(page, "Findings as JSON"), "[]\n");
  appendFileSync(changing, GOOD);
  await page.click("#save-csv");
  assert.match(await outcome(page), /^Cannot read changing.txt/);
  assert.equal(await choose(page, changing), "Checked: No errors, but 1 warning.");
});

onPage("long work shows progress, leaves the page free, and can be cancelled", async (page) => {
  const hardest =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n";
  await page.setInputFiles("#picker", write("slow.txt", hardest.repeat(3e5)));
  await page.getByText(/, [\d,]+ rows: slow.txt/).waitFor();
  await page.waitForFunction(() => document.getElementById("bar").value > 0);
  const [worker] = page.workers();
  await Promise.all([
    once(worker, "close"),
    page.getByRole("button", { name: "Cancel" }).press("Enter"),
  ]);
  assert.equal(await outcome(page), "Cancelled.");
  assert.equal(await focusOf(page), "status");
  assert.match(await paste(page, GOOD), CLEAN);
});

onPage("the policy lets neither the page nor a worker reach a server", async (page, surprises) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests))).listen(
    0,
    "127.0.0.1",
  );
  await once(server, "listening");
  const outcomes = await page
    .evaluate(async (url) => {
      const attempt = (to) =>
        fetch(to, { mode: "no-cors" }).then(
          () => "sent",
          () => "refused",
        );
      const worker = new Worker(
        URL.createObjectURL(new Blob([`(${attempt})("${url}").then(postMessage)`])),
      );
      const { data } = await new Promise((done) => (worker.onmessage = done));
      await new Promise((done) =>
        Object.assign(new Image(), { onerror: done, onload: done, src: url }),
      );
      return [data, await attempt(url)];
    }, `http://127.0.0.1:${server.address().port}/`)
    .finally(() => server.close());
  assert.deepEqual([outcomes, requests], [["refused", "refused"], 0]);
  assert.ok(surprises.splice(0).length > 0); // so withPage does see attempts
});

// ---- Keyboards and phones ----

onPage("a keyboard is enough", async (page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab");
  await Promise.all([page.waitForEvent("filechooser"), page.title().then(() => press("Enter"))]);
  await press("Tab", "Tab");
  await page.keyboard.insertText(GOOD);
  await press("Control+Enter");
  await outcome(page);
  assert.match(await page.getByRole("status").textContent(), CLEAN);
  assert.equal(await focusOf(page), "grid-title");
  await press("Tab", "Tab", "ArrowRight", "Tab", "Enter", "Enter");
  assert.match(await page.textContent("[aria-live]"), /^Step 3 of 55: hidden single/);
  await press("Shift+Tab", "Shift+Tab", "Enter", "Enter", "Enter", "Enter");
  assert.deepEqual([await page.inputValue("#step"), await focusOf(page)], ["0", "back"]);
});

onPage(
  "it fits a phone's screen, with one scroll bar",
  async (page) => {
    for (const sample of ["#sample-grid", "#sample-database"]) {
      await page.tap(sample);
      await outcome(page);
      await page.waitForFunction(() => {
        const frame = document.getElementById("frame");
        const { scrollWidth, scrollHeight } = frame.contentDocument.documentElement;
        return (
          frame.contentDocument.title &&
          scrollWidth <= frame.clientWidth &&
          scrollHeight <= frame.clientHeight
        );
      });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    }
  },
  { viewport: { width: 340, height: 700 }, isMobile: true, hasTouch: true },
);
