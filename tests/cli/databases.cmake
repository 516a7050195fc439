# Databases in every state are read as they are, and left as they were.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

# Audits FOLDER/app.db, which must change nothing there, and need no right to.
function(expect_untouched_by_audit folder wanted pattern)
  take_stock(${folder} before)
  expect_audit(${wanted} "${pattern}" ${folder}/app.db)
  run(chmod -R a-w ${folder})
  expect_audit(${wanted} "${pattern}" ${folder}/app.db)
  run(chmod -R u+w ${folder})
  expect_stock(${folder} "${before}")
endfunction()

foreach(folder delete wal crashed orphaned hot)
  file(MAKE_DIRECTORY "${WORK}/${folder}")
endforeach()
foreach(mode delete wal)
  run_sql(${mode}/app.db "PRAGMA journal_mode = ${mode}; ${bad_table}")
  expect_untouched_by_audit(${mode} 1 "${one_error}")
  expect_script(1 "${one_error}" "cat ${mode}/app.db | sudoku-audit")
endforeach()

# Rows that are only in the log count if they are committed, while the writer lives and after.
run_sql(app.db "PRAGMA journal_mode = wal; ${bad_table}
BEGIN; DELETE FROM puzzles;
.shell unset LD_PRELOAD && sudoku-audit app.db || true
.shell cp app.db app.db-wal app.db-shm crashed
.shell cp app.db app.db-wal orphaned")
expect("beside a writer" "${output}" "id 7: conflict.*Failed: 1 error")
expect_untouched_by_audit(crashed 1 "id 7: conflict")
expect_untouched_by_audit(orphaned 1 "id 7: conflict")
expect_script(1 "id 7: conflict" "ln -s crashed/app.db link; sudoku-audit link")
file(WRITE "${WORK}/wal/app.db-wal" "")
expect_untouched_by_audit(wal 1 "${one_error}")

# The files beside a database are parts of it, in any order, even if they have gone since.
foreach(names "crashed/app.db*" "crashed/app.db-* ./crashed/app.db" "wal/app.db* wal/app.db-journal")
  expect_script(1 "^Checked:\n  puzzles.puzzle: ${line}\n\n.*${one_error}" "sudoku-audit ${names}")
endforeach()
run(ln -s crashed/app.db-shm index)
expect_audit(1 "${one_error}" crashed/app.db index)
foreach(part wal shm)
  expect_audit(2 "cannot read crashed/app.db-${part}: it is part of a database. name crashed/app.db"
               good.txt crashed/app.db-${part})
  expect_script(2 "cannot read stray: it is part of a database. name the database"
                "cp crashed/app.db-${part} stray; sudoku-audit stray")
endforeach()
expect_script(1 "good.txt-journal:2: conflict" "cp bad.txt good.txt-journal; sudoku-audit good.txt*")

# A writer is waited for.
file(WRITE "${WORK}/writer.sql"
     "BEGIN EXCLUSIVE; DELETE FROM puzzles WHERE id = 7;\n.shell touch locked\n.shell sleep 1\nCOMMIT;\n")
expect_script(0 "${clean}" "cp delete/app.db busy.db; ${sqlite} busy.db <writer.sql &
                            until [ -e locked ]; do sleep 0.05; done; sudoku-audit busy.db")

# A write that was cut off cannot be undone without writing.
run_sql(cut.db "${bad_table} PRAGMA cache_size = 1; BEGIN; CREATE TABLE t AS SELECT zeroblob(99999);
.shell cp cut.db hot/app.db && cp cut.db-journal hot/app.db-journal")
expect_untouched_by_audit(hot 2 "cannot read hot/app.db: a write to it was cut off${line}")
expect_script(2 "cannot read <stdin>: it is part of a database${line}"
              "cat hot/app.db-journal | sudoku-audit")

# A schema may call the extension's functions.
run_sql(guarded.db "CREATE TABLE t (raw TEXT CHECK (sudoku_status(raw) IS NOT 'malformed'),
                                    solution TEXT AS (sudoku_fill(raw)));
                    INSERT INTO t VALUES ('${good}');")
expect_audit(0 "t.solution: solution.*${clean}" guarded.db)

# A view may need temporary files, even of a database that has no name.
run_sql(sorted.db "${bad_table} CREATE VIEW v AS
  WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 400),
    wide(x) AS (SELECT DISTINCT i || printf('%20000d', i) FROM n)
  SELECT puzzle AS grid FROM puzzles WHERE (SELECT count(*) FROM wide);")
expect_script(1 "${one_error}" "cat sorted.db | sudoku-audit --table v")

# A table that needs a missing function is a finding, and damage is a failure.
run_sql(needy.db "${bad_table} CREATE TABLE t (a, b AS (abs(a))); INSERT INTO t VALUES (1);
.dbconfig defensive off
  PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'abs', 'absent');")
expect_audit(1 "t.b: unreadable: ${line}absent" needy.db)
expect_script(2 "cannot read junk.db: file is not a database"
              "printf 'SQLite format 3\\0 and so on' >junk.db; sudoku-audit junk.db")
expect_script(2 "cannot read short.db: database disk image is malformed"
              "dd if=delete/app.db of=short.db bs=4096 count=1 2>/dev/null; sudoku-audit short.db")
expect_script(2 "cannot read <stdin>: database disk image is malformed" "sudoku-audit <short.db")
# Where one row's pointer repeats the next one's, a scan skips the row and SQLite says nothing.
run_sql(skipped.db "PRAGMA page_size = 4096; ${bad_table} INSERT INTO puzzles VALUES (8, '${good}');")
run(dd if=skipped.db of=skipped.db bs=1 skip=4108 seek=4106 count=2 conv=notrunc)
foreach(output "" --json --html=skipped.html)
  expect_audit(2 "cannot read skipped.db: database disk image is malformed" ${output} skipped.db)
endforeach()
run(dd if=/dev/zero of=delete/app.db bs=4096 seek=1 count=1)
expect_audit(2 "cannot read puzzles: ${line}malformed${line}" delete/app.db)
expect_audit(2 "cannot read puzzles: ${line}malformed${line}" --json delete/app.db)
expect_stock(temporary "")
