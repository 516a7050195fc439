# Steps for other processors and systems. Sourced by .ci/run, after hosts.sh.
# Emulation is slow, so each step builds only what it runs, and runs what can differ there.

quick_build=(-DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG')
limit_step=15 # host_connections then tries one length limit in so many

# cross_build NAME SYSTEM COMPILER TARGETS [CMAKE_OPTION...]
cross_build() {
  local targets
  read -ra targets <<<"$4"
  mkdir -p "$out/sqlite-headers" # alone, or this machine's libc headers would come along
  cp -u /usr/include/sqlite3{,ext}.h "$out/sqlite-headers"
  configure "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3" \
    -DSQLite3_INCLUDE_DIR="$out/sqlite-headers" "${@:5}"
  cmake --build "$out/$1" --target "${targets[@]}" -- --quiet
}

# The vector code is NEON here, and char is unsigned, which matters to all that handles text.
step_aarch64() {
  local tests=(core_{check,draws,format,positions,solve,text} fuzz_reader)
  cross_build aarch64 Linux aarch64-linux-gnu-gcc "sudoku ${tests[*]}" "${quick_build[@]}" \
    -DCMAKE_CROSSCOMPILING_EMULATOR='qemu-aarch64;-L;/usr/aarch64-linux-gnu'
  run_tests aarch64 -R "^($(IFS='|' && echo "${tests[*]/_//}"))\$"
}

# A 32-bit processor, where sqlite3_malloc aligns less; a misaligned access traps.
step_arm32() {
  local cc=arm-linux-gnueabihf-gcc source flags='-fsanitize=alignment -fsanitize-undefined-trap-on-error'
  source=$(amalgamation)
  [[ -e $tools/libsqlite-arm32.so ]] ||
    $cc -shared -fPIC -DSQLITE_4_BYTE_ALIGNED_MALLOC "$source/sqlite3.c" -o "$tools/libsqlite-arm32.so"
  cross_build arm32 Linux $cc 'host_connections host_skeleton' "${quick_build[@]}" \
    -DCMAKE_C_FLAGS="$flags" -DSQLite3_LIBRARY="$tools/libsqlite-arm32.so" \
    -DCMAKE_CROSSCOMPILING_EMULATOR='qemu-arm;-L;/usr/arm-linux-gnueabihf'
  run_tests arm32 -R host/skeleton
  qemu-arm -L /usr/arm-linux-gnueabihf "$out/arm32/tests/host_connections" $limit_step
}

# An instruction that the processor lacks traps. step_clang_portable tests the portable twins in full.
step_no_avx2() {
  local cpu
  qemu-x86_64 -cpu qemu64 "$out/gcc/tests/core_solve"
  qemu-x86_64 -cpu qemu64 "$out/gcc/tests/host_connections" $limit_step
  # Without AVX; without AVX2 alone; and with both, on a system that would not save their registers.
  for cpu in qemu64 max,-avx2 max,-xsave; do
    qemu-x86_64 -cpu $cpu "$out/gcc/tests/core_check"
  done
  diff <(qemu-x86_64 -cpu qemu64 /usr/bin/sqlite3 :memory: ".load '$module'" '.read sql/demo.sql') \
    <(sed -n 's/^--> \?//p' tests/sql/scripts/demo.sql)
}

# Optimised as a release is, since how GCC lays out its stack here depends on that.
step_windows() (
  local sqlite=$tools/windows/Library/bin headers
  [[ -e $sqlite/sqlite3.exe ]] ||
    micromamba create -y -q -p "$tools/windows" --platform win-64 -c conda-forge sqlite
  unset TMPDIR # where Debian's Wine looks for its server, and which the command's tests change
  cross_build windows Windows x86_64-w64-mingw32-gcc 'sudoku sudoku-audit' \
    -DSQLite3_LIBRARY="$sqlite/sqlite3.dll" -DSQLite3_SHELL="$sqlite/sqlite3.exe" \
    -DCMAKE_CROSSCOMPILING_EMULATOR='env;-u;TMPDIR;wine'
  headers=$(x86_64-w64-mingw32-objdump -p "$out/windows/sudoku.dll")
  expect 'sqlite3_extension_init sqlite3_sudoku_init' \
    xargs <<<"$(sed -n '/Name Pointer\] Table/,/^$/s/^.*[0-9]\] //p' <<<"$headers")"
  expect 'KERNEL32.dll msvcrt.dll' xargs <<<"$(sed -n 's/.*DLL Name: //p' <<<"$headers")"

  # Wine takes the encoding of file names from the locale. The overrides keep it from asking for
  # .NET and a browser, and from adding to the desktop's menus.
  export LC_ALL=C.UTF-8 WINEPREFIX=$tools/wine WINEPATH=$sqlite WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  # A new prefix can be left broken if its first boot finds a server running.
  [[ -d $WINEPREFIX/drive_c/windows ]] || wine wineboot 2>&1 | tail
  wineserver -w
  wineserver -p5 # outlasts the pauses between tests, and then ends by itself
  wine wineboot &>"$out/windows/wineboot.log"
  wine "$sqlite/sqlite3.exe" -version
  # Among hundreds of starts under Wine, one has been seen to end with status 1 and no output.
  run_tests windows -L 'sql|cli' -E public --repeat until-pass:2
)

# Nothing here can run the results, so they are not optimised.
step_macos() {
  local target file headers llvm
  llvm=$(llvm-config --bindir)
  [[ -x $tools/zig/bin/zig ]] || micromamba create -y -q -p "$tools/zig" -c conda-forge zig
  local -x ZIG_GLOBAL_CACHE_DIR=$tools/zig-cache
  for target in aarch64:ARM64 x86_64:X86_64; do
    local name=macos-${target%:*}
    cross_build "$name" Darwin "$tools/zig/bin/zig;cc;-target;${target%:*}-macos" \
      'sudoku sudoku-audit' -DCMAKE_C_FLAGS_RELEASE='-O0 -g0 -fno-sanitize=undefined' \
      --no-warn-unused-cli -DSUDOKU_BUILD_TESTS=OFF -DSUDOKU_SQLITE_SOURCE="$(amalgamation)" \
      -DCMAKE_AR="$llvm/llvm-ar" -DCMAKE_RANLIB="$llvm/llvm-ranlib" \
      -DCMAKE_INSTALL_NAME_TOOL="$llvm/llvm-install-name-tool"
    for file in sudoku.dylib:DYLIB sudoku-audit:EXECUTE; do
      headers=$(llvm-objdump --macho --private-header --dylibs-used "$out/$name/${file%:*}")
      expect "${target#*:} ${file#*:}" awk '/^MH_MAGIC_64/ { print $2, $5 }' <<<"$headers"
      expect /usr/lib/libSystem.B.dylib awk '/compatibility/ && !/sudoku/ { print $1 }' <<<"$headers"
    done
    # zig's linker adds two names of its own.
    expect '_sqlite3_extension_init _sqlite3_sudoku_init' xargs <<<"$(
      llvm-nm -gUj "$out/$name/sudoku.dylib" | grep -vx -e ___dso_handle -e __mh_dylib_header)"
  done
  # The AVX2 code is in, and the processor is asked about it at load.
  grep -q _sudoku_explore_avx2 <<<"$(llvm-nm "$out/macos-x86_64/sudoku.dylib")"
  grep -qE '__mod_init_func|__init_offsets' <<<"$(llvm-objdump -h "$out/macos-x86_64/sudoku.dylib")"
}
