-- The audit finds a collection's rules, and judges and mends by them.
CREATE TEMP VIEW found AS SELECT table_name, column_name, id, finding, fix NOT NULL FROM sudoku_audit ORDER BY 1, 3, 2;
CREATE TEMP VIEW taken AS SELECT table_name, column_name, role, size, sudoku_rules, row_count FROM sudoku_collections ORDER BY 1, 2, 4, 5;

-- Puzzles that are unique under a rule, from the first row of classic solutions.
CREATE TEMP TABLE made AS
WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 24),
  rules(rule) AS (VALUES ('diagonals'), ('hyper')),
  solved AS (SELECT id, rule, sudoku_fill(sudoku_disambiguate(sudoku_variant(
    substr(sudoku_fill(sudoku_generate(id)), 1, 9) || printf('%.72c', '.'), rule))) AS s FROM n, rules)
SELECT id, rule, sudoku_format(sudoku_minimize(s), 'zeros') AS puzzle, sudoku_format(s, 'zeros') AS solution FROM solved;

-- By trial, with enough puzzles; by a name; by a column of kinds or of flags; and not by symmetries.
CREATE TABLE a AS SELECT puzzle, solution FROM made WHERE rule = 'hyper';
CREATE TABLE b AS SELECT puzzle FROM made WHERE rule = 'diagonals' AND id <= 2;
CREATE TABLE c_diagonal AS SELECT puzzle FROM made WHERE rule = 'diagonals' AND id = 3;
CREATE TABLE d_sudoku_x AS SELECT puzzle FROM made WHERE rule = 'diagonals' AND id = 4;
CREATE TABLE e AS SELECT puzzle, 'X' AS type FROM made WHERE rule = 'diagonals' AND id = 5
  UNION ALL SELECT sudoku_generate(1), 'classic';
CREATE TABLE f AS SELECT puzzle, 1 AS is_diagonal FROM made WHERE rule = 'diagonals' AND id = 6
  UNION ALL SELECT sudoku_generate(2), 0;
CREATE TABLE g AS SELECT sudoku_generate(3) AS puzzle, 'diagonal' AS symmetry, 'diagonal' AS type
  UNION ALL SELECT sudoku_generate(4), 'none', 'rotate180';
SELECT * FROM taken;
--> a|puzzle|puzzle|9x9/3x3|hyper|24
--> a|solution|solution|9x9/3x3|hyper|24
--> b|puzzle|puzzle|9x9/3x3||2
--> c_diagonal|puzzle|puzzle|9x9/3x3|diagonals|1
--> d_sudoku_x|puzzle|puzzle|9x9/3x3|diagonals|1
--> e|puzzle|puzzle|9x9/3x3||1
--> e|puzzle|puzzle|9x9/3x3|diagonals|1
--> f|puzzle|puzzle|9x9/3x3||1
--> f|puzzle|puzzle|9x9/3x3|diagonals|1
--> g|puzzle|puzzle|9x9/3x3||2
SELECT * FROM found;
--> b|puzzle|1|multiple|0
--> b|puzzle|2|multiple|0
SELECT count(*) FROM sudoku_audit('b') WHERE message LIKE '% With the rule diagonals, it would be unique.';
--> 2
SELECT column_name FROM sudoku_collections WHERE sudoku_rules = 'hyper';
--> puzzle
--> solution
CREATE TEMP TABLE kept AS SELECT sudoku_rules FROM sudoku_collections('c_diagonal');
SELECT * FROM kept;
--> diagonals

-- A view overrules all that.
CREATE TEMP VIEW named AS SELECT sudoku_variant(puzzle, 'diagonals') AS grid FROM b;
CREATE TEMP VIEW classic AS SELECT puzzle AS grid FROM c_diagonal;
SELECT (SELECT count(*) FROM sudoku_audit('named')), (SELECT finding FROM sudoku_audit('classic'));
--> 0|multiple
DROP TABLE b; DROP TABLE c_diagonal; DROP TABLE d_sudoku_x; DROP TABLE e; DROP TABLE f; DROP TABLE g;

-- A typo and another puzzle's solution are mended under the rule.
UPDATE a SET puzzle = substr(puzzle, 1, 80) || (substr(puzzle, 81) % 9 + 1) WHERE rowid = (SELECT min(rowid) FROM a WHERE puzzle NOT LIKE '%0');
UPDATE a SET solution = (SELECT solution FROM a WHERE rowid = 1) WHERE rowid = 24;
SELECT count(*), count(fix) FROM sudoku_audit;
--> 2|2
CREATE TEMP TABLE fixes AS SELECT id, column_name, fix FROM sudoku_audit;
UPDATE a SET puzzle = coalesce((SELECT fix FROM fixes WHERE id = a.rowid AND column_name = 'puzzle'), puzzle),
             solution = coalesce((SELECT fix FROM fixes WHERE id = a.rowid AND column_name = 'solution'), solution);
SELECT count(*) FROM a JOIN made USING (puzzle, solution);
--> 24

-- Where typos defeat the trial, the stored solutions settle it.
UPDATE a SET puzzle = substr(solution, 2, 1) || substr(solution, 2, 1) || substr(puzzle, 3) WHERE rowid <= 5;
SELECT DISTINCT sudoku_rules FROM sudoku_collections('a');
--> hyper
DROP TABLE a;

-- Cages in a table of their own, and layouts by their id, cannot be read.
CREATE TABLE games AS SELECT '1...............' AS puzzle;
CREATE TABLE cages (game_id, sum, cells);
CREATE TABLE shaped AS SELECT '11' || printf('%.79c', '.') AS puzzle, 7 AS layout_id UNION ALL SELECT puzzle, 8 FROM made WHERE rowid = 1;
SELECT table_name, finding FROM sudoku_audit WHERE table_name <> 'made';
--> games|unchecked
--> shaped|unchecked
DROP TABLE games; DROP TABLE cages; DROP TABLE shaped;

-- Killers: sound; a wrong sum; a lost sum; another's solution; a repeat under other ids; a classic row.
CREATE TABLE k (puzzle, layout, totals, solution);
INSERT INTO k VALUES
  ('', 'AABCADCCEDFFEEGF', '6,3,7,5,9,8,2', '1234341221434321'),
  ('', 'AABCADCCEDFFEEGF', '6,3,7,5,9,8,3', '1234341221434321'),
  (NULL, 'AABCADCCEDFFEEGF', '6,3,7,5,9,8', '1234341221434321'),
  ('1...............', 'AABCADCCEDFFEEGF', '6,3,7,5,9,8,2', '4321214334121234'),
  ('0000000000000000', 'bbacbdccedffeegf', '3,6,7,5,9,8,2', NULL),
  ('1......2.3....4.', NULL, NULL, '1234341243212143');
SELECT id, column_name, finding, message, fix FROM sudoku_audit;
--> 2|puzzle|unsolvable|It has no solution, though no digit repeats. Its stored solution disagrees with its rules: The cage at r4c3 adds up to 2, not 3.|
--> 3|puzzle|malformed|Not a Sudoku grid: the cage at r4c3 has no sum that is one whole number.|
--> 4|solution|wrong solution|It does not solve its puzzle. It must keep the puzzle's digit in r1c1. The cage at r1c1 adds up to 9, not 6. The cage at r1c3 adds up to 2, not 3. The cage at r1c4 adds up to 8, not 7. The cage at r3c1 adds up to 6, not 9. The cage at r3c3 adds up to 7, not 8. The cage at r4c3 adds up to 3, not 2.|1234341221434321
--> 5|puzzle|duplicate|It repeats the puzzle with id 1 in k.|
SELECT instr(sudoku_report(), '<small>killer</small>') > 0, instr(sudoku_report(), 'stroke-dasharray=') > 0;
--> 1|1
DROP TABLE k;

-- Jigsaws of any side, with a region of the wrong size; and layouts alone.
CREATE TABLE j (puzzle, shape, solution);
INSERT INTO j VALUES
  ('..43...1.2......', 'AAABABBBCCDDCCDD', '2143342112344312'),
  ('12345345125123423451.....', '1111122222333334444455555', '1234534512512342345145123'),
  ('1234.....................', 'AAABBAABBBCCCCCDDDEEDDEEE', NULL),
  ('..43...1.2......', 'AAABAABBCCDDCCDD', '2143342112344312');
CREATE TABLE layouts AS SELECT 'AAABABBBCCDDCCDD' AS regions UNION ALL SELECT 'AAABACBBCCDBCDDD';
SELECT * FROM found;
--> j|puzzle|3|multiple|0
--> j|puzzle|4|malformed|0
--> layouts|regions|2|unsolvable|0
