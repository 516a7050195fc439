# The manual's examples of the command. Its `console` blocks run in order in one folder:
# a line that starts with `$ ` is a command, and the rest is what the commands print.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

file(GLOB_RECURSE paths "${CMAKE_CURRENT_LIST_DIR}/../../docs/*.md")
set(page "")
foreach(path ${paths})
  file(READ "${path}" text)
  string(APPEND page "${text}")
endforeach()
set(session "")
while(page MATCHES "```console(\n[^`]*)\n```(.*)")
  string(APPEND session "${CMAKE_MATCH_1}")
  set(page "${CMAKE_MATCH_2}")
endwhile()
expect("the examples" "${session}" "\n[$] sudoku-audit ")

string(REGEX REPLACE "\n[$] ${line}" "" expected "${session}")
string(REGEX REPLACE "\n([^$\n]${line})?" "\n" script "${session}")
string(REPLACE "\n$ " "\n" script "${script}")
# The recipes get the shell under test, without the user's settings.
list(JOIN shell "' '" words)
file(WRITE "${WORK}/script.sh" "exec 2>&1\nsqlite3() { command '${words}' \"$@\"; }${script}\n")
run(sh script.sh)
if(NOT "\n${output}" STREQUAL "${expected}\n")
  message(NOTICE "The manual says:${expected}\n\nThe command says:\n${output}")
  message(FATAL_ERROR "A `console` block in docs/ is out of date")
endif()
