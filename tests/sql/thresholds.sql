-- A value on each side of each threshold in src/core/read/value. `k` is what the threshold counts.
.read tests/support/sample.sql

CREATE TABLE sizes AS
WITH RECURSIVE up(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM up WHERE k < 300) SELECT k FROM up;
INSERT INTO sizes VALUES (999999999999), (1000000000000);

-- `replace(times, '#', text)` is the text k times.
CREATE VIEW w AS SELECT *, substr(printf('%.300c', '#'), 1, k) AS times,
  (SELECT group_concat(k || ',' || substr(j, 20 * k - 17, 17) || n, '')
   FROM sizes WHERE k BETWEEN 1 AND 9) AS labelled FROM v, sizes;
CREATE TABLE t (threshold TEXT, k INTEGER, text TEXT);

INSERT INTO t SELECT 'SHORTEST_ROW', k, substr(s, 1, k) FROM w WHERE k IN (6, 7);
INSERT INTO t SELECT 'LONGEST_ROW', k,
  substr(r, 1, 80) || substr(s, 1, k) FROM w WHERE k IN (20, 21);
INSERT INTO t SELECT 'ROW_SLACK, short', k,
  substr(r, 1, 80) || replace(times, '#', '.') FROM w WHERE k IN (7, 8);
INSERT INTO t SELECT 'ROW_SLACK, long', k,
  substr(r, 1, 80) || replace(times, '#', '.') FROM w WHERE k IN (10, 11);
INSERT INTO t SELECT 'GRID_SLACK, short', k, replace(times, '#', '.') FROM w WHERE k IN (71, 72);
INSERT INTO t SELECT 'GRID_SLACK, long', k,
  substr(replace(p, '.', ' ') || '        12', 1, k) FROM w WHERE k IN (90, 91);
INSERT INTO t SELECT 'most of a grid', k,
  'Try this one today: ' || substr(s, 1, k) FROM w WHERE k IN (40, 41);
INSERT INTO t SELECT 'as many cells as strays', k,
  'Try ' || substr(s, 1, 44) || 'z' || substr(replace(times, '#', 'y'), 2)
  FROM w WHERE k IN (44, 45);
INSERT INTO t SELECT 'MOST_TYPOS', k,
  substr(s, 1, 7) || replace(times, '#', 'o') FROM w WHERE k IN (1, 2);
INSERT INTO t SELECT 'MOST_STRAYS_IN_A_ROW', k,
  '1 2 3 4 5 6' || replace(times, '#', ' o') FROM w WHERE k IN (3, 4);
INSERT INTO t SELECT 'CELLS_PER_STRAY', k,
  substr(s, 1, 18) || replace(times, '#', 'o') FROM w WHERE k IN (6, 7);
INSERT INTO t SELECT 'FIGURES_IN_A_TITLE', k,
  'Easy' || replace(times, '#', ',1') || ',,,,' FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'WORDS_IN_A_BANNER', k,
  CASE WHEN k = 3 THEN '--- 1 ----' ELSE '--- 1 -- --' END FROM w WHERE k IN (3, 4);
INSERT INTO t SELECT 'FIGURES_IN_A_BANNER', k,
  '-- ' || substr(s, 1, k) || ' ---' FROM w WHERE k IN (2, 3);
INSERT INTO t SELECT 'MOST_RATINGS', k,
  substr(replace(times, '#', '/10.5'), 2) FROM w WHERE k IN (6, 7);
INSERT INTO t SELECT 'FEWEST_FIGURES', k,
  '------------' || substr(s, 1, k) || '------------' FROM w WHERE k IN (7, 8);
INSERT INTO t SELECT 'FEWEST_SPREAD_FIGURES', k,
  replace('#####', '#', '1 2 o o o o o o' || n) || substr('1 2', 1, 2 * k - 21) || ' o o o o o o o'
  FROM w WHERE k IN (11, 12);
INSERT INTO t SELECT 'FIGURES_PER_SPACE', k,
  substr(s, 1, 12) || replace(times, '#', ' ') || substr(s, 1, 12) FROM w WHERE k IN (5, 6);
INSERT INTO t SELECT 'FEWEST_CLUES', k,
  substr(s, 1, k) || printf('%.60c', 'o') FROM w WHERE k IN (16, 17);
INSERT INTO t SELECT 'LONGEST_ID', k,
  '..' || substr(s, 1, k - 2) || ' ' || p FROM w WHERE k IN (15, 16);
INSERT INTO t SELECT 'LONGEST_ID, as an exponent', k, 'Try 4.3E+' || k FROM w WHERE k IN (14, 15);
INSERT INTO t SELECT 'SMALLEST_SIDE', k,
  replace('####', '#', substr(s, 1, k) || n) FROM w WHERE k IN (3, 4);
INSERT INTO t SELECT 'FEWEST_SHORT_ROWS', k,
  replace(times, '#', '1.3.' || n) FROM w WHERE k IN (2, 3);
INSERT INTO t SELECT 'WORDS_BEFORE_GIVING_UP', k,
  '[' || replace(times, '#', 'a,') || replace(substr(spaced, 1, 81), ' ', ',' || n) || ']'
  FROM w WHERE k IN (3, 4);
INSERT INTO t SELECT 'WIDEST_COORDINATES', k,
  '[' || replace('############', '#', '[' || substr('1,2,3,4,5', 1, 2 * k - 1) || '],' || n) || ']'
  FROM w WHERE k IN (3, 4);
INSERT INTO t SELECT 'FEWEST_CELLS_PER_ROW', k,
  '[' || replace('#########', '#', '[' || substr('1,2,3,4,5,6,7', 1, 2 * k - 1) || '],') || ']'
  FROM w WHERE k IN (5, 6);
INSERT INTO t SELECT 'most rows are titles', k,
  replace(times, '#', '1 o 2 o 3 o 4 o o' || n) FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'HEX_SIDE', k,
  '1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 ' || k FROM w WHERE k IN (16, 17);
INSERT INTO t SELECT 'LONGEST_QUOTED_WORD', k,
  replace(j, '[6,', '["6' || substr(replace(times, '#', ' '), 2) || '",')
  FROM w WHERE k IN (128, 129);
INSERT INTO t SELECT 'MOST_COMMENTS_BEFORE_A_GRID', k,
  '[' || replace(times, '#', '/* */') || substr(j, 2) FROM w WHERE k IN (200, 201);
INSERT INTO t SELECT 'MOST_LONE_RULES', k,
  replace(times, '#', ',,,,,,,,' || n) FROM w WHERE k IN (2, 3);
INSERT INTO t SELECT 'MOST_SPARE_ROWS', k,
  nine || replace(times, '#', '.') FROM w WHERE k IN (19, 20);
INSERT INTO t SELECT 'most words are cells', k,
  substr(r, 1, 80) || CASE WHEN k = 4 THEN '.4. 7.. .. .' ELSE '.4. 7. .. . .' END FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'most cells, to name a row', k,
  replace('########', '#', '9876 ') || substr(s, 1, k - 32) FROM w WHERE k IN (40, 41);
INSERT INTO t SELECT 'WIDEST_STEP', k,
  replace('#########', '#', '|1' || substr(printf('%.99c', ' '), 1, 8 * k - 1) || '2|' || n)
  FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'MOST_SPACERS', k,
  replace(times, '#', ',,,,,,,,,' || n) || ',1,2,3,4,5,6,7,8,9' || n || labelled
  FROM w WHERE k IN (3, 4);
INSERT INTO t SELECT 'damaged labelled rows', k,
  ',A,B,C,D,E,F,G,H,I' || n || replace(substr(labelled, 1, 20 * k), n, ',1' || n) || substr(labelled, 20 * k + 1)
  FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'LONGEST_HEADING', k,
  substr(r, 1, 30) || '```' || replace(times, '#', 'a') || n || substr(r, 31)
  FROM w WHERE k IN (40, 41);
INSERT INTO t SELECT 'FEWEST_FIELDS', k,
  'version: 1' || n || replace(times, '#', '0|') FROM w WHERE k IN (162, 163);
INSERT INTO t SELECT 'OPENS_ROW', k,
  replace('##', '#', replace(times, '#', '- ') || substr(replace('#########', '#', '- - 1' || replace('########', '#', n || '- 0') || n), 5))
  FROM w WHERE k IN (2, 3);
INSERT INTO t SELECT 'listed cells', k, replace(times, '#', '- 1' || n) FROM w WHERE k IN (40, 41);
INSERT INTO t SELECT 'BAND_SLACK, short', k,
  substr(r, 1, 30) || n || substr(r, 31, 30) || n || substr(r, 1, 10 * k)
  FROM w WHERE k IN (1, 2);
INSERT INTO t SELECT 'BAND_SLACK, tall', k,
  substr(r, 1, 30) || n || substr(r, 31, 30) || n || substr(r, 1, 10 * k)
  FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'LINES_PER_ROW', k,
  '1 o 2 o 3 o 4 o o' || n || replace(times, '#', '===' || n) || replace('####', '#', '1 o 2 o 3 o 4 o o' || n)
  FROM w WHERE k IN (16, 17);
INSERT INTO t SELECT 'most rows are decorated', k,
  replace(times, '#', '+1+2+3+4+5+6+7+8+9' || n) FROM w WHERE k IN (4, 5);
INSERT INTO t SELECT 'too_large', k,
  replace(j, '[6,', '[' || k || ',') FROM w WHERE k IN (999999999999, 1000000000000);

-- Each is read as plain text under a grid, so that what is passed over shows as "nothing".
SELECT threshold || ' ' || k || ': ' || coalesce((
  SELECT group_concat(coalesce(error, CASE WHEN grid = p THEN 'the puzzle' ELSE 'a grid' END), '; ')
  FROM sudoku_each(s || n || text) WHERE line > 1), 'nothing')
FROM t, v;
--> SHORTEST_ROW 6: nothing
--> SHORTEST_ROW 7: found 7 cells, expected 81
--> LONGEST_ROW 20: row 9 has 20 cells, expected 9
--> LONGEST_ROW 21: found 8 rows, expected 9; found 21 cells, expected 81
--> ROW_SLACK, short 7: found 8 rows, expected 9
--> ROW_SLACK, short 8: row 9 has 8 cells, expected 9
--> ROW_SLACK, long 10: row 9 has 10 cells, expected 9
--> ROW_SLACK, long 11: found 8 rows, expected 9
--> GRID_SLACK, short 71: nothing
--> GRID_SLACK, short 72: found 72 cells, expected 81
--> GRID_SLACK, long 90: found 90 cells, expected 81
--> GRID_SLACK, long 91: found 28 cells, expected 81
--> most of a grid 40: nothing
--> most of a grid 41: found 41 cells, expected 81
--> as many cells as strays 44: unexpected character 'z' in cell 45
--> as many cells as strays 45: nothing
--> MOST_TYPOS 1: unexpected character 'o' in row 1, cell 8
--> MOST_TYPOS 2: nothing
--> MOST_STRAYS_IN_A_ROW 3: unexpected character 'o' in row 1, cell 7
--> MOST_STRAYS_IN_A_ROW 4: nothing
--> CELLS_PER_STRAY 6: unexpected character 'o' in cell 19
--> CELLS_PER_STRAY 7: nothing
--> FIGURES_IN_A_TITLE 4: nothing
--> FIGURES_IN_A_TITLE 5: unexpected character 'E' in row 1, cell 1
--> WORDS_IN_A_BANNER 3: nothing
--> WORDS_IN_A_BANNER 4: found 8 cells, expected 81
--> FIGURES_IN_A_BANNER 2: nothing
--> FIGURES_IN_A_BANNER 3: found 8 cells, expected 81
--> MOST_RATINGS 6: nothing
--> MOST_RATINGS 7: found 28 cells, expected 81
--> FEWEST_FIGURES 7: nothing
--> FEWEST_FIGURES 8: found 32 cells, expected 81
--> FEWEST_SPREAD_FIGURES 11: nothing
--> FEWEST_SPREAD_FIGURES 12: unexpected character 'o' in row 1, cell 3
--> FIGURES_PER_SPACE 5: found 24 cells, expected 81
--> FIGURES_PER_SPACE 6: found 30 cells, expected 81
--> FEWEST_CLUES 16: found no grid, only text with the character 'o'
--> FEWEST_CLUES 17: unexpected character 'o' in cell 18
--> LONGEST_ID 15: the puzzle
--> LONGEST_ID 16: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> LONGEST_ID, as an exponent 14: nothing
--> LONGEST_ID, as an exponent 15: it was stored as a number; the column must be TEXT
--> SMALLEST_SIDE 3: nothing
--> SMALLEST_SIDE 4: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> FEWEST_SHORT_ROWS 2: nothing
--> FEWEST_SHORT_ROWS 3: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> WORDS_BEFORE_GIVING_UP 3: unexpected character 'a' in cell 1
--> WORDS_BEFORE_GIVING_UP 4: found no grid, only text with the character 'a'
--> WIDEST_COORDINATES 3: nothing
--> WIDEST_COORDINATES 4: found pencil marks
--> FEWEST_CELLS_PER_ROW 5: found pencil marks
--> FEWEST_CELLS_PER_ROW 6: row 1 has 6 cells, expected 9
--> most rows are titles 4: nothing
--> most rows are titles 5: unexpected character 'o' in row 1, cell 2
--> HEX_SIDE 16: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> HEX_SIDE 17: found 22 cells, expected 81
--> LONGEST_QUOTED_WORD 128: the puzzle
--> LONGEST_QUOTED_WORD 129: missing the closing character ']'
--> MOST_COMMENTS_BEFORE_A_GRID 200: the puzzle
--> MOST_COMMENTS_BEFORE_A_GRID 201: unexpected character '[' in cell 1
--> MOST_LONE_RULES 2: nothing
--> MOST_LONE_RULES 3: found 3 rows, expected 9
--> MOST_SPARE_ROWS 19: row 9 has 28 cells, expected 9
--> MOST_SPARE_ROWS 20: found 101 cells, expected 81
--> most words are cells 4: uneven separators in row 9, cell 8
--> most words are cells 5: found 8 rows, expected 9
--> most cells, to name a row 40: found 40 cells, expected 81
--> most cells, to name a row 41: row 1 has 4 cells, expected 9
--> WIDEST_STEP 4: a grid
--> WIDEST_STEP 5: nothing
--> MOST_SPACERS 3: the puzzle
--> MOST_SPACERS 4: row 5 has 10 cells, expected 9
--> damaged labelled rows 4: row 1 has 10 cells, expected 9
--> damaged labelled rows 5: row 1 has 11 cells, expected 9
--> LONGEST_HEADING 40: the puzzle
--> LONGEST_HEADING 41: found 3 rows, expected 9; found 6 rows, expected 9
--> FEWEST_FIELDS 162: found 162 cells, expected 81 (two grids?)
--> FEWEST_FIELDS 163: uneven separators
--> OPENS_ROW 2: found 162 cells, expected 81 (two grids?)
--> OPENS_ROW 3: a grid; a grid
--> listed cells 40: nothing
--> listed cells 41: found 41 cells, expected 81
--> BAND_SLACK, short 1: found 3 rows, expected 9; found 3 rows, expected 9; found 9 cells, expected 81
--> BAND_SLACK, short 2: found 8 rows, expected 9
--> BAND_SLACK, tall 4: found 10 rows, expected 9
--> BAND_SLACK, tall 5: found 3 rows, expected 9; found 3 rows, expected 9; found 5 rows, expected 9
--> LINES_PER_ROW 16: unexpected character 'o' in row 1, cell 2
--> LINES_PER_ROW 17: nothing
--> most rows are decorated 4: nothing
--> most rows are decorated 5: found 5 rows, expected 9
--> too_large 999999999999: found 999999999999, expected one digit, in row 5, cell 1
--> too_large 1000000000000: found several marks, expected one, in row 5, cell 1
