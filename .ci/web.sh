# Steps for the browser edition. Sourced by .ci/run, after hosts.sh. The tests compare the page with
# what step_gcc built.

web_modules=$tools/web/node_modules

step_web_tools() {
  install_packages chromium firefox-esr webkit2gtk-driver xvfb xauth
  [[ -x $tools/gecko/bin/geckodriver ]] || micromamba create -y -q -p "$tools/gecko" -c conda-forge geckodriver
  [[ -x $tools/zig/bin/zig ]] || micromamba create -y -q -p "$tools/zig" -c conda-forge zig
  if ! cmp -s src/web/package.json "$tools/web/installed.json"; then
    install -D -m 644 src/web/package.json "$tools/web/package.json"
    npm install --silent --no-audit --prefix "$tools/web"
    cp src/web/package.json "$tools/web/installed.json"
  fi
}

step_web_build() {
  local -x PATH=$PATH:$tools/zig/bin ZIG_GLOBAL_CACHE_DIR=$tools/zig-cache SUDOKU_SQLITE_SOURCE
  SUDOKU_SQLITE_SOURCE=$(amalgamation)
  cmake --preset web -DSUDOKU_STRICT=ON --log-level=WARNING
  cmake --workflow --preset web | grep -v Building
}

step_web_lint() {
  NODE_PATH=$web_modules "$web_modules/.bin/eslint" --max-warnings 0 -c src/web/eslint.config.cjs \
    src/web tests/web
  "$web_modules/.bin/tsc" -p src/web/tsconfig.json
  "$web_modules/.bin/tsc" -p src/web/tsconfig.worker.json
}

step_web_tests() {
  NODE_PATH=$web_modules SUDOKU_NATIVE=$out/gcc SUDOKU_PUBLIC_DATA=$public_data PATH=$PATH:$tools/gecko/bin \
    xvfb-run -a node --test --test-concurrency=2 --test-reporter=spec tests/web/*.test.mjs
}
