-- Users' text with a control character is shown in hex, so that it cannot steer a terminal.
.read tests/support/sample.sql
CREATE TABLE audited AS
SELECT char(27) || '[2J' AS id, p AS grid, char(155) || 'a' AS source FROM sample UNION ALL
SELECT char(13), p, char(155) || 'a' FROM sample UNION ALL
SELECT 'é', p, char(1000) FROM sample UNION ALL
SELECT x'1b41', '9' || substr(s, 2), NULL FROM sample UNION ALL
SELECT char(8), char(27) || '[2J', NULL FROM sample;
.read sql/audit.sql
--> status         rows
--> unique            3
--> conflict          1
--> malformed         1
-->
--> Bad rows: 2
--> X'202020202008'  malformed   Not a Sudoku grid: found no grid, only text with the character U+001B.
--> X'202020201B41'  conflict    Row 1 has a problem. Column 1 has a problem. Square 1 has a problem. A digit repeats in r1c1, r1c8 and r2c1.
.read sql/duplicates.sql
--> Rows: 5. Different puzzles: 1. Not compared: 2.
--> Alike in X'C29B61': X'0D', X'1B5B324A'
--> X'C29B61' X'0D' is also Ϩ é
--> X'C29B61' X'1B5B324A' is also Ϩ é
--> The first of each is in temp.distinct_puzzles (1).
.read sql/repair.sql
--> Broken: 1. Repaired: 1.
--> X'1B41'  r1c1 changed from 9 to 3
UPDATE audited SET grid = '123456789' || printf('%.72c', '.'), id = char(7) WHERE rowid < 3;
.read sql/disambiguate.sql
--> Ambiguous: 2. Made unique: 0. Clues added: 0.
-->  X'07'  left alone: its id is NULL or not unique
-->  X'07'  left alone: its id is NULL or not unique

CREATE TEMP VIEW answered(id, answer, puzzle) AS SELECT char(27), NULL, NULL;
.read sql/check_answers.sql
--> Right: 0 of 1.
-->  X'1B'  NULL        The answer or the puzzle is missing.

CREATE TABLE level_pack AS SELECT char(27) AS level, '' AS seed, p AS puzzle, s AS solution, 0.5 AS rating FROM sample;
.parameter set @count 1
.output said.txt
.read sql/level_pack.sql
.output
SELECT substr(CAST(readfile('said.txt') AS TEXT), 1, 30);
--> X'1B'           1 in the table

.parameter set @file char(27)
.read sql/check_file.sql
--> Cannot read X'1B': the file is missing or unreadable.
--> Error: nothing was checked
