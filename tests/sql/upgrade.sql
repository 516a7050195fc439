-- The upgrade step of docs/reference/schemas.md, on a database whose results are stale. Release 0.1.0 computed
-- them from `grid`. Pointing the schema at `meant` stands in for a release that reads each value rightly.
.read tests/data/open-stale.sql
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
UPDATE main.sqlite_master SET sql = replace(sql, '(grid)', '(meant)');
.read tests/data/reread-schema.sql

-- Every kind of index is stale, and so are the CHECK and the stored columns.
CREATE TEMP TABLE faults AS SELECT integrity_check AS fault FROM pragma_integrity_check;
WITH places(place) AS (VALUES ('by_clues'), ('by_problems'), ('unreadable'), ('no_repeats'),
                              ('sqlite_autoindex_latest_1'), ('CHECK constraint failed in checked'))
SELECT count(*) FROM places WHERE EXISTS (SELECT 1 FROM faults WHERE instr(fault, place));
--> 6
SELECT count(*) FROM games WHERE status IS NOT sudoku_status(meant);
--> 7

-- REINDEX is not enough: it cannot rebuild a UNIQUE index, and leaves stored columns alone.
REINDEX no_repeats;
--> Error: UNIQUE constraint failed: index 'no_repeats'
.backup stale.db
REINDEX by_clues;
REINDEX counted;
SELECT count(*) FROM counted WHERE clues IS NOT sudoku_clues(meant);
--> 3
.restore stale.db

.read tests/data/take-upgrade-step.sql
PRAGMA integrity_check;
--> ok
SELECT (SELECT count(*) FROM before), (SELECT count(*) FROM after), (SELECT count(*) FROM lost);
--> 30|30|0
SELECT source, key, name FROM aside ORDER BY source, name;
--> checked|80|counts-from-zero.json
--> checked|100|null-puzzle
--> checked|90|rating-above-eight-rows.txt
--> counted|0|counts-from-zero.json
--> counted|0|null-puzzle
--> counted|1|rating-above-eight-rows.txt
--> games|4|list.yaml
--> games|6|rows-in-tags.txt
--> latest|4|list.yaml
--> latest|6|rows-in-tags.txt
SELECT id, name, status, problems IS sudoku_problems(meant) FROM games ORDER BY id;
--> 1|line|unique|1
--> 2|cr-cr-lf.csv|unique|1
--> 3|4x4|malformed|1
--> 5|bold.md|solved|1
--> 7|hodoku.txt|unique|1
--> 8|counts-from-zero.json|malformed|1
--> 9|rating-above-eight-rows.txt|malformed|1
--> 10|null-puzzle|malformed|1

-- No trigger fired and nothing cascaded. The children of the rows set aside can be found.
SELECT (SELECT count(*) FROM plays), (SELECT count(*) FROM log);
--> 10|0
SELECT game FROM plays WHERE rowid IN (SELECT c.rowid FROM pragma_foreign_key_check AS c) ORDER BY game;
--> 4
--> 6

-- Putting a row back names what it breaks, and pushes no other row out.
INSERT OR ABORT INTO latest SELECT id, name, grid, meant FROM latest_to_mend;
--> Error: UNIQUE constraint failed: latest.line
INSERT OR ABORT INTO counted SELECT shelf, name, grid, meant FROM counted_to_mend;
--> Error: NOT NULL constraint failed: counted.clues

-- Once mended it goes back under its own key, and the triggers are still there.
UPDATE games_to_mend SET meant = '.' || substr(meant, 2);
INSERT OR ABORT INTO games SELECT id, name, grid, meant FROM games_to_mend;
SELECT count(*) FROM pragma_foreign_key_check;
--> 0
SELECT event FROM log;
--> added 4
--> added 6
PRAGMA integrity_check;
--> ok
