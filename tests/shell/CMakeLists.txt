# Tests of the scripts that need real processes: exit statuses, other connections and a terminal.
set(names failures fixes namesakes)
if(UNIX)
  add_executable(on_terminal on_terminal.c)
  sudoku_configure(on_terminal)
  target_compile_definitions(on_terminal PRIVATE _XOPEN_SOURCE=700)
  set(terminal "$<TARGET_FILE:on_terminal>")
  list(APPEND names connections files terminal)
endif()

foreach(name ${names})
  add_test(NAME shell/${name} COMMAND "${CMAKE_COMMAND}"
    "-DSHELL=${SQLite3_SHELL}" "-DMODULE=$<TARGET_FILE:sudoku>" "-DTERMINAL=${terminal}"
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work/${name}" "-DPRELOAD=${SUDOKU_SHELL_PRELOAD}"
    "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake")
  set_tests_properties(shell/${name} PROPERTIES LABELS sql TIMEOUT 300)
endforeach()
