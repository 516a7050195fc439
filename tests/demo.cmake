# The demo: a tour of the functions, and then an example database through the query and the command.
function(show title)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "\n== ${title} ==\n")
endfunction()

set(shell "${SHELL}" -batch -bail)
set(load ".load \"${MODULE}\"")
execute_process(COMMAND ${shell} :memory: "${load}" ".read sql/demo.sql" COMMAND_ERROR_IS_FATAL ANY)

set(query "SELECT id, finding, message FROM sudoku_audit")
show("A whole database: ${query}")
file(REMOVE "${BUILD}/example.db")
execute_process(COMMAND ${shell} "${BUILD}/example.db" "${load}" ".read sql/example.sql" "${query}"
                COMMAND_ERROR_IS_FATAL ANY)

if(PROGRAM)
  show("The same from a terminal: sudoku-audit example.db")
  execute_process(COMMAND "${PROGRAM}" example.db WORKING_DIRECTORY "${BUILD}" RESULT_VARIABLE status)
  if(NOT status EQUAL 1) # the example has errors
    message(FATAL_ERROR "sudoku-audit ended with ${status}")
  endif()
endif()
