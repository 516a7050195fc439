-- Four finished games, each with its verdict.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_games;
CREATE TEMP TABLE _sudoku_games (number INTEGER PRIMARY KEY, grid TEXT NOT NULL);
INSERT INTO _sudoku_games VALUES
  (1, '123456789 234567891 345678912 456789123 567891234 678912345 789123456 891234567 912345678'),
  (2, '123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678'),
  (3, '123456782 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678'),
  (4, '123456789 456789123 789123456 234567891 567891234 891234567 345678912 678918345 912345678');

SELECT 'Welcome to play the game of Sudoku!';

SELECT 'Your game ' || number || ' is as follows:' || char(10)
       || sudoku_format(grid, 'rows') || char(10)
       || CASE WHEN sudoku_valid(grid) THEN 'Congratulations! You won the game.'
               ELSE replace(sudoku_problems(grid), '. ', '.' || char(10)) END
FROM _sudoku_games
ORDER BY number;

SELECT 'Thank you for playing this Sudoku game! Hope to see you again!';
