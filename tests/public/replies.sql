-- Real replies of language models: how many there are, give the recorded answer, and are right.
SELECT count(*), sum(sudoku_format(found) IS sudoku_format(answer)), sum(sudoku_valid(found, puzzle))
FROM (SELECT sudoku_answer(reply, puzzle) AS found, puzzle, answer FROM (
  SELECT json_extract(value, '$.reply') AS reply,
         sudoku_sized(json_extract(value, '$.puzzle'), json_extract(value, '$.size')) AS puzzle,
         sudoku_sized(json_extract(value, '$.answer'), json_extract(value, '$.size')) AS answer
  FROM json_each('[' || replace(trim(readfile('public/replies.jsonl'), char(10)), char(10), ',') || ']')));
--> 1079|1079|319
