-- How stored-0.2.0.db was made, from the top of a built clone:
--
--   sqlite3 tests/data/stored-0.2.0.db '.load build/sudoku' '.read tests/data/stored-0.2.0.sql'
--
-- It stands for the databases that users made with the scalars that are new in that release, so it is
-- never made again. Each result is pinned by a stored column, a CHECK and an index.
PRAGMA page_size = 1024;

CREATE TABLE made (
  seed, level, symmetry,
  puzzle AS (sudoku_generate(seed, level, symmetry)) STORED CHECK (puzzle IS sudoku_generate(seed, level, symmetry)));
CREATE INDEX seeds ON made (sudoku_generate(seed), sudoku_generate(seed, level));
INSERT INTO made VALUES
  ('2026-12-25', 'hard', 'rotate180'), (1, 'any', 'none'), (-7, 'easy', 'mirror'), ('', 'medium', 'flip'),
  (char(25968, 29420), 'diabolical', 'diagonal'), (2, 'diabolical', 'rotate90'), (3, 'diabolical', 'antidiagonal'),
  (4, 'diabolical', 'none'), (5, 'diabolical', 'none'), (NULL, NULL, NULL);

CREATE TABLE grids (
  g, solution,
  rating AS (sudoku_rating(g)) STORED CHECK (rating IS sudoku_rating(g)),
  capped AS (sudoku_rating(g, 4.5)) STORED CHECK (capped IS sudoku_rating(g, 4.5)),
  level AS (sudoku_level(g)) STORED CHECK (level IS sudoku_level(g)),
  minimal AS (sudoku_minimize(g)) STORED CHECK (minimal IS sudoku_minimize(g)),
  mended AS (sudoku_disambiguate(g)) STORED CHECK (mended IS sudoku_disambiguate(g)),
  guided AS (sudoku_disambiguate(g, solution)) STORED CHECK (guided IS sudoku_disambiguate(g, solution)),
  shuffled AS (sudoku_shuffle(g, 'seed')) STORED CHECK (shuffled IS sudoku_shuffle(g, 'seed')),
  symmetry AS (sudoku_symmetry(g)) STORED CHECK (symmetry IS sudoku_symmetry(g)),
  filled AS (sudoku_format_like(solution, g)) STORED CHECK (filled IS sudoku_format_like(solution, g)));
CREATE INDEX ratings ON grids (sudoku_rating(g), sudoku_rating(g, 4.5), sudoku_level(g));
CREATE INDEX mends ON grids (sudoku_minimize(g), sudoku_disambiguate(g), sudoku_disambiguate(g, solution));
CREATE INDEX looks ON grids (sudoku_shuffle(g, 'seed'), sudoku_symmetry(g), sudoku_format_like(solution, g));
INSERT INTO grids (g, solution)
SELECT puzzle, sudoku_fill(puzzle) FROM made UNION ALL
SELECT sudoku_format(substr(puzzle, 1, 63) || printf('%.18c', '.'), 'json'), sudoku_fill(puzzle) FROM made WHERE rowid < 4 UNION ALL
SELECT sudoku_fill(puzzle), puzzle FROM made WHERE rowid = 1 UNION ALL
VALUES (printf('%.81c', '5'), NULL), ('no grid', 'none');

CREATE TABLE sizes (
  text, size, symbols,
  g AS (sudoku_sized(text, size, symbols)) STORED CHECK (g IS sudoku_sized(text, size, symbols)),
  status AS (sudoku_status(g)) STORED CHECK (status IS sudoku_status(g)));
CREATE INDEX results ON sizes (
  sudoku_sized(text, size), sudoku_format(g), sudoku_format(g, 'json'), sudoku_canonical(g),
  sudoku_disambiguate(g), sudoku_minimize(sudoku_disambiguate(g)), sudoku_shuffle(g, 'seed'));
INSERT INTO sizes VALUES
  ('a......b.c....d.', '4x4', 'ABCD'), ('..36...2...45...6..3...53...1...14..', '6x6', '123456'),
  ('0' || printf('%.35c', '.'), '6x6/3x2', '012345'), ('87' || printf('%.62c', '.'), '8x8', '12345678'),
  ('9A' || printf('%.98c', '.'), '10x10', '123456789A'), ('1234', '4x4', '1234');
VACUUM;
