# Paths that are not ASCII, nor in any one of Windows' code pages.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

set(folder "énigmes 数独")
set(database "${folder}/Судоку🧩.db")
set(text "${folder}/γρίφοι🧩.txt")
set(report "${folder}/báo cáo🧩.html")
file(MAKE_DIRECTORY "${WORK}/${folder}")
run_sql(app.db "${bad_table}")
file(RENAME "${WORK}/app.db" "${WORK}/${database}")
file(RENAME "${WORK}/bad.txt" "${WORK}/${text}")

expect_audit(1 "  puzzles.puzzle, id 7: conflict: .*${one_error}" "${database}")
expect_audit(1 "  ${text}:2: conflict: .*${one_error}" "${text}")
expect_audit(2 "cannot read ${folder}/無.txt: ${line}" "${folder}/無.txt")

# The second report replaces the first.
foreach(case "${database};puzzles;7" "${text};${text};2")
  list(POP_FRONT case input table id)
  expect_audit(1 "" --json --html "${report}" "${input}")
  string(JSON finding GET "${output}" 0)
  string(JSON found_table GET "${finding}" table_name)
  string(JSON found_id GET "${finding}" id)
  expect("the finding in ${input}" "${found_table} ${found_id}" "^${table} ${id}$")
  file(READ "${WORK}/${report}" page)
  cmake_path(GET input FILENAME name)
  expect("the report on ${input}" "${page}" "^<!(DOCTYPE|doctype) html>.*${name}.*<svg.*</html>\n?$")
endforeach()

file(COPY_FILE "${WORK}/good.txt" "${WORK}/${text}")
expect_audit(0 "Wrote the report to ${report}.\n${clean}" --html "${report}" "${text}")

# An input is known under another spelling of its path, and no temporary file is left.
take_stock("${folder}" before)
expect_audit(2 "cannot write ${line}" --html "./${database}" "${database}")
expect_stock("${folder}" "${before}")
expect("the folder" "${before}" "^${line}\n${line}\n${line}\n$")
