// The page with one grid, and its booklet.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as harness from "./harness.mjs";

const { CLEAN, GOOD, HARD, LOOSE, SOLVED, TYPO, download, nativeSql, outcome, paste } = harness;
const onPage = await harness.pageTests();

const DIABOLICAL =
  "..96..7......8...2.7.5...........9..35.9....1..1....4..4....12...5..2..97..34.5..";
const HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const KILLER = `3x3::k:${[...SOLVED].map((digit, cell) => `${digit * 256 + cell}:`).join("")}`;

const value = (sql) => nativeSql(":memory:", `SELECT ${sql}`).trim();
const inRows = (grid, side = 9) => grid.match(new RegExp(`.{1,${side}}`, "g")).join("\n");
const labelOf = (page) => page.getAttribute("#picture svg", "aria-label");
const digitsOf = async (page) => (await page.textContent("#picture svg")).length;
const cellsOf = (page, mark) =>
  page
    .locator(`#marks .${mark}`)
    .evaluateAll((marks) => marks.map(({ dataset }) => dataset.cell).sort());

async function verdictOn(page, text) {
  await paste(page, text);
  assert.ok(await page.isVisible("#grid"), text);
  return page.innerText("#grid-verdict");
}

function stepsOf(grid) {
  const sql = `SELECT *, sudoku_notes AS notes FROM sudoku_steps('${grid}')`;
  return JSON.parse(nativeSql(":memory:", ".mode json", sql));
}

async function goTo(page, { step }) {
  await page.fill("#step", String(step - 1));
  await page.click("#next");
}

onPage("a puzzle shows its rating, and each step with its cells marked", async (page) => {
  assert.ok(
    (await verdictOn(page, HARD)).includes(`hard: ${value(`sudoku_rating('${HARD}')`)} on`),
  );
  const steps = stepsOf(HARD);
  for (const step of [steps[0], steps.find(({ cell }) => !cell), steps.at(-1)]) {
    await goTo(page, step);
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
  const filled = [...HARD].map((clue, cell) => digits.get(cell) || clue).join("");
  assert.equal(filled, steps.at(-1).after);
});

onPage(
  "a chain has its candidates and its links in order, seen with its board on a phone",
  async (page) => {
    await paste(page, DIABOLICAL);
    const chain = stepsOf(DIABOLICAL).find(({ technique }) => technique === "forcing chain");
    await goTo(page, chain);
    const drawn = await page
      .locator("#marks .notes")
      .evaluateAll((cells) =>
        cells.map((cell) => [
          cell.dataset.cell,
          [...cell.querySelectorAll(":not(i)")].map((note) => Number(note.textContent)),
        ]),
      );
    assert.deepEqual(Object.fromEntries(drawn), JSON.parse(chain.notes));
    const lines = chain.reason.split("\n");
    assert.deepEqual(await page.locator("#step-reason li").allTextContents(), lines);
    const [first] = lines[0].match(/r.c./);
    assert.match(await page.textContent(`[data-cell=${first}] i`), /^1/);
    assert.match(
      await page.getAttribute("#marks", "aria-label"),
      new RegExp(`in ${first}. Tinted`),
    );
    const [board, reason] = await Promise.all(
      ["#board", "#step-reason"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(board.y >= 0 && reason.y + reason.height <= 740);
  },
  { viewport: { width: 390, height: 740 } },
);

onPage("a very hard puzzle says so at the top", async (page) => {
  assert.match(await verdictOn(page, HARDEST), /It needs trial.* 9.5 or more/);
});

onPage("a broken grid names its fault, and marks it", async (page) => {
  assert.match(await verdictOn(page, TYPO), /^It breaks a rule\s+r5c5 should be 9\./);
  assert.match(await labelOf(page), /Ringed: 1 in r5c5$/);
  assert.ok(await page.isHidden("#steps"));
  assert.match(await verdictOn(page, LOOSE), /^More than one solution\s+It has 23 solutions/);
  assert.match(await labelOf(page), /Split: \d or \d in r1c3/);
});

onPage("an answer is drawn with its mistakes", async (page) => {
  const verdict = await verdictOn(page, `${inRows(GOOD)}\n\n${inRows(TYPO)}`);
  assert.match(verdict, /^The answer is wrong\s+Cell r5c5 should be 9, not 1\./);
  assert.match(await labelOf(page), /Ringed: 1 in r5c5$/);
  assert.equal(await digitsOf(page), 81);
  assert.match(await verdictOn(page, `${GOOD}\n${SOLVED}`), /^The answer is right/);
  for (const [text, expected] of [
    [`Puzzle:\n${inRows(GOOD)}\nMy answer:\n${inRows(TYPO)}`, /^The answer is wrong\s+Cell r5c5/],
    [`${GOOD}\n\n.${TYPO.slice(1)}`, /^The answer is wrong.*1 cell is empty/s],
    [`${GOOD}\n${SOLVED.slice(0, 30)}${GOOD.slice(30)}`, /^Right so far/],
    ["3102200002100320\n3142243142131344", /^The answer is wrong\s+Cell r4c3 should be 2, not 4/],
    [`${KILLER}\n${TYPO}`, /^The answer is wrong\s+Cell r5c5/],
  ])
    assert.match(await verdictOn(page, text), expected);
  assert.match(await paste(page, `${GOOD}\n${HARD}`), CLEAN);
});

onPage("other sizes show their solution, or their short row", async (page) => {
  for (const side of [4, 6, 16]) {
    const puzzle = `sudoku_generate(1, 'easy', 'none', '${side}x${side}')`;
    const rows = inRows(value(`sudoku_format(${puzzle}, 'zeros')`), side);
    assert.match(await verdictOn(page, rows), new RegExp(`^One solution\\s+${side}×${side}`));
    assert.equal((await page.textContent("#solution-picture svg")).length, side * side);
    assert.ok(await page.isVisible("#solution-picture"));
    const short = rows.slice(0, side + 1) + rows.slice(side + 2);
    assert.match(await verdictOn(page, short), new RegExp(`row 2 has ${side - 1} cells`));
  }
  assert.match(await paste(page, "00000404201640002260000105060024003"), /35 cells, expected 36/);
  const [large] = readFileSync("tests/data/unique-25x25.txt", "utf8").match(/^.{625,}/m);
  assert.match(await verdictOn(page, large), /One solution\s*25×25/);
});

onPage("a grid is drawn in its own symbols", async (page) => {
  const made = "sudoku_generate(1, 'easy', 'none', '16x16')";
  const [puzzle, full] = [made, `sudoku_fill(${made})`].map((grid) =>
    value(`sudoku_format(${grid}, 'rows')`)
      .replace(/\w/g, (digit) => (parseInt(digit, 17) - 1).toString(16))
      .toUpperCase(),
  );
  const [right, wrong] = full;
  const typo = wrong + full.slice(1);
  assert.match(await verdictOn(page, typo), new RegExp(`r1c1 should be ${right}`));
  assert.equal(await digitsOf(page), 256);
  const verdict = await verdictOn(page, `${puzzle}\n\n${typo}`);
  assert.match(verdict, new RegExp(`r1c1 should be ${right}, not ${wrong}`));
  await page.getByText("Name the size").click();
  await page.getByRole("textbox", { name: "Symbols" }).fill("WORD");
  await paste(page, "W......O.R....D.");
  assert.equal(await page.textContent("#picture svg"), "WORD");
  await page.getByRole("textbox", { name: "Size" }).fill("7x7");
  assert.match(await paste(page, GOOD), /^Cannot go on: .*size/);
});

onPage("a grid is taken out of a post, unless it has others", async (page) => {
  for (const post of [
    `Can you solve ${GOOD}? Thanks`,
    `[10:32] Sam: ${inRows(GOOD)}`,
    `Sam wrote:\n${inRows(GOOD).replace(/^/gm, "> ")}\nStuck after 2 hours.`,
    `${inRows(GOOD).replace(/^/gm, "> ")}\n\nSame for me:\n${inRows(GOOD)}`,
    `${GOOD}\n\nOr in rows:\n\n${inRows(GOOD)}`,
  ]) {
    assert.match(await verdictOn(page, post), /^One solution.*was taken from your text/s);
    assert.match(await outcome(page), CLEAN);
    assert.ok(await page.isVisible("#steps"));
  }
  assert.equal(await paste(page, `${HARD.slice(1)}\n${GOOD}`), "Checked: 1 error.");
  assert.match(await verdictOn(page, GOOD.slice(1)), /found 80 cells/);
  assert.match(await verdictOn(page, GOOD.replace("..", "00")), /^One solution\s+It is medium/);
});

onPage("a forum's killer string has its cages drawn", async (page) => {
  assert.match(await verdictOn(page, KILLER), /^One solution\s+9×9 killer/);
  assert.ok((await page.locator("#picture [stroke-dasharray]").count()) > 0);
});

onPage("a teacher makes a booklet, and prints it", async (page) => {
  await page.getByText("Make a booklet").click();
  await page.getByLabel("4×4").check();
  await page.getByRole("combobox", { name: "Level" }).selectOption("medium");
  await page.getByLabel("How many").fill("2");
  await page.getByLabel("Title").fill("<b>Class 4");
  await page.getByRole("button", { name: "Make the booklet" }).click();
  assert.equal(await outcome(page), "Made 4 puzzles.");
  const sheets = page.frameLocator("#sheets");
  assert.equal(await sheets.locator("h1").first().textContent(), "<b>Class 4");
  assert.match(await sheets.locator(".key figcaption").last().textContent(), /^No. 4.9×9, medium/);
  assert.match(await download(page, "Download the booklet"), /^<!doctype html>.*<\/html>$/s);
  const isPrinted = page.evaluate(
    () => new Promise((done) => (document.getElementById("sheets").contentWindow.print = done)),
  );
  await page.click("#print");
  await isPrinted;
});
