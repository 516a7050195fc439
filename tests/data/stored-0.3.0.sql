-- How stored-0.3.0.db was made, from the top of a built clone:
--
--   sqlite3 tests/data/stored-0.3.0.db '.load build/sudoku' '.read tests/data/stored-0.3.0.sql'
--
-- It stands for the databases that users made with the scalars that are new in that release, so it is
-- never made again. Each result is pinned by a stored column, a CHECK and an index.
PRAGMA page_size = 1024;

CREATE TABLE variants (
  value, rule, data, sums,
  labelled AS (coalesce(sudoku_variant(value, rule, data, sums), sudoku_variant(value, rule, data), sudoku_variant(value, rule),
                        sudoku_variant(value))) STORED
    CHECK (labelled IS coalesce(sudoku_variant(value, rule, data, sums), sudoku_variant(value, rule, data),
                                sudoku_variant(value, rule), sudoku_variant(value))),
  status AS (sudoku_status(labelled)) STORED CHECK (status IS sudoku_status(labelled)),
  solution AS (sudoku_fill(labelled)) STORED CHECK (solution IS sudoku_fill(labelled)));
CREATE INDEX verdicts ON variants (sudoku_count_solutions(labelled, 50), sudoku_variant(labelled, 'antiking'));
INSERT INTO variants VALUES
  ('', 'killer', 'AABCADCCEDFFEEGF', '6,3,7,5,9,8,2'),
  ('', 'killer', '[{"sum":3,"cells":[0,1]},{"sum":17,"cells":[[8,8],[4,4]]}]', NULL),
  ('', 'killer', (SELECT group_concat(value) FROM generate_series(1, 81)), (SELECT group_concat(value % 9 + 1) FROM generate_series(1, 81))),
  ('..43...1.2......', 'jigsaw', '1112122233443344', NULL),
  ('', 'jigsaw', 'AAABBAABBBCCCCCDDDEEDDEEE', NULL),
  ('sudoku:4x4/2x2/wxyz:wxyzy...........', 'diagonals', NULL, NULL),
  ('', 'hyper', NULL, NULL), ('', 'antiknight', NULL, NULL),
  (sudoku_variant(sudoku_variant('', 'region', '80 0'), 'even', 'r9c9'), 'region', 'r1c2 r5c5', NULL),
  (sudoku_variant('', 'marks', '{"r1c1":[1],"r1c2":[5,7]}'), 'marks', '{"r1c1":[2]}', NULL),
  ('sudoku:12x12/3x4:', 'odd', '[0, 143]', NULL),
  ('3x3:d:k:769:769:' || replace(printf('%.79c', 'x'), 'x', '7:'), NULL, NULL, NULL),
  ('', 'thermo', NULL, NULL), ('', 'killer', '[{"sum":3,"cells":[0,1]},{"sum":4,"cells":[2,1]}]', NULL);

CREATE TABLE generated (
  level, symmetry, size, clues,
  puzzle AS (sudoku_generate(size, level, symmetry, size, clues)) STORED
    CHECK (puzzle IS sudoku_generate(size, level, symmetry, size, clues)));
INSERT INTO generated VALUES
  ('any', 'none', '4x4', 0), ('easy', 'rotate90', '6x6', 16), ('any', 'mirror', '6x6/3x2', 0), ('any', 'none', '8x8', 0),
  ('easy', 'rotate180', '9x9', 45), ('hard', 'none', '9x9', 30), ('any', 'diagonal', '12x12', 0), ('easy', 'none', '16x16', 0);
