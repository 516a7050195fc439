# Runs a SQL test, or the examples of a Markdown page, in the sqlite3 shell and compares the output.
#
#   cmake -DSHELL=sqlite3 -DMODULE=build/sudoku.so -DSOURCE=test.sql -DWORK=scratch -P run_sql.cmake
#
# A line that starts with `-->` is a line of expected output. On a page, the `sql` blocks run in
# order in one session. The shell must exit with 1 if an error is expected, and with 0 otherwise.
#
# The shell runs in WORK, which is made afresh as a partial copy of a built clone, plus a link
# named `public` to PUBLIC_DATA if that is set. EMULATOR runs a shell of another platform.
cmake_minimum_required(VERSION 3.25)

# Moves the text before the first `mark` from `source` into `head`, and drops the mark.
function(cut source mark head)
  string(FIND "${${source}}" "${mark}" at)
  if(at EQUAL -1)
    set(${head} "${${source}}" PARENT_SCOPE)
    set(${source} "" PARENT_SCOPE)
    return()
  endif()
  string(LENGTH "${mark}" length)
  math(EXPR after "${at} + ${length}")
  string(SUBSTRING "${${source}}" 0 ${at} before)
  string(SUBSTRING "${${source}}" ${after} -1 rest)
  set(${head} "${before}" PARENT_SCOPE)
  set(${source} "${rest}" PARENT_SCOPE)
endfunction()

file(READ "${SOURCE}" rest)
if(SOURCE MATCHES "[.]md$")
  set(page "${rest}")
  set(rest "")
  cut(page "```sql\n" prose)
  while(NOT page STREQUAL "")
    cut(page "```\n" block)
    string(APPEND rest "${block}")
    cut(page "```sql\n" prose)
  endwhile()
endif()

set(script "")
set(expected "")
while(NOT rest STREQUAL "")
  cut(rest "\n" line)
  if(line MATCHES "^--> ?(.*)")
    string(APPEND expected "${CMAKE_MATCH_1}\n")
  else()
    string(APPEND script "${line}\n")
  endif()
endwhile()
if(expected STREQUAL "")
  message(FATAL_ERROR "${SOURCE} expects no output, so it checks nothing")
endif()

cmake_path(GET MODULE FILENAME module_name)
file(REMOVE_RECURSE "${WORK}")
foreach(part README.md docs sql tests/data tests/sql tests/support)
  cmake_path(GET part PARENT_PATH parent)
  file(COPY "${CMAKE_CURRENT_LIST_DIR}/../${part}" DESTINATION "${WORK}/${parent}"
       NO_SOURCE_PERMISSIONS)
endforeach()
file(COPY "${MODULE}" DESTINATION "${WORK}/build")
if(PUBLIC_DATA)
  file(CREATE_LINK "${PUBLIC_DATA}" "${WORK}/public" SYMBOLIC)
endif()
file(WRITE "${WORK}/no-settings" "")
file(WRITE "${WORK}/test.sql" ".load ./build/${module_name}\n${script}")

if(PRELOAD) # a sanitizer's runtime, which the shell was not linked with
  set(ENV{LD_PRELOAD} "${PRELOAD}")
  set(ENV{ASAN_OPTIONS} detect_leaks=0)
endif()
execute_process(COMMAND ${EMULATOR} "${SHELL}" -batch -init no-settings :memory:
  WORKING_DIRECTORY "${WORK}" INPUT_FILE "${WORK}/test.sql"
  OUTPUT_FILE "${WORK}/raw.txt" ERROR_FILE "${WORK}/raw.txt" RESULT_VARIABLE exit_code)
unset(ENV{LD_PRELOAD})

# Shells differ in how they dress an error.
file(READ "${WORK}/raw.txt" actual)
string(REGEX REPLACE "(Parse error|Runtime error|Error:?) near line [0-9]+( of [^:\n]+)?: ([^\n]*)"
       "Error: \\3" actual "${actual}")
string(REGEX REPLACE "(Error: [^\n]*) \\([0-9]+\\)\n" "\\1\n" actual "${actual}")
string(REGEX REPLACE "\n  [^\n]*\n *(\\^--- error here|error here ---\\^)" "" actual "${actual}")

set(expected_exit_code 0)
if(expected MATCHES "(^|\n)Error")
  set(expected_exit_code 1)
endif()

if(NOT actual STREQUAL expected OR NOT exit_code STREQUAL expected_exit_code)
  file(WRITE "${WORK}/expected.txt" "${expected}")
  file(WRITE "${WORK}/actual.txt" "${actual}")
  execute_process(COMMAND diff -u expected.txt actual.txt WORKING_DIRECTORY "${WORK}")
  message(FATAL_ERROR "Wrong output (shell exit: ${exit_code}); see ${WORK}/actual.txt")
endif()
