-- Which columns hold grids, and their roles, sizes and levels.
.nullvalue -
CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 5000) SELECT i FROM n;
CREATE TEMP TABLE g AS SELECT i, p, sudoku_fill(p) AS s FROM (SELECT i, sudoku_generate(i) AS p FROM n WHERE i <= 30 LIMIT -1);
CREATE TEMP VIEW games AS SELECT i, p, s, substr(s, 1, 9) || substr(p, 10) AS played, sudoku_format(p, 'zeros') AS z FROM g;

-- Grids that start late, are mostly damaged, or were all turned into numbers.
CREATE TABLE late AS SELECT NULL AS a, '' AS b, 'to do' AS puzzle FROM n UNION ALL SELECT p, s, sudoku_shuffle(p, 1) FROM g WHERE i <= 3;
CREATE TABLE damaged AS SELECT CASE i WHEN 1 THEN p ELSE substr(p, 1, 60) END AS a, replace(z, 0, 'o') AS b FROM games;
CREATE TABLE numbers (a STRING, b NUMERIC, c INTEGER, d NUMERIC);
INSERT INTO numbers SELECT z, s, sudoku_format(sudoku_shuffle('sudoku:4x4/2x2:1234341221434321', i), 'zeros'),
  '123456456123231564564231312645645312' FROM games;
CREATE TABLE stumps AS SELECT substr(p, 1, 30) AS puzzle, s AS solution FROM g;
CREATE TABLE raw AS SELECT CAST(replace(replace(hex(zeroblob(40)) || 1, 0, char(2)), 1, char(9)) AS BLOB) AS a;
CREATE TABLE sheet AS SELECT '4.30021E+78' AS a FROM g;
CREATE TABLE blanks AS SELECT printf('%.81c', '.') AS a;
SELECT * FROM sudoku_collections;
--> late|a|puzzle|9x9/3x3|-|-|-|5003
--> late|b|solution|9x9/3x3|-|a|-|5003
--> late|puzzle|puzzle|9x9/3x3|-|-|-|5003
--> damaged|a|puzzle|9x9/3x3|-|-|-|30
--> damaged|b|puzzle|9x9/3x3|-|-|-|30
--> numbers|a|puzzle|9x9/3x3|-|-|-|30
--> numbers|b|puzzle|9x9/3x3|-|-|-|30
--> numbers|c|puzzle|9x9/3x3|-|-|-|30
--> numbers|d|puzzle|9x9/3x3|-|-|-|30
--> stumps|puzzle|puzzle|9x9/3x3|-|-|-|30
--> stumps|solution|solution|9x9/3x3|-|puzzle|-|30
--> raw|a|puzzle|9x9/3x3|-|-|-|1
--> sheet|a|puzzle|9x9/3x3|-|-|-|30
--> blanks|a|puzzle|9x9/3x3|-|-|-|1

-- Ids, hashes, times, masks, notes and prose do not.
CREATE TABLE others AS
SELECT i AS puzzle_id, printf('%016d', i * 37) AS code,
       substr(replace(replace(s || s || s || s, 1, 'c'), 5, 'e'), 1, 256) AS signature,
       substr(replace(replace(replace(s, 1, 'a'), 5, 'f'), 7, 'b'), 1, 64) AS hash,
       1700000000000 + i * 7919 AS ms, '2024-01-12 10:22:3' || (i % 4) AS day, i / 7.0 AS score,
       replace(replace(replace(replace(replace(replace(replace(replace(z, 2, 1), 3, 1), 4, 1), 5, 1), 6, 1), 7, 1), 8, 1), 9, 1) AS given_mask,
       replace(sudoku_format(p, 'json'), 0, 511) AS notes, x'89504e470d0a1a0a0000000d49484452ff' AS picture,
       CASE i WHEN 1 THEN 'Try ' || p || ' today' ELSE 'A puzzle with ' || i || ' fans, from the 2024 book.' END AS remark, p
FROM games;
SELECT column_name FROM sudoku_collections('others');
--> p

-- Roles go by name, and else by whose clues the other keeps.
CREATE TABLE by_name AS SELECT p AS current, played AS initial, s AS x FROM games;
CREATE TABLE by_clues AS SELECT played AS a, p AS b, s AS c, sudoku_generate(-i) AS d, sudoku_fill(sudoku_generate(-i)) AS e FROM games;
CREATE TABLE finished AS SELECT p AS a, s AS state, NULL AS b FROM games;
CREATE TABLE all_wrong AS SELECT p AS a, sudoku_shuffle(s, 3) AS b FROM games;
CREATE TABLE unstarted AS SELECT printf('%.81c', '0') AS state, p AS a, NULL AS b FROM games UNION ALL SELECT p, NULL, NULL FROM games WHERE i < 9;
SELECT c.* FROM (VALUES ('by_name'), ('by_clues'), ('finished'), ('all_wrong'), ('unstarted')), sudoku_collections(column1) c;
--> by_name|current|progress|9x9/3x3|-|initial|-|30
--> by_name|initial|puzzle|9x9/3x3|-|-|-|30
--> by_name|x|solution|9x9/3x3|-|initial|-|30
--> by_clues|a|progress|9x9/3x3|-|b|-|30
--> by_clues|b|puzzle|9x9/3x3|-|-|-|30
--> by_clues|c|solution|9x9/3x3|-|b|-|30
--> by_clues|d|puzzle|9x9/3x3|-|-|-|30
--> by_clues|e|solution|9x9/3x3|-|d|-|30
--> finished|a|puzzle|9x9/3x3|-|-|-|30
--> finished|state|progress|9x9/3x3|-|a|-|30
--> all_wrong|a|puzzle|9x9/3x3|-|-|-|30
--> all_wrong|b|solution|9x9/3x3|-|a|-|30
--> unstarted|state|progress|9x9/3x3|-|-|-|38
--> unstarted|a|puzzle|9x9/3x3|-|-|-|38

-- Fixes never swap the roles, though the puzzle then has the clues of the game and more.
CREATE TABLE swap AS SELECT loose AS a, loose AS b FROM (SELECT substr(p, 1, 63) || printf('%.18c', '.') AS loose FROM g WHERE i <= 4);
CREATE TEMP TABLE fixes AS SELECT * FROM sudoku_audit('swap');
UPDATE swap SET a = (SELECT fix FROM fixes WHERE id = swap.rowid);
SELECT column_name, role FROM sudoku_collections('swap');
SELECT finding, count(*) FROM sudoku_audit('swap') GROUP BY 1;
--> a|puzzle
--> b|progress
--> altered|4

-- Sizes, squares and symbols.
CREATE TEMP VIEW small AS SELECT i, sudoku_format(sudoku_shuffle('sudoku:4x4/2x2:1......2.3....4.', i), 'json') AS four,
  sudoku_shuffle(sudoku_fill(sudoku_disambiguate(sudoku_sized(printf('%.36c', '.'), '6x6/3x2'))), i) AS tall FROM n WHERE i <= 6;
CREATE TEMP TABLE hex AS SELECT substr(completion, 18) AS h FROM sudoku_solutions(sudoku_sized(printf('%.256c', '.'), '16x16'));
CREATE TABLE mixed AS SELECT p AS a FROM g UNION ALL SELECT four FROM small UNION ALL SELECT '[[1,0,0,0],[0,0,0,2]]';
CREATE TABLE lone AS SELECT p AS a FROM g UNION ALL SELECT four FROM small WHERE i = 1;
CREATE TABLE few_among_many AS SELECT p AS a FROM g, n WHERE n.i <= 100 UNION ALL SELECT four FROM small WHERE i <= 2;
CREATE TABLE squares AS SELECT substr(tall, 16, 6) || printf('%.30c', '.') AS a, substr(tall, 16) AS b FROM small;
CREATE TABLE drawn AS SELECT sudoku_format(tall, 'pretty') AS a FROM small;
CREATE TABLE labelled AS SELECT tall AS a FROM small UNION ALL SELECT substr(tall, 16) FROM small UNION ALL SELECT 'sudoku:4x4/2x2/wxyz:wxyzyzwxxwzyzyxw';
CREATE TABLE symbols AS SELECT replace(h, 'G', 0) AS a, lower(h) AS b, replace(replace(p, 9, 0), '.', '-') AS c,
  sudoku_format_like(sudoku_sized(four, '4x4'), 'sudoku:4x4/2x2/ABCD:A...............') AS d,
  substr(sudoku_format_like(sudoku_sized(four, '4x4'), 'sudoku:4x4/2x2/ABCD:A...............'), 21) AS e
FROM hex, g JOIN small USING (i);
SELECT table_name, column_name, size, symbols, row_count
FROM (VALUES ('mixed'), ('lone'), ('few_among_many'), ('squares'), ('drawn'), ('labelled'), ('symbols')), sudoku_collections(column1);
SELECT id, message FROM sudoku_audit('lone') UNION ALL SELECT id, message FROM sudoku_audit('mixed') WHERE severity = 'error';
--> mixed|a|9x9/3x3|-|30
--> mixed|a|4x4/2x2|-|7
--> lone|a|9x9/3x3|-|31
--> few_among_many|a|9x9/3x3|-|3000
--> few_among_many|a|4x4/2x2|-|2
--> squares|a|6x6/3x2|-|6
--> squares|b|6x6/3x2|-|6
--> drawn|a|6x6/3x2|-|6
--> labelled|a|6x6/3x2|-|12
--> labelled|a|4x4/2x2|wxyz|1
--> symbols|a|16x16/4x4|0123456789ABCDEF|12
--> symbols|b|16x16/4x4|-|12
--> symbols|c|9x9/3x3|012345678|12
--> symbols|d|4x4/2x2|ABCD|12
--> symbols|e|4x4/2x2|ABCD|12
--> 31|Not a Sudoku grid: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> 37|Not a Sudoku grid: found 2 rows, expected 4.

-- Levels: a few values under such a name.
CREATE TABLE levels AS SELECT p, i AS level, i % 3 AS difficulty_id, i % 2 AS is_done FROM g;
CREATE TABLE stages AS SELECT p, i AS level FROM g WHERE i <= 10;
SELECT level_column FROM sudoku_collections('levels') UNION ALL SELECT level_column FROM sudoku_collections('stages');
--> difficulty_id
--> -

-- Nor do password hashes, lists of moves or of floats, measurements, or a map of regions.
CREATE TABLE lists AS SELECT p,
  'pbkdf2:sha256:50000$abcdefgh$' || substr(replace(replace(s, 1, 'd'), 5, 'f'), 1, 64) AS password,
  (SELECT group_concat(printf('%d,%d,%d', n.i % 9, n.i * g.i % 9, n.i % 4 + 1), ';') FROM n WHERE n.i <= 20) AS moves,
  (SELECT '[' || group_concat(printf('%.3f', (n.i * g.i * 7919 % 1000) / 1000.0)) || ']' FROM n WHERE n.i <= 16) AS vector,
  1.9891e45 * (i * 1.11) AS mass,
  '111222333111222333111222333444555666444555666444555666777888999777888999777888999' AS tints
FROM g;
SELECT column_name FROM sudoku_collections('lists');
--> p

-- Names speak for puzzles that are lost, or in no layout that we read, and for their games.
CREATE TABLE lost AS SELECT NULL AS puzzle, s AS solution FROM g;
CREATE TABLE keyed AS SELECT i AS puzzle, s AS solution FROM g;
CREATE TABLE coded AS SELECT played AS board, replace(replace(z, '000', 'c'), '0', 'a') || '_' || hex(i) || 'gh' AS puzzle FROM games;
CREATE TABLE rare AS SELECT 'to do' AS a FROM n UNION ALL SELECT p FROM g;
CREATE TABLE unfinished AS SELECT p AS a, played AS solution, played AS answer, sudoku_shuffle(p, 1) AS current FROM games;
CREATE TABLE siblings AS SELECT played AS easy, p AS hard FROM games;
CREATE TABLE ninth AS SELECT p, replace(s, 9, 0) AS solution FROM g;
CREATE TABLE wordoku AS SELECT 'LR..A....O..WYL....YS....O.S...O...RD..S.R..WA...P...O.O....PS....DWY..L....S..AY' AS a;
CREATE TABLE moved AS SELECT substr(s, 1, 9) || substr(p, 10, 45) || printf('%.27c', '.') AS a, substr(p, 1, 54) || printf('%.27c', '.') AS b FROM g WHERE i <= 4;
CREATE TEMP TABLE moves AS SELECT id, fix FROM sudoku_audit('moved') WHERE column_name = 'b';
UPDATE moved SET b = (SELECT fix FROM moves WHERE id = moved.rowid);
SELECT table_name, column_name, role, symbols, puzzle_column
FROM (VALUES ('lost'), ('keyed'), ('coded'), ('rare'), ('unfinished'), ('siblings'), ('ninth'), ('wordoku'), ('moved')), sudoku_collections(column1);
--> lost|puzzle|puzzle|-|-
--> lost|solution|solution|-|puzzle
--> keyed|solution|solution|-|-
--> coded|board|progress|-|puzzle
--> coded|puzzle|puzzle|-|-
--> rare|a|puzzle|-|-
--> unfinished|a|puzzle|-|-
--> unfinished|solution|solution|-|a
--> unfinished|answer|progress|-|a
--> unfinished|current|puzzle|-|-
--> siblings|easy|puzzle|-|-
--> siblings|hard|puzzle|-|-
--> ninth|p|puzzle|-|-
--> ninth|solution|solution|-|p
--> wordoku|a|puzzle|ADLOPRSWY|-
--> moved|a|progress|-|b
--> moved|b|puzzle|-|-
