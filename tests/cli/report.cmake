# --html writes the whole page or nothing, and replaces only an earlier report or an empty file.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
file(MAKE_DIRECTORY "${WORK}/in" "${WORK}/out")
run_sql(in/app.db "${bad_table}")
file(COPY "${WORK}/bad.txt" DESTINATION "${WORK}/in")

function(expect_page path pattern)
  file(READ "${WORK}/${path}" page)
  expect("${path}" "${page}" "^<!(DOCTYPE|doctype) html>.*${pattern}.*</html>\n?$")
endfunction()

expect_audit(1 "Wrote the report to out/a.html.\n${one_error}" --html out/a.html in/app.db)
expect_page(out/a.html "app.db.*<svg")
expect_audit(0 "^[[][]]\n$" --json --html=out/a.html good.txt)
expect_page(out/a.html good.txt)

# An older report keeps its permissions, and a link to it stays one.
expect_script(0 "-rw------- " "chmod 600 out/a.html; ln -s out/a.html link.html
                               sudoku-audit --html link.html disguised.txt; ls -l out/a.html")
expect_page(out/a.html disguised.txt)
expect_script(0 "${clean}" "mkfifo pipe; cat pipe >piped.html & sudoku-audit --html pipe good.txt; wait")
expect_page(piped.html good.txt)

# An empty file is replaced, as are the pages of report.sql: today's, and the first release's.
file(WRITE "${WORK}/empty.html" "")
string(ASCII 239 187 191 mark)
file(WRITE "${WORK}/first.html" "${mark}<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>Sudoku audit</title>")
foreach(encoding UTF-8 UTF-16le UTF-16be)
  run_sql(${encoding}.db "PRAGMA encoding = '${encoding}'; ${bad_table} ${view}\n.read sql/report.sql")
  file(RENAME "${WORK}/sudoku-report.html" "${WORK}/${encoding}.html")
endforeach()
foreach(name empty first UTF-8 UTF-16le UTF-16be)
  expect_audit(0 "${clean}" --html ${name}.html good.txt)
  expect_page(${name}.html good.txt)
endforeach()

# A file that takes the name during the audit is kept too. The pipe holds the audit up.
expect_script(0 "^sudoku-audit: cannot write late: it exists${line}\nmine\n$"
  "yes ${clashing} 2>/dev/null | head -n 2000 >long.txt
   sudoku-audit --json --html late long.txt 2>errors | { read -r first; echo mine >late; cat >/dev/null; }
   cat errors late")

function(expect_refusal cause command)
  expect_script(2 "cannot write ${line}: ${cause}" "${command}")
  expect("output of ${command}" "${output}" "^$") # so it came before the audit
endfunction()

file(WRITE "${WORK}/in/index.html" "<!doctype html><title>My puzzles</title>")
file(WRITE "${WORK}/in/notes.md" "It starts: <!doctype html><title>Sudoku audit")
file(WRITE "${WORK}/in/app.db-wal" "")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../../src/web/page/page.html" DESTINATION "${WORK}/in")
take_stock(in inputs)
take_stock(out reports)
run(ln in/bad.txt hard)
run(ln -s in/bad.txt soft)
run(ln -s loop loop)
foreach(name in/bad.txt out/../in/./bad.txt hard soft)
  expect_refusal("it is the input in/bad.txt" "sudoku-audit good.txt in/bad.txt --html ${name}")
endforeach()
expect_refusal("it is the input <stdin>" "sudoku-audit --html in/bad.txt <in/bad.txt")
expect_refusal("it is the input out/a.html" "sudoku-audit --html out/a.html out/*")
foreach(part wal shm journal)
  expect_refusal("it is part of the database in/app.db" "sudoku-audit good.txt --html in/app.db-${part}")
endforeach()
foreach(name app.db bad.txt index.html notes.md page.html)
  expect_refusal("it exists, and is not an earlier report" "sudoku-audit --html in/${name} good.txt")
endforeach()
expect_refusal("it is a folder" "sudoku-audit --html out good.txt")
expect_refusal("No such file or directory" "sudoku-audit --html absent/a.html good.txt")
expect_refusal("Too many ${line}" "sudoku-audit --html loop good.txt")
expect_refusal("standard output is taken${line}" "sudoku-audit --html - good.txt")
expect_refusal("standard output is taken${line}" "sudoku-audit --json --html both good.txt >both")

expect_audit(2 "${line}absent${line}" --html out/a.html --table absent in/app.db)
# A limit on the size of files stands in for a full disk. It would cut off a coverage build's counts.
expect_script(2 "cannot write out/a.html: File too large" "ulimit -f 1
  GCOV_PREFIX=coverage GCOV_ERROR_FILE=/dev/null sudoku-audit --html out/a.html bad.txt")
expect_stock(in "${inputs}")
expect_stock(out "${reports}")
