# --fix and --drop: a database's copy differs only in those cells and rows.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(3)
set(rows "(1, '${p1}'), (2, '${clashing}'), (3, '${p2}')")

# Makes in/app.db anew, and copies it to copy.db.
function(expect_copy sql wanted pattern)
  file(REMOVE_RECURSE "${WORK}/in" "${WORK}/copy.db")
  file(MAKE_DIRECTORY "${WORK}/in")
  run_sql(in/app.db "${sql}")
  file(MD5 "${WORK}/in/app.db" before)
  expect_audit(${wanted} "${pattern}" ${ARGN} --output copy.db in/app.db)
  file(MD5 "${WORK}/in/app.db" after)
  expect("the original" ${after} ${before})
  if(wanted EQUAL 2)
    expect_no_output(copy.db)
  endif()
endfunction()

function(expect_in_copy query wanted)
  run_sql(copy.db "PRAGMA integrity_check; ${query};")
  expect("${query}" "${output}" "^ok\n${wanted}\n$")
endfunction()

set(all "SELECT id, puzzle FROM t ORDER BY id")
foreach(schema "CREATE TABLE t (id INTEGER PRIMARY KEY, puzzle TEXT)"
               "CREATE TABLE t (id, puzzle TEXT, PRIMARY KEY (puzzle, id)) WITHOUT ROWID"
               "PRAGMA journal_mode = WAL; CREATE TABLE t (id, puzzle TEXT UNIQUE)")
  set(sql "${schema}; INSERT INTO t VALUES ${rows}; CREATE TABLE log (what); PRAGMA user_version = 7;
    CREATE TRIGGER changed AFTER UPDATE ON t BEGIN INSERT INTO log VALUES (1); END;
    CREATE TRIGGER deleted AFTER DELETE ON t BEGIN INSERT INTO log VALUES (2); END;")
  expect_copy("${sql}" 0 "1 value mended, 0 records dropped.*${clean}" --fix)
  expect_in_copy("${all}; SELECT * FROM log" "1[|]${p1}\n2[|]${mended}\n3[|]${p2}")
  expect_copy("${sql}" 0 "0 values mended, 1 record dropped.*${clean}" --drop conflict)
  expect_in_copy("${all}; SELECT * FROM log" "1[|]${p1}\n3[|]${p2}")
  expect_in_copy("PRAGMA user_version; SELECT count(*) FROM sqlite_master WHERE type = 'trigger'"
                 "7\n2")
endforeach()
expect_in_copy("PRAGMA journal_mode" wal)

set(table "CREATE TABLE t (id INTEGER PRIMARY KEY, puzzle TEXT); INSERT INTO t VALUES ${rows};")
set(refused "cannot make a copy of in/app.db")
set(scores "${table} CREATE TABLE scores (game REFERENCES t);")
expect_copy("${scores}" 2 "${refused}: the table scores refers to t" --drop errors)
expect_copy("${scores}" 0 "1 value mended.*${clean}" --fix)
expect_copy("${table} CREATE TABLE scores (game REFERENCES t (puzzle));"
            2 "${refused}: the table scores refers to puzzle" --fix)
expect_copy("${table} CREATE VIEW v AS SELECT * FROM t;" 2 "${refused}: ${line}it is a view"
            --table v --drop errors)

# A fix that would break a constraint costs no other row.
expect_copy("CREATE TABLE t (id, puzzle TEXT UNIQUE ON CONFLICT REPLACE);
             INSERT INTO t VALUES ${rows}, (4, '${mended}');" 1 "0 values mended.*${one_error}" --fix)
expect_in_copy("SELECT count(*) FROM t" 4)

# A saved game gains the clues that its puzzle has gained.
expect_copy("CREATE TABLE t (puzzle TEXT, saved_game TEXT); INSERT INTO t VALUES ('${p1}', '${p1}'),
             ('${ambiguous}', '${ambiguous}'), ('${p2}', '${p2}'), ('${p3}', '${p3}');"
            0 "2 values mended.*${clean}" --fix)
expect_in_copy("SELECT sudoku_status(puzzle), saved_game = puzzle FROM t WHERE rowid = 2" "unique[|]1")

expect_audit(2 "cannot write copy.db-wal: it would be part of the database copy.db"
             --fix --output copy.db-wal bad.txt)

# A full-text index without a copy of its rows would go stale.
expect_copy("${table} CREATE VIRTUAL TABLE search USING fts5(puzzle, content='t');"
            2 "${refused}: the table search refers to t" --drop errors)
