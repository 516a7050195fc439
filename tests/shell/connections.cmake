# The scripts that write, while another process uses the database.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

# Runs the script from within a shell that has run `lock`. Its connection then begins a transaction,
# which is an error if the script left one open.
function(run_under lock script)
  file(WRITE "${WORK}/inner.sql" ".read load.sql\n${view}${trigger}
.parameter set @file grid.txt\n.read sql/${script}.sql\nBEGIN;\n")
  file(WRITE "${WORK}/inner.sh" "${sqlite} test.db <inner.sql\necho \"exit $?\"\n")
  file(WRITE "${WORK}/outer.sql" "${lock}; SELECT 1 FROM puzzles WHERE 0;\n.shell sh inner.sh\n")
  run(${shell} -batch test.db INPUT_FILE "${WORK}/outer.sql")
  return(PROPAGATE output errors)
endfunction()

function(expect_locked_out lock script)
  run_under("${lock}" ${script})
  expect("the cause, under ${lock}" "${output}${errors}" locked)
  expect("${script} under ${lock}" "${output}" "^${no_table}\n?exit 1\n$")
  expect("${script} under ${lock}" "${errors}" "^${line}(locked${or_no_table})${line}\n$")
endfunction()

foreach(script repair disambiguate import)
  new_database(wal)
  expect_locked_out("BEGIN IMMEDIATE" ${script})
  expect_untouched(puzzles)
  # In WAL mode a reader is in nobody's way.
  run_under(BEGIN ${script})
  expect("${script} beside a reader" "${errors}|${output}"
         "^[|]${line}(Repaired|Made unique|in the table): 1[.].*exit 0\n$")

  new_database(delete)
  expect_locked_out(BEGIN ${script})
  expect_locked_out("BEGIN IMMEDIATE" ${script})
  expect_untouched(puzzles)

  # With the script's table in place, it is the save itself that fails.
  expect_rows("CREATE TABLE mend_log (run, time, script, id, old_grid, new_grid);
               CREATE TABLE imported (file, line, grid, solution, fields); SELECT 1" 1)
  run_under(BEGIN ${script})
  expect("${script} under a reader" "${output}|${errors}" "^exit 1\n[|]${line}locked${line}\n$")
  expect_untouched(puzzles,mend_log,imported)
  expect_rows("SELECT count(*) FROM (SELECT 1 FROM mend_log UNION ALL SELECT 1 FROM imported)" 0)
endforeach()

# The view's first read starts a process that tries to edit the rows. Nobody can, between judging and
# saving. The shell's edit() runs a command and returns its first argument.
set(editing "CREATE TEMP VIEW audited(id, grid) AS
  SELECT rowid, puzzle FROM puzzles WHERE edit(puzzle, 'sh edit.sh') NOT NULL;")
foreach(case "repair;Repaired" "disambiguate;Made unique")
  list(POP_FRONT case script summary)
  new_database(wal)
  file(WRITE "${WORK}/edit.sql" "UPDATE puzzles SET puzzle = 'edited';\n")
  file(WRITE "${WORK}/edit.sh" "${sqlite} test.db <edit.sql\n: >edit.sql\n")
  file(WRITE "${WORK}/input.sql" ".read load.sql\n${editing}${trigger}\n.read sql/${script}.sql\n")
  run(${shell} -batch test.db INPUT_FILE "${WORK}/input.sql")
  expect("${script} beside an edit" "${status}|${output}" "^0[|]${line}${summary}: 1[.]")
  expect("the edit beside ${script}" "${errors}" "^${line}locked${line}\n$")
  expect_rows("SELECT puzzle = new_grid FROM puzzles JOIN mend_log ON id = puzzles.rowid" 1)
endforeach()

# An exclusive lock, taken once the view is made, keeps out readers too. The shell's own second
# connection to the file holds it until the shell ends.
foreach(script repair audit)
  new_database(delete)
  expect_failure(${script} "${view}${trigger} ATTACH 'test.db' AS other;
    PRAGMA other.locking_mode = exclusive; PRAGMA other.user_version = 1;"
    "exclusive\n${no_table}" "locked${or_no_table}")
  expect("the cause, under an exclusive lock" "${output}${errors}" locked)
endforeach()
