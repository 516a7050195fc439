# The browser edition: SQLite and the extension as WebAssembly, inside one page.
find_program(SUDOKU_BASE64 base64 REQUIRED)

add_library(sudoku_sqlite OBJECT "${SUDOKU_SQLITE_SOURCE}/sqlite3.c")
target_compile_options(sudoku_sqlite PRIVATE -Os) # little of an audit's time is SQLite's
target_compile_definitions(sudoku_sqlite PRIVATE
  SQLITE_OS_OTHER SQLITE_TEMP_STORE=3 # wasm/vfs.c is all the system that there is
  SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_LOCALTIME SQLITE_THREADSAFE=0 SQLITE_DEFAULT_MEMSTATUS=0
  # What the tables of an audited database may need.
  SQLITE_ENABLE_FTS4 SQLITE_ENABLE_FTS5 SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_ENABLE_RTREE)

add_library(sudoku_glue OBJECT ${glue_sources} ../sqlite/entry_static.c wasm/copies.c wasm/session.c
  wasm/vfs.c)
sudoku_configure(sudoku_glue)
target_compile_definitions(sudoku_glue PRIVATE SQLITE_CORE)
target_include_directories(sudoku_glue SYSTEM PRIVATE "${SUDOKU_SQLITE_SOURCE}")
set_target_properties(sudoku_core sudoku_glue PROPERTIES POSITION_INDEPENDENT_CODE OFF)

set(exports malloc64 free errmsg prepare_v2 bind_text bind_blob bind_parameter_index step finalize
  column_count column_name column_type column_int64 column_double column_blob column_bytes)
list(TRANSFORM exports PREPEND "-Wl,--export=sqlite3_")
add_executable(sudoku_wasm)
target_link_libraries(sudoku_wasm PRIVATE sudoku_sqlite sudoku_core sudoku_glue)
target_link_options(sudoku_wasm PRIVATE -mexec-model=reactor -Wl,-z,stack-size=4194304 ${exports})
set_target_properties(sudoku_wasm PROPERTIES OUTPUT_NAME sudoku SUFFIX .wasm)

file(GLOB parts CONFIGURE_DEPENDS page/* worker/*)
set(page "${sudoku_BINARY_DIR}/sudoku.html")
add_custom_command(OUTPUT "${page}"
  COMMAND "${CMAKE_COMMAND}" "-DWASM=$<TARGET_FILE:sudoku_wasm>" "-DBASE64=${SUDOKU_BASE64}"
          "-DVERSION=${sudoku_VERSION}" "-DPAGE=${page}" -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
  DEPENDS sudoku_wasm bundle.cmake ${parts} "${sudoku_SOURCE_DIR}/sql/example.sql"
          "${sudoku_SOURCE_DIR}/sql/booklet.sql"
  COMMENT "Writing ${page}" VERBATIM)
add_custom_target(web ALL DEPENDS "${page}")
