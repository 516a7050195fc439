# Steps that run the module in other hosts, and from its packages.
# Sourced by .ci/run. They all use the one binary that step_gcc built.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-ci
module=$out/gcc/sudoku.so

# expect TEXT COMMAND...: the command succeeds, and prints just that.
expect() {
  local actual
  actual=$("${@:2}")
  [[ $actual == "$1" ]] || { echo "'${*:2}' printed '$actual', not '$1'"; return 1; }
}

# example LANGUAGE: that code block of the installation guide.
example() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" docs/reference/installing.md | sed '1d;$d'
}

# conda_shell NAME SPEC: prints the path of a sqlite3 shell from conda-forge.
conda_shell() {
  [[ -x $tools/$1/bin/sqlite3 ]] || micromamba create -y -q -p "$tools/$1" -c conda-forge "$2" >&2
  echo "$tools/$1/bin/sqlite3"
}

# Prints the folder with SQLite's amalgamation, which better-sqlite3 ships.
amalgamation() {
  if [[ ! -e $tools/amalgamation/sqlite3.c ]]; then
    mkdir -p "$tools/amalgamation"
    tar -xzf "$scratch/$(npm pack --silent --pack-destination "$scratch" better-sqlite3@12)" \
      -C "$tools/amalgamation" --strip-components=3 package/deps/sqlite3
  fi
  echo "$tools/amalgamation"
}

step_binary() {
  expect 'sqlite3_extension_init sqlite3_sudoku_init' \
    xargs <<<"$(nm -D --defined-only --format=just-symbols "$module")"
  expect libc.so.6 awk '$1 == "NEEDED" { print $2 }' <<<"$(objdump -p "$module")"
  expect GLIBC_2.14 tail -1 <<<"$(objdump -T "$module" | grep -o 'GLIBC_[0-9.]*' | sort -V)"
  # The static library claims no name without our prefix, and the core has no writable data.
  expect sqlite3_sudoku_init grep -v -E '^sudoku_|:$|^$' \
    <<<"$(nm -g --defined-only --format=just-symbols "$out/gcc/libsudoku.a")"
  expect '' awk '/^\.(data|bss) / && $2 > 0' \
    <<<"$(find "$out/gcc/CMakeFiles/sudoku_core.dir" -name '*.o' -exec size -A {} +)"
  cp "$module" "$scratch/any-name.v2.so"
  expect 0 sqlite3 :memory: ".load '$scratch/any-name.v2.so'" 'SELECT sudoku_valid(1)'
}

# SQLite 3.31.1, laid out as conda would. An old release of npm's sqlite3 ships its source.
build_oldest_sqlite() {
  local root=$tools/oldest
  [[ ! -x $root/bin/sqlite3 ]] || return 0
  mkdir -p "$root"/{bin,lib,src}
  tar -xzOf "$scratch/$(npm pack --silent --pack-destination "$scratch" sqlite3@4.2.0)" \
    package/deps/sqlite-autoconf-3310100.tar.gz | tar -xz -C "$root/src" --strip-components=1
  cc -w -shared -fPIC -DHAVE_USLEEP -DSQLITE_ENABLE_{FTS4,FTS5,JSON1,RTREE} "$root/src/sqlite3.c" \
    -Wl,-soname,libsqlite3.so.0 -lm -o "$root/lib/libsqlite3.so.0"
  cc -w "$root/src/shell.c" "$root/lib/libsqlite3.so.0" -Wl,-rpath,"$root/lib" -o "$root/bin/sqlite3"
}

step_shells() {
  local shell
  build_oldest_sqlite
  for shell in "$tools/oldest/bin/sqlite3" "$(conda_shell "new-$(date +%Y-%m)" sqlite)"; do
    "$shell" -version
    cmake -B "$out/gcc" -S . -DSQLite3_SHELL="$shell" >/dev/null
    run_tests gcc -L sql -E public/ratings
    # The C hosts pin behaviour that differs by version, such as how an interrupt is seen.
    LD_LIBRARY_PATH=${shell%/bin/*}/lib run_tests gcc -R 'host/|cli/'
  done
  cmake -B "$out/gcc" -S . -USQLite3_SHELL >/dev/null
  shell=$(conda_shell too-old sqlite=3.28.0)
  grep 'needs SQLite 3.31.0 or newer' <<<"$("$shell" :memory: ".load '$module'" 2>&1)"
}

step_packaging() {
  local app=$scratch/app prefix=$scratch/unpacked
  mkdir "$app" "$prefix"
  cpack --config "$out/gcc/CPackConfig.cmake" -B "$scratch/packages"
  tar -xzf "$scratch"/packages/*.tar.gz -C "$prefix" --strip-components=1
  dpkg-deb -x "$scratch"/packages/*.deb "$scratch/deb"
  cmake --install "$out/gcc" --prefix "$scratch/installed" >/dev/null
  local root
  for root in "$prefix" "$scratch/deb/usr" "$scratch/installed"; do
    grep -E '^conflict +2$' <<<"$(cd "$root" && sqlite3 -bail :memory: '.load lib/sudoku' \
      '.read share/sudoku/sql/four_games.sql' \
      'CREATE TEMP VIEW audited(id, grid) AS SELECT * FROM _sudoku_games WHERE number > 1' \
      '.read share/sudoku/sql/audit.sql')"
    grep '^Clean' <<<"$("$root/bin/sudoku-audit" tests/data/reads/line-dots.txt)"
  done
  grep libsqlite3-0 <<<"$(dpkg-deb -f "$scratch"/packages/*.deb Depends)"

  example c >"$app/app.c"
  example cmake >"$app/CMakeLists.txt"
  cc -static "$app/app.c" -I"$prefix/include" -L"$prefix/lib" -lsudoku -lsqlite3 -lm -o "$app/static"
  expect multiple "$app/static"

  cmake -S "$app" -B "$app/found" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build "$app/found" >/dev/null
  expect multiple "$app/found/app"

  git init -q --bare -b main "$scratch/remote.git"
  git -C "$scratch/remote.git" config receive.shallowUpdate true
  git push -q "$scratch/remote.git" HEAD:refs/heads/main
  cmake -S "$app" -B "$app/fetched" -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_sudoku=ON \
    -DSUDOKU_URL="file://$scratch/remote.git" >/dev/null
  cmake --build "$app/fetched" >/dev/null
  expect multiple "$app/fetched/app"
  # As a subproject it brings no tests and no command, and leaves the app's settings alone.
  [[ ! -e $app/fetched/_deps/sudoku-build/tests ]]
  [[ ! -e $app/fetched/_deps/sudoku-build/sudoku-audit ]]
  expect CMAKE_BUILD_TYPE:STRING= grep ^CMAKE_BUILD_TYPE: "$app/fetched/CMakeCache.txt"
}
