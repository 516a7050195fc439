# A database that is written during the audit gets the verdict on one state of it, or none.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
file(MAKE_DIRECTORY "${WORK}/rest" "${WORK}/orphaned" "${WORK}/crashed")

# It is larger than the command's cache, so every pass reads it again.
run_sql(rest/app.db "PRAGMA journal_mode = wal; CREATE TABLE puzzles (puzzle TEXT, padding);
  WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 300)
  INSERT INTO puzzles SELECT '${good}', zeroblob(3000) FROM n;
  UPDATE puzzles SET puzzle = '${clashing}' WHERE rowid = 300;
.shell cp rest/app.db rest/app.db-wal orphaned
.shell cp rest/app.db rest/app.db-wal rest/app.db-shm crashed")
set(old_verdict "id 300: conflict.*Failed: 1 error")
set(changed "cannot read live/app.db: it changed during the audit")

# An app opens, writes and closes a copy of the folder's database, after the command has met it.
function(expect_beside_app folder sql wanted pattern arguments)
  expect_script(${wanted} "${pattern}" "rm -rf live pipe; cp -R ${folder} live; mkfifo pipe
    { ${sqlite} live/app.db '${sql}' >/dev/null; cat good.txt; } >pipe & sudoku-audit ${arguments} pipe")
  if(wanted EQUAL 2)
    expect("output after '${sql}'" "${output}" "^$")
    take_stock(live left)
    expect("files after '${sql}'" "${left}" "^app.db ${line}\n$")
  endif()
endfunction()

foreach(sql "DELETE FROM puzzles WHERE rowid > 9; VACUUM" "UPDATE puzzles SET puzzle = puzzle || 0")
  expect_beside_app(rest "${sql}" 2 "${changed}" live/app.db)
  expect_beside_app(rest "${sql}" 2 "${changed}" "--json live/app.db")
  expect_beside_app(orphaned "${sql}" 2 "${changed}" live/app.db)
  # The locks hold, though the -shm is named too.
  expect_beside_app(crashed "${sql}; PRAGMA wal_checkpoint" 1 "${old_verdict}" "live/app.db*")
endforeach()
expect_beside_app(rest "SELECT count(*) FROM puzzles" 1 "${old_verdict}" live/app.db)

# Standard input that is a file brings its -wal along.
expect_script(1 "${old_verdict}" "sudoku-audit <crashed/app.db")

# An app that keeps the database to itself is waited for: in vain, and then until it closes.
file(WRITE "${WORK}/exclusive.sql" "PRAGMA locking_mode = EXCLUSIVE; DELETE FROM puzzles WHERE rowid > 1;
.shell unset LD_PRELOAD && sudoku-audit rest/app.db 2>refusal || touch locked\n.shell sleep 1\n")
expect_script(0 "^sudoku-audit: cannot read rest/app.db: database is locked\n.*${clean}"
  "{ ${sqlite} rest/app.db <exclusive.sql >/dev/null; touch locked; } &
   until [ -e locked ]; do sleep 0.05; done; cat refusal; sudoku-audit rest/app.db && wait")
if(EXISTS "${WORK}/rest/app.db-wal")
  message(SEND_ERROR "a -wal was left after the app had closed")
endif()
