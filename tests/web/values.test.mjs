// WebAssembly gives the values that are promised on every platform.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, nativeSql, publicData, wasmSql, withPage } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

/** The column `answer` of a query. */
async function answers(sql, bindings) {
  const [{ rows }] = await withPage(browser, (page) => wasmSql(page, [[sql, bindings]]));
  return rows.map(({ answer }) => answer);
}

for (const [name, call, parse] of [
  ["ratings", "sudoku_rating", Number],
  ["ratings-rare", "sudoku_rating", Number],
  ["minlex", "sudoku_canonical", String],
]) {
  test(`${call} gives the vectors of ${name}.tsv`, { skip: !publicData }, async () => {
    const lines = readFileSync(`${publicData}/vectors/${name}.tsv`, "utf8")
      .trim()
      .split("\n")
      .slice(1);
    const vectors = lines.map((line) => line.split("\t"));
    const grids = JSON.stringify(vectors.map(([grid]) => grid));
    const found = await answers(`SELECT ${call}(value) AS answer FROM json_each(:grids)`, {
      grids,
    });
    assert.deepEqual(
      found,
      vectors.map(([, known]) => parse(known)),
    );
  });
}

test("the generator gives the puzzles that tests/core/draws.c pins", async () => {
  const source = readFileSync("tests/core/draws.c", "utf8").replaceAll(
    "{FOREIGN,",
    '{"Sūdoku 数独",',
  );
  const pins = [...source.matchAll(/\{"(.*)", SUDOKU_(\w+), SUDOKU_(\w+),\s+"([.\d]{81})"\}/g)];
  assert.ok(pins.length >= 22);
  const nameOf = (constant) =>
    ({ ANY_LEVEL: "any", NO_SYMMETRY: "none" })[constant] ?? constant.toLowerCase();
  const calls = JSON.stringify(
    pins.map(([, seed, level, symmetry]) => [seed, nameOf(level), nameOf(symmetry)]),
  );
  const sql =
    "SELECT sudoku_generate(value ->> 0, value ->> 1, value ->> 2) AS answer FROM json_each(:calls)";
  assert.deepEqual(
    await answers(sql, { calls }),
    pins.map((pin) => pin[4]),
  );
});

test("drawn puzzles, their disguises, ratings and forms are those of the native build", async () => {
  const sql = `
    WITH RECURSIVE seeds(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seeds LIMIT 300),
      puzzles AS MATERIALIZED (SELECT n, sudoku_generate(n) AS g FROM seeds)
    SELECT g || sudoku_shuffle(g, n) || sudoku_canonical(g) || sudoku_fill(g) || sudoku_rating(g) AS answer
    FROM puzzles`;
  assert.deepEqual(await answers(sql), nativeSql(":memory:", sql).trim().split("\n"));
});
