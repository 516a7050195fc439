cmake_minimum_required(VERSION 3.25)
project(sudoku VERSION 0.3.0 LANGUAGES C
        DESCRIPTION "SQLite extension that audits Sudoku grids")

option(SUDOKU_BUILD_TESTS "Build the tests, the benchmark and the demo" ${PROJECT_IS_TOP_LEVEL})
option(SUDOKU_BUILD_COMMAND "Build sudoku-audit, if there is a SQLite to link"
       ${PROJECT_IS_TOP_LEVEL})
set(SUDOKU_SQLITE_SOURCE "" CACHE PATH "Folder with a sqlite3.c to build into sudoku-audit")
option(SUDOKU_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(SUDOKU_PORTABLE "Leave out the AVX2 code" OFF)
option(SUDOKU_STRICT "Turn on many warnings, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(SUDOKU_WEB)
  include(src/web/sqlite_source.cmake)
endif()
if(SUDOKU_SQLITE_SOURCE AND NOT SQLite3_INCLUDE_DIR)
  set(SQLite3_INCLUDE_DIR "${SUDOKU_SQLITE_SOURCE}")
endif()
find_path(SQLite3_INCLUDE_DIR sqlite3ext.h)
if(NOT SQLite3_INCLUDE_DIR)
  message(FATAL_ERROR "SQLite's headers were not found. Install libsqlite3-dev (Debian, Ubuntu) "
                      "or sqlite-devel (Fedora), or set SQLite3_INCLUDE_DIR.")
endif()

# What every target of this project is compiled with.
function(sudoku_configure target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE "${sudoku_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE SUDOKU_VERSION="${sudoku_VERSION}"
                             $<$<BOOL:${SUDOKU_WITH_AVX2}>:SUDOKU_WITH_AVX2>)
  if(SUDOKU_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla
      -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef -Werror)
  endif()
endfunction()

# Asks the compiler, not the host, so that cross and 32-bit builds get the right answer.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" SUDOKU_X86_64)
if(SUDOKU_X86_64 AND NOT SUDOKU_PORTABLE)
  set(SUDOKU_WITH_AVX2 ON)
else()
  set(SUDOKU_WITH_AVX2 OFF)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/core/*.c)
file(GLOB_RECURSE avx2_sources CONFIGURE_DEPENDS src/core/*_avx2.c)
list(REMOVE_ITEM core_sources ${avx2_sources})
add_library(sudoku_core OBJECT ${core_sources})
sudoku_configure(sudoku_core)
if(SUDOKU_X86_64 AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # By default GCC clears even a small struct with `rep stos`, a quarter of the time to read a row.
  target_compile_options(sudoku_core PRIVATE
    $<$<CONFIG:Release>:-mmemset-strategy=unrolled_loop:256:noalign,libcall:-1:noalign>)
endif()
set(linked_core $<TARGET_OBJECTS:sudoku_core>)
if(SUDOKU_WITH_AVX2)
  # Only these files may hold AVX2 instructions; src/core/base/cpu.h guards the way in.
  target_sources(sudoku_core PRIVATE ${avx2_sources})
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mpopcnt")
  if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # GCC does not align Windows' stack to 32 bytes, and not every build of it is patched for that.
    set_property(SOURCE ${avx2_sources} APPEND PROPERTY COMPILE_OPTIONS
                 "-Wa,-muse-unaligned-vector-move")
  endif()
  list(APPEND linked_core "${sudoku_SOURCE_DIR}/src/runtime/cpu.c")
endif()

# The glue is compiled twice: the module calls SQLite through a table, the static library directly.
file(GLOB_RECURSE glue_sources CONFIGURE_DEPENDS src/sqlite/*.c)
list(FILTER glue_sources EXCLUDE REGEX "/entry_[a-z]+[.]c$")
if(SUDOKU_WEB) # the preset `web`, which builds the page and nothing else
  add_subdirectory(src/web)
  return()
endif()
function(sudoku_add_extension target kind entry)
  add_library(${target} ${kind} ${linked_core} ${glue_sources} ${entry})
  sudoku_configure(${target})
  target_include_directories(${target} SYSTEM PRIVATE "${SQLite3_INCLUDE_DIR}")
endfunction()

if(APPLE) # where a MODULE is a bundle, which not every linker can make
  sudoku_add_extension(sudoku SHARED src/sqlite/entry_module.c)
else()
  sudoku_add_extension(sudoku MODULE src/sqlite/entry_module.c)
endif()
set_target_properties(sudoku PROPERTIES PREFIX "" EXPORT_NAME module)
add_library(sudoku::module ALIAS sudoku)
if(UNIX AND NOT APPLE)
  # See stay_loaded in entry_module.c.
  target_link_options(sudoku PRIVATE "LINKER:-z,nodelete")
elseif(MINGW)
  # Or the DLL would load only beside libgcc's.
  target_link_options(sudoku PRIVATE -static-libgcc)
endif()

sudoku_add_extension(sudoku_static STATIC src/sqlite/entry_static.c)
set_target_properties(sudoku_static PROPERTIES OUTPUT_NAME sudoku EXPORT_NAME static)
add_library(sudoku::static ALIAS sudoku_static)
target_compile_definitions(sudoku_static PRIVATE SQLITE_CORE)
target_include_directories(sudoku_static INTERFACE
  "$<BUILD_INTERFACE:${sudoku_SOURCE_DIR}/src/sqlite/include>")

if(SUDOKU_BUILD_COMMAND)
  add_subdirectory(src/cli)
endif()

if(SUDOKU_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/sudoku")
  install(TARGETS sudoku sudoku_static EXPORT sudoku LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}"
          INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  if(TARGET sudoku-audit)
    install(TARGETS sudoku-audit)
  endif()
  install(FILES src/sqlite/include/sudoku.h TYPE INCLUDE)
  install(DIRECTORY sql DESTINATION "${CMAKE_INSTALL_DATADIR}/sudoku")
  install(DIRECTORY docs TYPE DOC)
  install(FILES README.md CHANGELOG.md TYPE DOC)
  install(EXPORT sudoku NAMESPACE sudoku:: FILE sudokuConfig.cmake DESTINATION "${package_dir}")
  write_basic_package_version_file(sudokuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES "${sudoku_BINARY_DIR}/sudokuConfigVersion.cmake" DESTINATION "${package_dir}")
endif()

if(SUDOKU_INSTALL AND PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_VENDOR "The sudoku maintainers")
  set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The DEB's Maintainer")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_PACKAGE_NAME sqlite3-sudoku) # Debian's `sudoku` is a game
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION database)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.14)")
  if(TARGET sudoku-audit)
    # Unlike the module, a program needs a libc about as new as the one that it was built with.
    find_program(SUDOKU_SHLIBDEPS dpkg-shlibdeps)
    if(SUDOKU_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
      set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    endif()
    if(NOT SUDOKU_SQLITE_SOURCE)
      string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libsqlite3-0 (>= 3.31)")
    endif()
  endif()
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "sqlite3 (>= 3.31)")
  include(CPack)
endif()

if(SUDOKU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
