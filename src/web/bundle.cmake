# Puts the style, the scripts, the sample and the WebAssembly into page/page.html. A page that is
# opened from disk may fetch nothing, not even a module beside it.
cmake_minimum_required(VERSION 3.25)

# Joins ES modules, in the order given, into one script. They share its scope, so no two of them may
# declare the same name.
function(join_modules result folder)
  set(script "\"use strict\";\n")
  foreach(name IN LISTS ARGN)
    file(READ "${CMAKE_CURRENT_LIST_DIR}/${folder}/${name}.js" module)
    string(REGEX REPLACE "\nimport [^;]*;" "" module "${module}")
    string(REPLACE "\nexport " "\n" module "${module}")
    string(APPEND script "\n${module}")
  endforeach()
  set(${result} "${script}" PARENT_SCOPE)
endfunction()

# A script of sql/, without the shell's dot-commands.
function(read_script result name)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/../../sql/${name}.sql" script)
  string(REGEX REPLACE "\n[.][^\n]*" "" script "${script}")
  set(${result} "${script}" PARENT_SCOPE)
endfunction()

join_modules(PAGE_SCRIPT page elements reading jobs progress frames downloads report steps grid settings
             folders list booklet main)
join_modules(WORKER_SCRIPT worker session inputs findings audit booklet main)
file(READ "${CMAKE_CURRENT_LIST_DIR}/page/page.css" STYLE)
file(READ "${CMAKE_CURRENT_LIST_DIR}/page/grid.css" GRID_STYLE)
read_script(SAMPLE example)
read_script(BOOKLET booklet)
execute_process(COMMAND "${BASE64}" INPUT_FILE "${WASM}" OUTPUT_VARIABLE WASM_IN_BASE64
                COMMAND_ERROR_IS_FATAL ANY)

file(READ "${CMAKE_CURRENT_LIST_DIR}/page/page.html" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${PAGE}" "${page}")
