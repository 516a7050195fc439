-- The databases of shipped apps.
ATTACH 'file:public/files/app-lines.db?immutable=1' AS lines;
CREATE TEMP VIEW audited(id, grid) AS SELECT id, puzzle_unsolved FROM lines.Puzzle;
.output audit.txt
.read sql/audit.sql
.output
SELECT substr(CAST(readfile('audit.txt') AS TEXT), 1, 74);
--> status         rows
--> unique          147
--> multiple        103
-->
--> Bad rows: 103
SELECT (length(t) - length(replace(t, 'It has ', ''))) / 7
FROM (SELECT CAST(readfile('audit.txt') AS TEXT) AS t);
--> 103

ATTACH 'file:public/files/app-semicolons.db?immutable=1' AS semicolons;
SELECT sudoku_status(DATA), count(*)
FROM (SELECT DATA FROM CASUAL UNION ALL SELECT DATA FROM EASY
      UNION ALL SELECT DATA FROM MID UNION ALL SELECT DATA FROM HARD) GROUP BY 1;
--> unique|800

ATTACH 'file:public/files/app-json.db?immutable=1' AS json;
SELECT sudoku_status(puzzle), count(*) FROM json.puzzles GROUP BY 1;
--> unique|434
