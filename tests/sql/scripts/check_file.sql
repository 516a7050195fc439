-- check_file.sql gives the verdict on a file's grid, or says why it has none.
.read sql/check_file.sql
--> No file is named. First run: .parameter set @file 'PATH'
--> Error: nothing was checked
.parameter set @file 'my grid.txt'
.read sql/check_file.sql
--> Cannot read my grid.txt: the file is missing or unreadable.
--> Error: nothing was checked

SELECT writefile(@file, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
--> 81
.read sql/check_file.sql
--> 3 6 2 | 4 1 8 | 7 9 5
--> 9 5 1 | 6 2 7 | 4 8 3
--> 7 8 4 | 9 5 3 | 1 6 2
--> ------+-------+------
--> 5 2 3 | 8 7 4 | 6 1 9
--> 6 1 8 | 2 9 5 | 3 7 4
--> 4 7 9 | 1 3 6 | 2 5 8
--> ------+-------+------
--> 8 9 6 | 3 4 1 | 5 2 7
--> 2 3 7 | 5 6 9 | 8 4 1
--> 1 4 5 | 7 8 2 | 9 3 6

SELECT writefile(@file, sudoku_format('123456789456789123789123456234567891567891234891234567345678912678912345912345678', 'rows'));
--> 89
.read sql/check_file.sql
--> The puzzle is a valid solution
--> 1 2 3 | 4 5 6 | 7 8 9
--> 4 5 6 | 7 8 9 | 1 2 3
--> 7 8 9 | 1 2 3 | 4 5 6
--> ------+-------+------
--> 2 3 4 | 5 6 7 | 8 9 1
--> 5 6 7 | 8 9 1 | 2 3 4
--> 8 9 1 | 2 3 4 | 5 6 7
--> ------+-------+------
--> 3 4 5 | 6 7 8 | 9 1 2
--> 6 7 8 | 9 1 2 | 3 4 5
--> 9 1 2 | 3 4 5 | 6 7 8

SELECT writefile(@file, '123456789456789123789123456234567891567891234891234567345678912678918345912345678');
--> 81
.read sql/check_file.sql
--> Row 8 has a problem.
--> Column 6 has a problem.
--> Square 8 has a problem.
--> 1 2 3 | 4 5 6 | 7 8 9
--> 4 5 6 | 7 8 9 | 1 2 3
--> 7 8 9 | 1 2 3 | 4 5 6
--> ------+-------+------
--> 2 3 4 | 5 6 7 | 8 9 1
--> 5 6 7 | 8 9 1 | 2 3 4
--> 8 9 1 | 2 3 4 | 5 6 7
--> ------+-------+------
--> 3 4 5 | 6 7 8 | 9 1 2
--> 6 7 8 | 9 1 8 | 3 4 5
--> 9 1 2 | 3 4 5 | 6 7 8

SELECT writefile(@file, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....');
--> 80
.read sql/check_file.sql
--> Not a Sudoku grid: found 80 cells, expected 81.
