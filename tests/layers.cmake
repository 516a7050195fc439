# Includes go downward only. Run as `cmake -P tests/layers.cmake`.
cmake_minimum_required(VERSION 3.25)

# From the bottom up. A folder may include those before it, and its own subfolders.
set(layers core/base core/solve core/check core/symmetry core/logic core/make core/read core/columns
           core/audit core/copy core/write runtime sqlite cli web)

function(layer_of path result)
  string(REGEX MATCH "^(core/)?[^/]+" folder "${path}")
  list(FIND layers "${folder}" index)
  if(index LESS 0)
    message(SEND_ERROR "src/${path} is in no layer")
  endif()
  set(${result} ${index} PARENT_SCOPE)
endfunction()

set(src "${CMAKE_CURRENT_LIST_DIR}/../src")
file(GLOB_RECURSE files RELATIVE "${src}" "${src}/*.[ch]")
if(NOT files)
  message(FATAL_ERROR "found no source")
endif()
foreach(file IN LISTS files)
  layer_of("${file}" own)
  # A folder's own header is its face to those above it, and not for its subfolders.
  string(REGEX REPLACE "^core/([a-z]+)/[a-z]+/.*" "core/\\1/\\1.h" face "${file}")
  file(STRINGS "${src}/${file}" lines REGEX "^#include (\"|<sqlite)")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include .([^\">]*).*" "\\1" header "${line}")
    string(REGEX REPLACE "^sqlite3.*" "sqlite/" header "${header}")
    layer_of("${header}" its)
    if(its GREATER own OR header STREQUAL face)
      message(SEND_ERROR "src/${file} has an include that goes upward: ${line}")
    endif()
  endforeach()
endforeach()
