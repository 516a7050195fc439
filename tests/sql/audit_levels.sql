-- Levels that are out of order, in a column or as tables; here in a UTF-16 database.
PRAGMA encoding = 'UTF-16be';
.nullvalue -
CREATE TEMP TABLE g AS
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 4)
SELECT column1 AS truly, sudoku_generate(i, column1) AS p FROM n, (VALUES ('medium'), ('hard'), ('diabolical'));
CREATE TEMP TABLE labels (medium, hard, diabolical);
INSERT INTO labels VALUES ('Easy', 'MEDIUM', 'very hard'), ('hard', 'easy', 'expert'), (1, 2, 10), (10, 2, -1.5),
  ('Level 2', 'Level 1', 'tricky'), ('b', 'a', NULL), ('evil', 'extreme', 'VeryEasy');
CREATE TEMP TABLE chosen (number);
INSERT INTO chosen VALUES (0);
CREATE TEMP VIEW graded AS
SELECT p AS grid, CASE truly WHEN 'medium' THEN medium WHEN 'hard' THEN hard ELSE diabolical END AS level
FROM g, labels, chosen WHERE labels.rowid = number;
UPDATE chosen SET number = 1; SELECT 1, id, column_name, value, message FROM sudoku_audit('graded');
UPDATE chosen SET number = 2; SELECT 2, id, column_name, value, message FROM sudoku_audit('graded');
UPDATE chosen SET number = 3; SELECT 3, id, column_name, value, message FROM sudoku_audit('graded');
UPDATE chosen SET number = 4; SELECT 4, id, column_name, value, message FROM sudoku_audit('graded');
UPDATE chosen SET number = 5; SELECT 5, id, column_name, value, message FROM sudoku_audit('graded');
UPDATE chosen SET number = 6; SELECT 6, id, column_name, value, message FROM sudoku_audit('graded');
UPDATE chosen SET number = 7; SELECT 7, id, column_name, value, message FROM sudoku_audit('graded');
--> 2|-|level|hard|The level hard is not clearly harder than easy: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.0, against 2.6.
--> 4|-|level|2|The level 2 is not clearly harder than -1.5: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.6, against 7.15.
--> 4|-|level|10|The level 10 is not clearly harder than 2: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.0, against 2.6.
--> 5|-|level|Level 2|The level Level 2 is not clearly harder than Level 1: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.0, against 2.6.
--> 7|-|level|evil|The level evil is not clearly harder than VeryEasy: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.0, against 7.15.
--> 7|-|level|extreme|The level extreme is not clearly harder than VeryEasy: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.6, against 7.15.

CREATE TABLE hard_puzzles AS SELECT p FROM g WHERE truly = 'medium';
CREATE TABLE EasyPuzzles AS SELECT p FROM g WHERE truly = 'hard';
CREATE TABLE expert AS SELECT p, 1 AS other_shape FROM g WHERE truly = 'diabolical';
SELECT table_name, column_name, id, severity, finding, value FROM sudoku_audit;
--> hard_puzzles|-|-|warning|level order|hard_puzzles

-- Many rows of a level are sampled, and too many labels are no levels.
CREATE TEMP VIEW many AS
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 40)
SELECT p AS grid, CASE truly WHEN 'medium' THEN 2 ELSE 1 END AS level, i FROM n, g WHERE truly <> 'diabolical';
CREATE TEMP VIEW rated AS SELECT grid, i AS level FROM many;
SELECT (SELECT count(*) FROM sudoku_audit('many') WHERE finding = 'level order'),
       (SELECT count(*) FROM sudoku_audit('rated') WHERE finding = 'level order');
--> 1|0
