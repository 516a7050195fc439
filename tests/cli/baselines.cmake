# --ignore and --baseline.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(4)

expect_audit(0 "2 rows\n\nIgnored:\n  1 conflict [(]error[)]\n
Passed: 0 errors, 0 warnings, 1 ignored.\n$" --ignore conflict bad.txt)
expect_findings("grid:1 duplicate" --ignore errors bad.txt disguised.txt)
expect_findings("grid:2 conflict" --ignore warnings bad.txt disguised.txt)
expect_findings("" --strict --ignore "Duplicate , conflict" bad.txt disguised.txt)
expect_findings("" --ignore duplicate --ignore conflict bad.txt disguised.txt)
foreach(kind "nothing found" nothing-found NOTHING_FOUND)
  expect_findings("" --ignore ${kind} temporary)
endforeach()

function(save_baseline)
  expect_audit(1 "^[[]" --json ${ARGN})
  file(WRITE "${WORK}/known.json" "${output}")
endfunction()

save_baseline(bad.txt)
file(READ "${WORK}/known.json" known)
expect_audit(0 "\n\nPassed: 0 errors, 0 warnings, 1 ignored.\n$" --baseline known.json bad.txt)
run_sql(wide.db "PRAGMA encoding = 'UTF-16le';
  SELECT writefile('wide.json', CAST(char(65279) || '${known}' AS BLOB));")
expect_findings("" --baseline wide.json bad.txt) # as PowerShell saves it
file(WRITE "${WORK}/moved/bad.txt" "${p1}\n${p2}\n${p3}\n${clashing}\n${ambiguous}\n${p4}\n")
foreach(name moved/bad.txt ./moved/../moved/bad.txt moved)
  expect_findings("grid:5 multiple" --baseline known.json good.txt ${name})
endforeach()
file(WRITE "${WORK}/renamed.txt" "${good}\n${clashing}\n")
expect_audit(1 "\n1 entry of the baseline no longer matches.\n${one_error}"
             --baseline known.json renamed.txt)

# Each entry matches once.
file(WRITE "${WORK}/bad.txt" "${good}\n${clashing}\n${p1}\n${clashing}\n")
expect_findings("grid:4 conflict" --ignore duplicate --baseline known.json bad.txt)
save_baseline(--ignore duplicate bad.txt)
expect_findings("" --ignore duplicate --baseline known.json bad.txt)
expect_audit(0 "\n2 entries of the baseline no longer match.\n${clean}" --baseline known.json good.txt)

# Values of every type are found again, also once the database is among several inputs.
run_sql(types.db "CREATE TABLE t (puzzle, solution);
  INSERT INTO t SELECT sudoku_generate(value), sudoku_fill(sudoku_generate(value))
  FROM json_each('[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]');
  UPDATE t SET puzzle = CASE rowid WHEN 1 THEN x'00ff' WHEN 2 THEN 0.1 + 0.2 WHEN 3 THEN 4.3e78
    WHEN 4 THEN 7 WHEN 5 THEN 'a\"é' || char(10) END WHERE rowid <= 6;")
save_baseline(types.db)
foreach(other "" good.txt)
  expect_audit(0 "\n\nPassed: 0 errors, 0 warnings, 6 ignored.\n$" --baseline known.json types.db ${other})
endforeach()
run_sql(types.db "UPDATE t SET puzzle = x'00fe' WHERE rowid = 1;")
expect_findings("puzzle:1 malformed" --baseline known.json types.db)

expect_audit(2 "cannot read absent.json: No such file or directory" --baseline absent.json good.txt)
foreach(text "" "Clean." "{}x" "[1]" "[{}]" [[{"a":{"finding":"conflict"}}]])
  file(WRITE "${WORK}/wrong.json" "${text}")
  expect_audit(2 "cannot read wrong.json: it is not the whole of what --json prints"
               --baseline wrong.json good.txt)
endforeach()
file(WRITE "${WORK}/none.json" "[]\n")
expect_findings("grid:2 conflict" --baseline none.json renamed.txt)
