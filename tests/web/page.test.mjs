// The page with files, as people use it. Every test also checks that it makes no request: see withPage.
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, readFileSync, truncateSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import * as harness from "./harness.mjs";

const { add, choose, command, download, makeDatabase, nativeSql, outcome, paste } = harness;
const { CLEAN, GOOD, HARD, LOOSE, SOLVED, TYPO, reportOf, scratch, write } = harness;
const onPage = await harness.pageTests();
const example = makeDatabase("example.db", ".read sql/example.sql");

const focusOf = (page) => page.evaluate(() => document.activeElement.id);
const namesOf = (page) => page.locator("#inputs span").allTextContents();

/** A copy of a database, and of its parts, as they are after these statements. */
function copyInUse(name, sql, ...endings) {
  const origin = write(`origins/${name}`, "");
  const copies = ["", ...endings].map((ending) => write(name + ending, ""));
  const copying = ["", ...endings].map((end, at) => `.shell cp ${origin}${end} ${copies[at]}`);
  nativeSql(origin, sql, ...copying);
  return copies;
}

const withLog = (last) =>
  `PRAGMA journal_mode = WAL; CREATE TABLE t (puzzle TEXT); INSERT INTO t VALUES ('${GOOD}');
   CREATE VIRTUAL TABLE notes USING fts5(body); PRAGMA wal_checkpoint; INSERT INTO t VALUES ('${last}')`;

/** As the system would, so that folders have their entries. */
async function drop(page, selector, ...files) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const box = await page.locator(selector).boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const where = { x: box.x + 50, y: Math.max(box.y, 0) + 20 };
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devTools.send("Input.dispatchDragEvent", { type, ...where, data });
  await page.locator("#inputs").getByText(files[0].split("/").at(-1)).waitFor();
  return outcome(page);
}

// ---- Collections ----

onPage("the sample shows a report, whose links stay inside it", async (page) => {
  await page.click("#sample-database");
  assert.equal(await outcome(page), "Checked: 3 errors and 1 warning.");
  await reportOf(page).getByRole("link", { name: "Duplicate" }).click();
  assert.equal(await reportOf(page).locator(":target").getAttribute("id"), "duplicate");
  assert.match(await reportOf(page).locator("#multiple").textContent(), /It has 16 solutions/);
});

onPage("the report's frame runs no script", async (page, surprises) => {
  await page.click("#sample-database");
  await reportOf(page).locator(".verdict").waitFor();
  const title = await page.evaluate(() => {
    const report = document.getElementById("frame").contentDocument;
    const textContent = "document.title = 'run'";
    report.body.append(Object.assign(report.createElement("script"), { textContent }));
    return report.title;
  });
  assert.match(title, /^Sudoku audit/);
  await page.title(); // so that the console's message has come
  assert.equal(surprises.splice(0).length, 1);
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

onPage("inputs are added and removed, and share their puzzles", async (page) => {
  assert.match(await add(page, write("train.csv", `quiz\n${GOOD}\n${HARD}\n`)), CLEAN);
  const test = write("test.csv", `quiz\n${HARD}\n`);
  assert.equal(await add(page, test), "Checked: No errors, but 1 warning.");
  assert.match(await reportOf(page).locator("#duplicate").textContent(), /line 3 of train.csv/);
  await add(page, test);
  assert.deepEqual(await namesOf(page), ["train.csv", "test.csv"]);
  await page.getByRole("button", { name: "Remove train.csv" }).click();
  assert.match(await outcome(page), CLEAN);
  assert.deepEqual(await namesOf(page), ["test.csv"]);
});

onPage("a folder is audited as by the command, dropped or chosen", async (page) => {
  write("app/levels/easy.txt", `${GOOD}\n${LOOSE}\n`);
  write("app/main.js", `const first = "${GOOD}";\n`);
  write("app/README.md", "An app.\n");
  for (const hidden of ["node_modules", ".git"]) write(`app/${hidden}/more.txt`, LOOSE);
  copyInUse("app/saves.db", withLog(HARD), "-wal", "-shm");
  command("--html", "app/report.html", "app");
  const expected = command("--json", "app");
  assert.equal(await drop(page, "h1", join(scratch, "app")), "Checked: 1 error and 2 warnings.");
  assert.equal(await download(page, "Findings as JSON"), expected);
  await page.setInputFiles("#folder-picker", join(scratch, "app"));
  await outcome(page);
  assert.equal((await namesOf(page)).length, 1);
  assert.equal(await download(page, "Findings as JSON"), expected);
});

onPage("a file can be dropped onto the report", async (page) => {
  await page.click("#sample-database");
  await reportOf(page).locator(".verdict").waitFor();
  const dropped = write("dropped.txt", `${GOOD}\n${GOOD}\n`);
  assert.equal(await drop(page, "#frame", dropped), "Checked: No errors, but 1 warning.");
  assert.ok(await page.isHidden("#grid"));
});

onPage("a mended copy is the command's", async (page) => {
  const rows = `id;puzzle;solution\r\n1;${GOOD};${TYPO}\r\n2;${LOOSE};\r\n`;
  const csv = write("wrong.csv", Buffer.from(`\uFEFF${rows}`, "utf16le"));
  await choose(page, csv);
  command("--fix", "--output", "right.csv", csv);
  const copy = await download(page, "mended copy", null);
  assert.deepEqual(copy, readFileSync(join(scratch, "right.csv")));
  assert.ok(copy.toString("utf16le").includes(`${GOOD};${SOLVED}\r\n`));

  const sql = `PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; CREATE TABLE t (puzzle, solution);
    CREATE TABLE log (x); CREATE TRIGGER noted AFTER UPDATE ON t BEGIN INSERT INTO log VALUES (1); END;
    INSERT INTO t VALUES ('${GOOD}', '${TYPO}'), ('${LOOSE}', NULL)`;
  const [database, log] = copyInUse("wrong.db", sql, "-wal");
  await choose(page, database, log);
  command("--fix", "--output", "right.db", database);
  const mended = write("mended.db", await download(page, "mended copy", null));
  assert.equal(nativeSql(mended, ".dump"), nativeSql(join(scratch, "right.db"), ".dump"));
  assert.equal(nativeSql(mended, "SELECT count(*) FROM sudoku_audit"), "0\n");

  await choose(page, write("short.txt", `${GOOD}\n${HARD.slice(1)}\n`));
  await page.click("#save-mended");
  assert.match(await outcome(page), /^None of the faults has a safe fix/);
});

onPage("downloads wait their turn", async (page) => {
  await choose(page, write("many.txt", `${LOOSE}\n`.repeat(3000)));
  const names = [];
  const both = page.waitForEvent("download", (file) => names.push(file.suggestedFilename()) === 2);
  await page.evaluate(() => ["csv", "json"].forEach((id) => window[`save-${id}`].click()));
  await both;
  assert.deepEqual(names, ["sudoku-findings.csv", "sudoku-findings.json"]);
});

onPage("records that cross the reader's blocks keep their lines", async (page) => {
  const notes = `# ${"a long note, ".repeat(260)}\n`.repeat(5);
  const long = write("long.txt", `${`${GOOD}\n${notes}`.repeat(1000)}${LOOSE}\n`);
  assert.equal(await choose(page, long), "Checked: 1 error and 999 warnings.");
  assert.equal(JSON.parse(await download(page, "Findings as JSON")).at(-1).id, 6001);
});

onPage("a database in WAL mode and its log each ask for the other", async (page) => {
  const [live, log, index] = copyInUse("live.db", withLog(LOOSE), "-wal", "-shm");
  assert.match(await choose(page, live), /latest rows may not have been seen/);
  assert.equal(await add(page, index, log), "Checked: 1 error.");
  assert.match(await download(page, "Findings as CSV"), /"puzzle",2,"error","multiple"/);
  assert.match(await choose(page, log), /only part of a database.\nChoose the database too/);
  assert.equal(await add(page, live), "Checked: 1 error.");
});

onPage("a database with a write to undo is refused", async (page) => {
  const sql = `PRAGMA cache_size = 1; CREATE TABLE t (puzzle); BEGIN;
    INSERT INTO t SELECT '${LOOSE}' FROM generate_series(1, 3000)`;
  const parts = copyInUse("hot.db", sql, "-journal");
  assert.match(await choose(page, ...parts), /^Cannot read hot.db.\nA write to it is under way/);
});

onPage("namesakes are told apart, and each database has its own log", async (page) => {
  const twins = [GOOD, HARD].map((grid, at) => write(`${at}/twin.txt`, grid));
  for (const twin of twins) {
    utimesSync(twin, 1e9, 1e9);
    await add(page, twin);
  }
  assert.deepEqual(await namesOf(page), ["twin.txt", "twin (2).txt"]);
  const [one] = copyInUse("a/puzzles.db", withLog(HARD), "-wal");
  const other = copyInUse("b/puzzles.db", withLog(LOOSE), "-wal");
  await choose(page, one);
  assert.match(await add(page, ...other), /^Checked: 1 error and 1 warning/);
  assert.deepEqual(await namesOf(page), ["puzzles.db", "puzzles (2).db", "puzzles (2).db-wal"]);
  assert.match(await download(page, "Findings as CSV"), /"puzzles \(2\).db:t","puzzle",2,"error"/);
  assert.match(await choose(page, one, ...other), /^Which database has puzzles.db-wal/);
});

onPage("a size that is named checks the same files again, and stays in sight", async (page) => {
  await choose(page, write("small.txt", "000004042016400021260000105060024003\n".repeat(2)));
  await page.getByText("Name the size").click();
  for (const size of ["6", "6 x 6"]) {
    await page.fill("#size", size);
    await page.press("#size", "Enter");
    assert.equal(await outcome(page), "Checked: No errors, but 1 warning.");
  }
  await page.getByText("Name the size").click();
  await paste(page, GOOD);
  assert.ok(await page.getByText("Every grid is read as 6×6.").isVisible());
  assert.doesNotMatch(await page.textContent("#grid-facts"), /sudoku_sized/);
  await page.click("#forget");
  assert.match(await outcome(page), CLEAN);
  assert.ok(await page.isHidden("#reminder"));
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

// ---- When things go wrong ----

onPage("bad inputs get a clear message, and the page goes on working", async (page) => {
  const huge = write("huge.csv", "");
  truncateSync(huge, 4e9 + 1); // sparse
  assert.match(
    await choose(page, huge),
    /too large.\nhuge.csv has 4.1 GB, and this page takes up to 4 GB/,
  );
  for (const picture of [
    "docs/report.png",
    write("scan.bmp", `BM\x10\x10\0\0\0\0\0\0${GOOD}\n${LOOSE}`),
    write("scan.tif", `II*\0${GOOD}\n${LOOSE}`),
  ])
    assert.match(
      await add(page, picture),
      /^No puzzles were found.\n.*a picture; type its digits.$/,
    );
  assert.match(
    await choose(page, write("class.xlsx", "PK\x03\x04")),
    /class.xlsx.* save it as CSV/,
  );
  assert.match(await paste(page, "Dear all,"), /^No puzzles were found.\npasted text: /);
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
  assert.equal(await add(page, changing), "Checked: No errors, but 1 warning.");
});

onPage("long work shows progress, leaves the page free, and can be cancelled", async (page) => {
  const hardest =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n";
  await page.setInputFiles("#picker", write("slow.txt", hardest.repeat(3e5)));
  await page.getByText(/^Stage [34] of 4: .*, [\d,]+ rows: slow.txt/).waitFor();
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
  await press("Tab", "Tab", "Tab");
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
    const cause = await reportOf(page).locator(".verdict").boundingBox();
    for (const id of ["#save-mended", "#save-json"]) {
      const { y, height } = await page.locator(id).boundingBox();
      assert.ok(cause.y + cause.height < y && y + height <= 700, id);
    }
  },
  { viewport: { width: 340, height: 700 }, isMobile: true, hasTouch: true },
);
