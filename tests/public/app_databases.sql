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
SELECT (length(t) - length(replace(t, 'more than one', ''))) / 13
FROM (SELECT CAST(readfile('audit.txt') AS TEXT) AS t);
--> 103
