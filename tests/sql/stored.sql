-- A database written by release 0.1.0 must stay whole. A failure here means that a result changed
-- under users' CHECKs and indexes. (SQLite skips CHECKs in a read-only file; this is a copy.)
PRAGMA trusted_schema = OFF;
ATTACH 'tests/data/stored-0.1.0.db' AS stored;
PRAGMA stored.integrity_check;
--> ok
SELECT group_concat(DISTINCT status), group_concat(DISTINCT status2), count(*) FROM grids;
--> solved,unique,multiple,unsolvable,conflict,malformed|solved,unique,altered,malformed,multiple|9
SELECT count(*), count(grid) FROM layouts;
--> 46|34

-- It can still be written to.
BEGIN;
INSERT INTO grids (g, puzzle) SELECT puzzle, g FROM grids;
DELETE FROM layouts WHERE grid IS NULL;
PRAGMA stored.integrity_check;
--> ok
ROLLBACK;

-- And the check does notice: here another function stands in for a changed one.
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
UPDATE stored.sqlite_master SET sql = replace(sql, 'sudoku_canonical', 'sudoku_format');
DETACH stored;
ATTACH 'tests/data/stored-0.1.0.db' AS stored;
SELECT count(*) > 2 FROM stored.pragma_integrity_check;
--> 1
