-- report.sql writes a page of the findings, in which users' text stays text.
CREATE TABLE audited (id, grid);
INSERT INTO audited VALUES
  (1, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  (2, '123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  (3, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  (4, x'00ff'),
  (5, NULL),
  ('<script>id</script>', '<img src=x onerror=alert(1)> & more'),
  ('<script>twin', '000008090000027080704003000503000609600000004409000208000300507030560000040700000'),
  ('last', '.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
CREATE TABLE saved (content);
INSERT INTO saved VALUES (NULL);
CREATE VIEW tally AS
SELECT (length(html) - length(replace(html, column1, ''))) / length(column1) AS n, column1 AS words
FROM (SELECT CAST(content AS TEXT) AS html FROM saved),
     (VALUES ('<article'), ('<script'), ('<img'), ('&#60;img src=x onerror=alert(1)&#62; &#38; more'),
             ('id <bdi>&#60;script&#62;twin'), ('6 errors and 1 warning'), ('Not shown: 1 of 2.'),
             ('>solutions<'), ('It does not solve its puzzle.'), ('table <bdi>pack 1</bdi>, column <bdi>solution'),
             ('<th><bdi>gentle</bdi>'))
WHERE n > 0;

.read sql/report.sql
--> Wrote sudoku-report.html
UPDATE saved SET content = readfile('sudoku-report.html');
SELECT * FROM tally;
--> 7|<article
--> 1|&#60;img src=x onerror=alert(1)&#62; &#38; more
--> 1|id <bdi>&#60;script&#62;twin
--> 1|6 errors and 1 warning

.parameter set @report 'one each.html'
.parameter set @limit 1
.read sql/report.sql
--> Wrote one each.html
UPDATE saved SET content = readfile('one each.html');
SELECT * FROM tally;
--> 6|<article
--> 1|id <bdi>&#60;script&#62;twin
--> 1|6 errors and 1 warning
--> 1|Not shown: 1 of 2.

-- The optional columns count. A limit beyond that of sudoku_report is no error.
ALTER TABLE audited RENAME TO rows;
CREATE TEMP VIEW audited AS
SELECT 'pack ' || id AS source, 'gentle' AS level, sudoku_shuffle(sudoku_fill(grid), 1) AS Solution, grid, id
FROM rows WHERE id = 1;
.parameter set @limit 1000000
.read sql/report.sql
--> Wrote one each.html
UPDATE saved SET content = readfile('one each.html');
SELECT * FROM tally;
--> 1|<article
--> 1|>solutions<
--> 1|It does not solve its puzzle.
--> 1|table <bdi>pack 1</bdi>, column <bdi>solution
--> 1|<th><bdi>gentle</bdi>

-- When any column fails, the old page stays, and so does a user's table that shares a name with ours.
DROP VIEW audited;
CREATE VIEW audited AS SELECT id, grid, json('[' || id) AS level FROM rows;
CREATE TABLE "audited grids" AS SELECT 'mine' AS kept;
.read sql/report.sql
--> Error: malformed JSON
SELECT readfile('one each.html') = content, kept FROM saved, "audited grids";
--> 1|mine
SELECT count(*) FROM sqlite_temp_master WHERE name NOT LIKE 'sqlite%';
--> 0

-- In UTF-16 the page starts with a byte-order mark.
.open :memory:
.load ./build/sudoku
PRAGMA encoding = 'UTF-16le';
CREATE VIEW audited(id, grid) AS SELECT 'é', NULL UNION ALL SELECT 2, sudoku_generate(1);
.read sql/report.sql
--> Wrote sudoku-report.html
SELECT hex(substr(readfile('sudoku-report.html'), 1, 4)),
       instr(readfile('sudoku-report.html'), CAST('<bdi>é</bdi>' AS BLOB)) > 0;
--> FFFE3C00|1

-- It replaces a report in any encoding, one of 0.1.0, or an empty file.
.read sql/report.sql
--> Wrote sudoku-report.html
.open :memory:
.load ./build/sudoku
CREATE VIEW audited(id, grid) AS SELECT 1, sudoku_generate(1);
.read sql/report.sql
--> Wrote sudoku-report.html
SELECT writefile('sudoku-report.html', '<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sudoku audit</title>') > 0;
--> 1
.read sql/report.sql
--> Wrote sudoku-report.html
SELECT writefile('sudoku-report.html', '');
--> 0
.read sql/report.sql
--> Wrote sudoku-report.html

-- And nothing else: not another page, nor a database, even one that holds a report.
SELECT writefile('sudoku-report.html', '<!doctype html><title>My puzzles</title>');
--> 40
.read sql/report.sql
--> Cannot write sudoku-report.html: it exists, and is not an earlier report.
--> Error: the report was not written
SELECT CAST(readfile('sudoku-report.html') AS TEXT);
--> <!doctype html><title>My puzzles</title>
ATTACH 'app.db' AS app;
CREATE TABLE app.pages AS SELECT sudoku_report('audited');
.parameter set @report 'app.db'
.read sql/report.sql
--> Cannot write app.db: it exists, and is not an earlier report.
--> Error: the report was not written
SELECT CAST(substr(readfile('app.db'), 1, 6) AS TEXT), (SELECT group_concat(key) FROM temp.sqlite_parameters);
--> SQLite|@report
