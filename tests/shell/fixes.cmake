# The one statement of docs/reference/audit.md that applies the fixes, on a shell that has UPDATE ... FROM.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

run("${SHELL}" -version)
if(output VERSION_LESS 3.33)
  message(NOTICE "This shell is too old for it.")
  return()
endif()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../../docs/reference/audit.md" page)
string(REGEX MATCH "```SQL\n([^`]*)```" block "${page}")
file(WRITE "${WORK}/fix.sql" ".read load.sql
CREATE TABLE games (id INTEGER PRIMARY KEY, puzzle TEXT);
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 500)
INSERT INTO games SELECT i, substr(sudoku_generate(i), 1, 54)
  || CASE WHEN i <= 200 THEN printf('%.27c', '.') ELSE substr(sudoku_generate(i), 55) END FROM n;
INSERT INTO games (puzzle) VALUES ('no grid');
${CMAKE_MATCH_1}
SELECT changes(), group_concat(value) FROM sudoku_audit;
")
run(${shell} -batch -bail :memory: INPUT_FILE "${WORK}/fix.sql")
expect("the fixes" "${status}${errors}${output}" "^0200[|]no grid\n$")
