-- check_answers.sql counts the right answers, and says what is wrong with each other one.
CREATE TABLE answered (id, answer, puzzle);
INSERT INTO answered VALUES (1, '362418795951627483784953162523874619618295374479136258896341527237569841145782936', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
INSERT INTO answered SELECT 2, answer, replace(puzzle, '.8.9.', '.8.1.') FROM answered WHERE id = 1;
INSERT INTO answered SELECT 3, '0' || substr(answer, 2), puzzle FROM answered WHERE id = 1;
INSERT INTO answered SELECT 4, NULL, puzzle FROM answered WHERE id = 1;
.read sql/check_answers.sql
--> Right: 1 of 4.
-->      2  altered     Cell r1c8 must keep the clue 1.
-->      3  unique      The grid has 1 empty cell.
-->      4  NULL        The answer or the puzzle is missing.
