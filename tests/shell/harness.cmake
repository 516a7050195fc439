# Shared by the tests of this folder. Each runs as
#
#   cmake -DSHELL=sqlite3 -DMODULE=build/sudoku.so -DWORK=scratch -P failures.cmake
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE "${WORK}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../../sql" "${MODULE}" DESTINATION "${WORK}"
     NO_SOURCE_PERMISSIONS)
cmake_path(GET MODULE FILENAME module_name)
file(WRITE "${WORK}/load.sql" ".load ./${module_name}\n")
file(WRITE "${WORK}/no-settings" "")

set(shell ${EMULATOR} "${SHELL}" -init no-settings)
if(PRELOAD) # a sanitizer's runtime, which the shell was not linked with
  list(PREPEND shell env "LD_PRELOAD=${PRELOAD}" ASAN_OPTIONS=detect_leaks=0)
endif()
list(JOIN shell "' '" sqlite)
set(sqlite "'${sqlite}' -batch") # the same, as words of a POSIX shell

set(typo 123456789456789123789123456234567891567891234891234567345678912678918345912345678)
set(ambiguous .....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......)
set(view "CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;")
set(trigger "CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;")
file(WRITE "${WORK}/grid.txt" "${typo}\n")

# Runs a command in WORK, and sets `status`, `output` and `errors`.
macro(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}" TIMEOUT 60
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
endmacro()

function(expect what actual pattern)
  if(NOT actual MATCHES "${pattern}")
    message(SEND_ERROR "${what}: expected\n  ${pattern}\nbut got\n  ${actual}")
  endif()
endfunction()

# A connection of its own sees exactly `rows`.
function(expect_rows sql rows)
  file(WRITE "${WORK}/query.sql" ".read load.sql\n${sql};\n")
  run(${shell} -batch test.db INPUT_FILE "${WORK}/query.sql")
  if(NOT "${output}${errors}" STREQUAL "${rows}\n")
    message(SEND_ERROR "${sql}: expected\n  ${rows}\nbut got\n  ${output}${errors}")
  endif()
endfunction()

# Makes test.db afresh, with a row for each script that mends.
function(new_database journal_mode)
  file(REMOVE "${WORK}/test.db" "${WORK}/test.db-wal" "${WORK}/test.db-shm")
  expect_rows("PRAGMA journal_mode = ${journal_mode}; CREATE TABLE puzzles (puzzle TEXT);
               INSERT INTO puzzles VALUES ('${typo}'), ('${ambiguous}')" ${journal_mode})
endfunction()

function(expect_untouched tables)
  expect_rows("SELECT group_concat(name), (SELECT group_concat(puzzle) FROM puzzles)
               FROM sqlite_master" "${tables}|${typo},${ambiguous}")
endfunction()

# After `setup`, the script fails with one error and prints `said`, whether it is an argument or
# comes on standard input, with -bail or without. Further arguments are options of the shell.
function(expect_failure script setup said error)
  file(WRITE "${WORK}/setup.sql" ".read load.sql\n${setup}\n")
  file(WRITE "${WORK}/input.sql" ".read setup.sql\n.read sql/${script}.sql\n")
  foreach(bail "" -bail)
    foreach(way ".read setup.sql;.read sql/${script}.sql" "INPUT_FILE;${WORK}/input.sql")
      run(${shell} -batch ${bail} ${ARGN} test.db ${way})
      set(what "${script} ${bail} after '${setup}'")
      expect("status of ${what}" "${status}" "^1$")
      expect("output of ${what}" "${output}" "^${said}\n?$")
      expect("errors of ${what}" "${errors}" "^[^\n]*(${error})[^\n]*\n$")
    endforeach()
  endforeach()
  return(PROPAGATE output errors)
endfunction()

# After `setup`, the script succeeds and its output starts with `said`.
function(expect_success script setup said)
  file(WRITE "${WORK}/setup.sql" ".read load.sql\n${setup}\n")
  run(${shell} -batch -bail ${ARGN} test.db ".read setup.sql" ".read sql/${script}.sql")
  expect("${script} after '${setup}'" "${status}|${errors}|${output}" "^0[|][|]${said}")
endfunction()

set(line "[^\n]*")
# Shells from 3.52 go on after an error until a statement names a missing table, and show that one.
set(not_imported "nothing was imported|no such table: _sudoku_records")
set(no_table "(Cannot write to ${line})?")
set(or_no_table "|no such table: (main[.])?(mend_log|imported)")
