# --html writes the whole page or nothing, and never over an input.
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

function(expect_refusal cause command)
  expect_script(2 "cannot write ${line}: ${cause}" "${command}")
  expect("output of ${command}" "${output}" "^$") # so it came before the audit
endfunction()

take_stock(in inputs)
take_stock(out reports)
run(ln in/bad.txt hard)
run(ln -s in/bad.txt soft)
run(ln -s loop loop)
foreach(name in/bad.txt out/../in/./bad.txt hard soft)
  expect_refusal("it is the input in/bad.txt" "sudoku-audit good.txt in/bad.txt --html ${name}")
endforeach()
expect_refusal("it is the input <stdin>" "sudoku-audit --html in/bad.txt <in/bad.txt")
foreach(part wal shm journal)
  expect_refusal("it is part of the input in/app.db"
                 "sudoku-audit in/app.db --html ./in/app.db-${part}")
endforeach()
expect_refusal("it is a database" "sudoku-audit --html in/app.db good.txt")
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
