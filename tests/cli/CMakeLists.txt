# Tests of sudoku-audit as a user runs it. Most need a POSIX shell, for pipes, links and limits.
set(names answers baselines copied_databases copied_files findings folders github grids jobs leaks names
          options records roles samples schemas summary variants)
if(UNIX)
  set(terminal "$<TARGET_FILE:on_terminal>")
  list(APPEND names databases inputs manual outputs report terminal writers)
  add_executable(cli_identity identity.c)
  sudoku_configure(cli_identity)
  add_test(NAME cli/identity COMMAND cli_identity)
endif()
if(SUDOKU_PUBLIC_DATA)
  list(APPEND names public)
endif()

foreach(name ${names})
  add_test(NAME cli/${name} COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:sudoku-audit>" "-DSHELL=${SQLite3_SHELL}"
    "-DMODULE=$<TARGET_FILE:sudoku>" "-DTERMINAL=${terminal}" "-DPUBLIC_DATA=${SUDOKU_PUBLIC_DATA}"
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work/${name}" "-DPRELOAD=${SUDOKU_SHELL_PRELOAD}"
    "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake")
  set_tests_properties(cli/${name} PROPERTIES LABELS cli TIMEOUT 300)
endforeach()
