-- Forty grids whose bad units are known.
CREATE TABLE v (grid TEXT, bad_rows TEXT, bad_columns TEXT, bad_squares TEXT);
.mode tabs
.import public/vectors/bad-units.tsv v
DELETE FROM v WHERE rowid = 1; -- the header
.mode list
CREATE VIEW found AS SELECT v.rowid AS id, unit, group_concat(number) AS numbers
FROM v, sudoku_bad_units(grid) GROUP BY 1, 2;
SELECT count(*),
       sum(bad_rows = coalesce((SELECT numbers FROM found WHERE id = v.rowid AND unit = 'row'), '')),
       sum(bad_columns = coalesce((SELECT numbers FROM found WHERE id = v.rowid AND unit = 'column'), '')),
       sum(bad_squares = coalesce((SELECT numbers FROM found WHERE id = v.rowid AND unit = 'square'), '')),
       sum(sudoku_valid(grid) = (bad_rows || bad_columns || bad_squares = '' AND sudoku_clues(grid) = 81))
FROM v;
--> 40|40|40|40|40
