# A script that cannot do its job says why once, changes nothing and exits with 1.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
new_database(delete)

foreach(script audit duplicates report repair disambiguate)
  expect_failure(${script} "" "Name the rows first: CREATE TEMP VIEW audited${line}"
                 "no such table: audited")
endforeach()
expect_failure(check_answers "" "Name the rows first: CREATE TEMP VIEW answered${line}"
               "no such table: answered")

# A view that raises gives no summary, which would read as a clean table.
set(raising "CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, json(puzzle || '[') FROM puzzles;")
foreach(script audit duplicates report)
  expect_failure(${script} "${raising}" "" "malformed JSON")
endforeach()

foreach(script repair disambiguate)
  expect_failure(${script} "${view}" "Say how to save a row first: CREATE TEMP TRIGGER ${line}"
                 "cannot modify audited")
  expect_failure(${script} "${view}${trigger}" "${no_table}" "readonly${or_no_table}" -readonly)
endforeach()
expect_failure(import ".parameter set @file grid.txt" "${no_table}" "readonly${or_no_table}"
               -readonly)

file(MAKE_DIRECTORY "${WORK}/folder")
file(WRITE "${WORK}/7" "${typo}\n")
file(WRITE "${WORK}/007" "${typo}\n")
foreach(script check_file import)
  set(error "nothing was checked|${not_imported}")
  expect_failure(${script} "" "No file is named${line}" "${error}")
  expect_failure(${script} ".parameter set @file absent.txt"
                 "Cannot read absent.txt: the file is missing or unreadable." "${error}")
  expect_failure(${script} ".parameter set @file folder" "Cannot read folder: it is a folder."
                 "${error}")
  expect_failure(${script} ".parameter set @file 007" "@file is the number 7${line}" "${error}")
endforeach()

set(error "the report was not written")
expect_failure(report "${view}\n.parameter set @report folder" "Cannot write folder: it exists${line}"
               "${error}")
expect_failure(report "${view}\n.parameter set @report 'grid.txt/a'" "Cannot write grid.txt/a" "${error}")
expect_failure(report "${view}\n.parameter set @report 2026-12-25"
               "@report is the number 1989${line}" "${error}")
expect_failure(report "${view}\n.parameter set @limit many" "@limit must be a whole number."
               "${error}")
# Under this limit the pictures fail, and the rest of the page would fit.
expect_failure(report "${view}\n.limit length 3000" "( *length 3000)?" "too big")

expect_failure(duplicates "${view} CREATE TEMP VIEW Distinct_Puzzles AS SELECT 1;"
               "The name temp.distinct_puzzles is taken${line}"
               "nothing was compared|no such table: (temp[.])?_sudoku_free")

expect_untouched(puzzles)
file(GLOB pages "${WORK}/*.html" "${WORK}/1989")
expect("pages written" "${pages}" "^$")

# Findings are no failure, and reading needs no right to write.
expect_success(audit "${view}" "status.*Bad rows: 2" -readonly)
expect_success(duplicates "${view}" "Rows: 2" -readonly)
expect_success(report "${view}" "Wrote sudoku-report.html" -readonly)
expect_success(check_file ".parameter set @file ./007" "Row 8 has a problem" -readonly)
expect_success(check_answers "CREATE TEMP VIEW answered(id, answer, puzzle) AS
                              SELECT rowid, puzzle, puzzle FROM puzzles;" "Right: 0 of 2" -readonly)
file(WRITE "${WORK}/damaged.txt" "${typo}\n${typo}1\n")
expect_success(import ".parameter set @file damaged.txt" "Grids ${line} 1. Errors: 1.")

# A mend that was not saved is one.
set(deaf "CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited BEGIN SELECT 0; END;")
set(error "some mends could not be saved")
expect_failure(repair "${view}${deaf}" "Broken: 1. Repaired: 0.\n +1  could not be saved" "${error}")
expect_failure(disambiguate "${view}${deaf}"
               "Ambiguous: 1. Made unique: 0. Clues added: 0.\n +2  could not be saved" "${error}")
foreach(script repair disambiguate)
  expect_failure(${script} "${raising}${trigger}" "" "malformed JSON")
endforeach()
expect_rows("SELECT count(*) FROM mend_log" 0)
