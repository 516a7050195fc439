# Files that the shell cannot read or write whole: huge ones, pipes, links, and a full disk.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
new_database(delete)

file(MAKE_DIRECTORY "${WORK}/folder")
run(dd if=no-settings of=huge bs=1000000 seek=1100) # sparse: it takes no space
run(mkfifo pipe)
file(CREATE_LINK ../pipe "${WORK}/folder/to-pipe" SYMBOLIC)
file(CREATE_LINK ../grid.txt "${WORK}/folder/to-grid" SYMBOLIC)
file(CREATE_LINK "${WORK}/folder" "${WORK}/to-folder" SYMBOLIC)
file(CREATE_LINK absent "${WORK}/to-nothing" SYMBOLIC)

set(error "nothing was checked|${not_imported}")
foreach(script check_file import)
  foreach(case "huge: it is too large. The shell reads at most 1 GB" "pipe: it is a pipe"
               "folder/to-pipe: it is a pipe" "to-folder: it is a folder"
               "to-nothing: the file is missing")
    string(REGEX MATCH "^[^:]+" name "${case}")
    expect_failure(${script} ".parameter set @file \"('${name}')\"" "Cannot read ${case}${line}"
                   "${error}")
  endforeach()
endforeach()
expect_failure(import ".parameter set @file grid.txt\n.parameter set @size 5x5"
               "@size must be a size${line}" "${not_imported}")
foreach(name pipe folder/to-pipe to-nothing)
  expect_failure(report "${view}\n.parameter set @report ./${name}"
                 "Cannot write ./${name}: it exists${line}" "the report was not written")
endforeach()
expect_failure(report "${view}\n.parameter set @report ./huge" "" "too big")
file(SIZE "${WORK}/huge" size)
expect("the huge file's size" "${size}" "^1100000000$")
file(REMOVE "${WORK}/huge" "${WORK}/pipe")
expect_untouched(puzzles)
expect_failure(report "${view}\n.parameter set @report ./folder/to-grid"
               "Cannot write ./folder/to-grid: it exists${line}" "the report was not written")
expect_success(check_file ".parameter set @file ./folder/to-grid" "Row 8 has a problem")

# The shell's own pipe is refused without ending the user's transaction.
if(CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
  file(WRITE "${WORK}/piped.sql" ".read load.sql\nBEGIN; DELETE FROM puzzles;
.parameter set @file /dev/stdin\n.read sql/import.sql\nSELECT count(*) FROM puzzles;\n")
  run("${CMAKE_COMMAND}" -E true COMMAND ${shell} -batch test.db ".read piped.sql")
  expect("a pipe" "${status}|${output}" "^1[|]Cannot read /dev/stdin: it is a pipe${line}\n0\n$")
endif()

# A limit on the size of files stands in for a full disk. A small page is cut off only when the file
# is closed, which writefile() does not check.
file(WRITE "${WORK}/limited.sh" "trap '' XFSZ\nulimit -f 1\nexec \"$@\"\n")
set(ENV{GCOV_PREFIX} "${WORK}/coverage") # or the limit would cut off a coverage build's counts
set(ENV{GCOV_ERROR_FILE} "${WORK}/coverage.log")
list(PREPEND shell sh limited.sh)
expect_failure(report "${view}\n.parameter set @limit 0"
               "Cannot write sudoku-report.html${line}" "the report was not written")
expect_failure(report "${view}" "Cannot write sudoku-report.html${line}"
               "the report was not written")

# The earlier report is then put back.
set(earlier "<!doctype html><title>Sudoku audit</title>")
file(WRITE "${WORK}/sudoku-report.html" "${earlier}")
expect_failure(report "${view}" "Cannot write sudoku-report.html${line}"
               "the report was not written")
file(READ "${WORK}/sudoku-report.html" page)
expect("the earlier report" "${page}" "^${earlier}$")
