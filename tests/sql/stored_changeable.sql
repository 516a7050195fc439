-- The database that release 0.1.0 wrote also holds results that may change: reasons, `pretty`, `svg`,
-- and refusals. It must be whole after the upgrade step, whether or not they have. The permanent
-- results are in stored.sql.
PRAGMA trusted_schema = OFF;
.restore tests/data/stored-0.1.0.db
CREATE TEMP VIEW kept (source, id, g, puzzle) AS
  SELECT 'grids', rowid, g, puzzle FROM grids UNION ALL SELECT 'layouts', rowid, g, NULL FROM layouts;
CREATE TEMP TABLE before AS SELECT * FROM kept;
CREATE TEMP VIEW tally AS SELECT
  (SELECT count(*) FROM kept),
  (SELECT count(*) FROM (SELECT * FROM before INTERSECT SELECT * FROM kept)),
  (SELECT count(*) FROM grids_to_mend) + (SELECT count(*) FROM layouts_to_mend);

.read tests/data/take-upgrade-step.sql
PRAGMA integrity_check;
--> ok
SELECT * FROM tally;
--> 55|55|0

-- It can still be written to.
INSERT INTO grids (g, puzzle) SELECT puzzle, g FROM grids;
DELETE FROM layouts WHERE rowid > 34;
SELECT count(*) FROM kept;
--> 52
PRAGMA integrity_check;
--> ok

-- The same under a release that rewords every reason and redraws both pictures, for which an edited
-- schema stands in.
.restore tests/data/stored-0.1.0.db
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
UPDATE main.sqlite_master SET sql = replace(replace(replace(sql,
  'sudoku_problems(g)', 'replace(sudoku_problems(g), ''grid: '', ''grid: alas, '')'),
  'sudoku_format(g, ''pretty'')', 'sudoku_format(g, ''pretty'') || char(10)'),
  'sudoku_format(g, ''svg'')', 'sudoku_format(g, ''svg'') || char(10)');
.read tests/data/reread-schema.sql
CREATE TEMP TABLE faults AS SELECT integrity_check AS fault FROM pragma_integrity_check;
WITH places(place) AS (VALUES ('verdicts'), ('readings'), ('styles'), ('pictures'), ('CHECK'))
SELECT count(*) FROM places WHERE EXISTS (SELECT 1 FROM faults WHERE instr(fault, place));
--> 5

.read tests/data/take-upgrade-step.sql
PRAGMA integrity_check;
--> ok
SELECT * FROM tally;
--> 55|55|0
SELECT problems GLOB 'Not a Sudoku grid: alas, *' FROM grids WHERE rowid = 7;
--> 1
