# The output is the same for any number of threads.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

function(expect_same_for_all_jobs pattern)
  foreach(jobs 1 2 5)
    expect_audit(1 "^[[]" --json --jobs ${jobs} ${ARGN})
    string(MD5 hash_${jobs} "${output}")
    expect_audit(1 "${pattern}" --jobs ${jobs} ${ARGN})
    string(MD5 hash_${jobs} "${hash_${jobs}}${output}")
    expect("the output of ${jobs} jobs" ${hash_${jobs}} "^${hash_1}$")
  endforeach()
endfunction()

# Of 4,000 puzzles, 40 are cut short and 40 others come again.
run_sql(many.db "CREATE TABLE t (puzzle TEXT);
  WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 4000)
  INSERT INTO t SELECT substr(sudoku_generate(i), 1, 81 - (i % 100 = 0)) FROM n;
  INSERT INTO t SELECT puzzle FROM t WHERE rowid % 100 = 1;
  INSERT INTO t VALUES ('${clashing}'), ('${ambiguous}');
  SELECT writefile('many.txt', group_concat(puzzle, char(10))) FROM t;")
foreach(name many.db many.txt)
  expect_same_for_all_jobs("40 malformed.* 1 conflict.* 1 multiple.*Failed: 42 errors, 40 warnings" ${name})
endforeach()

# A 16x16 solution with one blank, in a different place each time; then the first again, and a
# puzzle with many solutions.
set(symbols 123456789ABCDEFG123456789ABCDEFG)
set(solution "")
foreach(row RANGE 15)
  math(EXPR shift "${row} % 4 * 4 + ${row} / 4")
  string(SUBSTRING ${symbols} ${shift} 16 cells)
  string(APPEND solution ${cells})
endforeach()
run_sql(large.db "CREATE TABLE t (puzzle TEXT);
  WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i < 256)
  INSERT INTO t SELECT substr(s, 1, i % 256) || '.' || substr(s, i % 256 + 2)
  FROM n, (SELECT '${solution}' AS s);
  INSERT INTO t VALUES (printf('%.32c', '.') || substr('${solution}', 33));")
expect_same_for_all_jobs("16x16/4x4, 258 rows.*id 258: multiple.*id 257: duplicate.*1 error, 1 warning"
                         --exact large.db)
