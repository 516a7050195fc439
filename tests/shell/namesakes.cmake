# No script changes a table of the user's that has a name which the script uses.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

# With their inputs in place, the scripts get as far as they can.
set(inputs "CREATE TEMP TABLE audited AS SELECT 1 AS id, '${typo}' AS grid UNION SELECT 2, '${ambiguous}';
CREATE TEMP TABLE answered AS SELECT id, grid AS answer, grid AS puzzle FROM audited;
.parameter set @file grid.txt\n.parameter set @count 1")

file(GLOB scripts RELATIVE "${WORK}" "${WORK}/sql/*.sql")
expect("the scripts" "${scripts}" "sql/example.sql")
foreach(script ${scripts})
  file(READ "${WORK}/${script}" code)
  string(REGEX MATCHALL "(TABLE|VIEW|TRIGGER|INDEX|EXISTS|INTO|UPDATE|FROM|JOIN) [a-z_][a-z_0-9.]*"
         names "${code}")
  list(TRANSFORM names REPLACE "^.*[ .]" "")
  list(FILTER names EXCLUDE REGEX "^(sqlite_.*|pragma_.*|sudoku_.*|fsdir|audited|answered|)$")
  list(APPEND names puzzles mend_log imported level_pack distinct_puzzles)
  list(REMOVE_DUPLICATES names)

  foreach(schema main temp)
    if(schema STREQUAL temp)
      list(FILTER names EXCLUDE REGEX "^_sudoku_") # in temp, these are the scripts' own
    endif()
    set(tables "")
    set(dump "SELECT sql FROM ${schema}.sqlite_master WHERE '${schema}' = 'main' OR name NOT GLOB '_sudoku_*'
                OR tbl_name = 'distinct_puzzles';\n")
    foreach(name ${names})
      string(APPEND tables "CREATE TABLE ${schema}.'${name}' (id INTEGER PRIMARY KEY, difficulty, puzzle, solution);
        INSERT INTO ${schema}.'${name}' VALUES (100, 'easy', '${ambiguous}', 'mine');\n")
      string(APPEND dump "SELECT '${name}', * FROM ${schema}.'${name}';\n")
    endforeach()
    file(WRITE "${WORK}/dump.sql" "${dump}")
    file(WRITE "${WORK}/input.sql" ".read load.sql\n${tables}${inputs}\n.mode list\n.headers off
.output before.txt\n.read dump.sql\n.output\n.read ${script}\n.output after.txt\n.read dump.sql\n")
    file(REMOVE "${WORK}/before.txt" "${WORK}/after.txt")
    run(${shell} -batch :memory: INPUT_FILE "${WORK}/input.sql")
    file(READ "${WORK}/before.txt" before)
    file(READ "${WORK}/after.txt" after)
    expect("the tables for ${script}" "${before}" "puzzles[|]100[|]easy")
    if(NOT after STREQUAL before)
      message(SEND_ERROR "${script} changed ${schema} from\n${before}\nto\n${after}")
    endif()
  endforeach()
endforeach()
