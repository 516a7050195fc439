-- Values that 0.1.0 refused or misread come through the upgrade step, whatever this release makes of
-- them. upgrade.sql takes the step on the same file with results that are sure to be stale.
.read tests/data/edges-rows.sql
.read tests/data/take-upgrade-step.sql
PRAGMA integrity_check;
--> ok
SELECT (SELECT count(*) FROM before), (SELECT count(*) FROM after), (SELECT count(*) FROM lost);
--> 30|30|0
SELECT (SELECT count(*) FROM plays), (SELECT count(*) FROM log);
--> 10|0

-- The stored columns hold this release's results.
SELECT min(status IS sudoku_status(grid) AND problems IS sudoku_problems(grid)) FROM games;
--> 1
SELECT min(clues IS sudoku_clues(grid)) FROM counted;
--> 1

-- A row is set aside exactly when its table now refuses it.
SELECT count(*) FROM before AS b
WHERE (source, name) IN (SELECT source, name FROM aside) IS CASE
  WHEN source IN ('counted', 'checked') THEN sudoku_status(grid) IS 'malformed'
  ELSE EXISTS (SELECT 1 FROM before
               WHERE source = b.source AND key < b.key AND sudoku_format(grid) = sudoku_format(b.grid))
END;
--> 30
