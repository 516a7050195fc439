-- A tour: audits a small collection that has a grid of every status.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_demo;
CREATE TEMP TABLE _sudoku_demo (id INTEGER PRIMARY KEY, name TEXT, grid TEXT, puzzle TEXT);
INSERT INTO _sudoku_demo (name, grid) VALUES
  ('game 1',    '123456789234567891345678912456789123567891234678912345789123456891234567912345678'),
  ('game 2',    '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('game 3',    '123456782456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('game 4',    '123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  ('Monday',    '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('Tuesday',   '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  ('Wednesday', '.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('Thursday',  '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....'),
  ('Friday',    '4.30021E+78'),
  ('Saturday',  '..8645..........15..51.7.........168.3.....4.981.........4.36..79..........7598..');
-- A player's answer: a valid grid, but one of the puzzle's clues is gone.
INSERT INTO _sudoku_demo (name, grid, puzzle) VALUES
  ('an answer', '123456789456789123789123456234567891567891234891234567345678912678912345912345678',
                '1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.1');

.print "== Every row, with its status and its problems =="
.print
SELECT printf('%-10s %-11s', name, status)
       || replace(coalesce(nullif(problems, ''), 'No problems.'),
                  '. ', '.' || char(10) || printf('%22s', ''))
FROM (SELECT id, name, sudoku_status(grid) AS status, sudoku_problems(grid) AS problems
      FROM _sudoku_demo WHERE puzzle IS NULL
      UNION ALL
      SELECT id, name, sudoku_status(grid, puzzle), sudoku_problems(grid, puzzle)
      FROM _sudoku_demo WHERE puzzle IS NOT NULL)
ORDER BY id;

.print
.print "== Where game 4 goes wrong =="
.print
SELECT printf('%-6s %d  repeats %s in %s, lacks %s', unit, number, repeated, cells, missing)
FROM _sudoku_demo, sudoku_bad_units(_sudoku_demo.grid)
WHERE name = 'game 4';

.print
.print "== Changes of one digit that would mend a grid =="
.print
SELECT printf('%-10s %s from %d to %d', name, cell, found, digit)
FROM _sudoku_demo, sudoku_repairs(_sudoku_demo.grid)
WHERE name LIKE 'game%'
ORDER BY id;

.print
.print "== The same puzzle in disguise =="
.print
-- Each form is worked out once. A join on the function itself would do so for every pair of rows.
SELECT group_concat(name, ' and ')
FROM (SELECT name, sudoku_canonical(grid) AS form FROM _sudoku_demo WHERE puzzle IS NULL)
WHERE form NOT NULL GROUP BY form HAVING count(*) > 1;

.print
.print "== Monday's puzzle, and its one solution =="
.print
WITH RECURSIVE line(start) AS (SELECT 1 UNION ALL SELECT start + 22 FROM line LIMIT 11)
SELECT substr(sudoku_format(grid, 'pretty'), start, 21) || '      '
       || substr(sudoku_format(sudoku_fill(grid), 'pretty'), start, 21)
FROM _sudoku_demo, line
WHERE name = 'Monday'
ORDER BY start;
