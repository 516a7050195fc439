-- Adds new puzzles of each level to the table `level_pack`, with their solutions and ratings. None is
-- added that the table already has, in any disguise; so for more, raise @count or change @seed.
--
--   .parameter set @count 50               -- for each level; default: 10
--   .parameter set @seed spring            -- default: pack
--   .parameter set @symmetry rotate180     -- default: none
--   .read sql/level_pack.sql

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_drawn;
CREATE TEMP TABLE _sudoku_drawn (level, seed, puzzle);
CREATE TEMP TABLE _sudoku_run (count, size);

-- A trigger makes the steps one statement, which happens whole or not at all.
CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  SELECT RAISE(ABORT, 'nothing was added: @count must be a whole number from 1 to 1000000')
  WHERE typeof(new.count) <> 'integer' OR new.count NOT BETWEEN 1 AND 1000000;
  SELECT RAISE(ABORT, 'nothing was added: only 9x9 puzzles have levels, so unset @size')
  WHERE new.size NOT LIKE '9x9%';
  -- A trigger cannot say `main.`, and the name must not lead to another database's table.
  SELECT RAISE(ABORT, 'nothing was added: level_pack must be a table of the main database')
  WHERE EXISTS (SELECT 1 FROM sqlite_temp_master WHERE lower(name) = 'level_pack')
     OR NOT EXISTS (SELECT 1 FROM sqlite_master WHERE lower(name) = 'level_pack' AND type = 'table');
  INSERT OR ABORT INTO level_pack (level, seed, puzzle, solution, rating)
  SELECT level, seed, puzzle, sudoku_fill(puzzle), sudoku_rating(puzzle)
  FROM (SELECT min(rowid) AS place, *, sudoku_canonical(puzzle) AS form FROM _sudoku_drawn GROUP BY form)
  WHERE form NOT IN (SELECT coalesce(sudoku_canonical(puzzle), '') FROM level_pack)
  ORDER BY place;
  SELECT RAISE(ABORT, 'nothing was added: the column solution of level_pack must be TEXT')
  FROM level_pack WHERE typeof(solution) = 'real' AND puzzle IN (SELECT puzzle FROM _sudoku_drawn);
END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
WITH RECURSIVE
  n(i) AS (SELECT 1 WHERE coalesce(@count, 10) BETWEEN 1 AND 1000000
           UNION ALL SELECT i + 1 FROM n WHERE i < coalesce(@count, 10)),
  levels(level) AS (VALUES ('easy'), ('medium'), ('hard'), ('diabolical')),
  seeds AS (SELECT level, printf('%s %s %d', coalesce(@seed, 'pack'), level, i) AS seed
            FROM levels CROSS JOIN n)
INSERT INTO _sudoku_drawn
SELECT level, seed, sudoku_generate(seed, level, coalesce(@symmetry, 'none')) FROM seeds
; CREATE TABLE IF NOT EXISTS main.level_pack (
  id INTEGER PRIMARY KEY, level TEXT, seed TEXT, puzzle TEXT NOT NULL, solution TEXT, rating REAL)
; INSERT INTO _sudoku_run SELECT coalesce(@count, 10), @size
WHERE EXISTS (SELECT 1 FROM _sudoku_drawn) OR coalesce(@count, 10) NOT BETWEEN 1 AND 1000000

-- `_sudoku_run` has a row only if that statement succeeded.
-- Text with a control character is shown in hex, so that it cannot steer a terminal.
; SELECT printf('%-10s %6d in the table, rated %.1f to %.1f',
                CASE WHEN CAST(level AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
                     THEN quote(CAST(level AS BLOB)) ELSE level END, count(*), min(rating), max(rating))
FROM _sudoku_run, level_pack GROUP BY level ORDER BY min(rating);

DROP TABLE temp._sudoku_run; DROP TABLE temp._sudoku_drawn;
