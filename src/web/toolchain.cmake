# Compiles for WebAssembly with zig, which brings its own C library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

find_program(SUDOKU_ZIG zig)
if(NOT SUDOKU_ZIG)
  message(FATAL_ERROR "The browser edition needs zig on PATH. conda-forge has it:\n"
                      "  micromamba create -p DIR -c conda-forge zig; export PATH=DIR/bin:$PATH")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SUDOKU_ZIG)

# zig builds that library anew for each set of flags, which takes a minute of one core. As part of the
# command they reach CMake's probes too, so it is built once.
set(CMAKE_C_COMPILER "${SUDOKU_ZIG}" cc --target=wasm32-wasi -msimd128 -mbulk-memory -O3 -s)
