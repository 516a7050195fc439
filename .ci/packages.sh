# Steps that build the Python and npm packages, install them outside the checkout, and use them.
# Sourced by .ci/run, after hosts.sh. They test the last commit, since a git URL gives no more.

conda=$tools/python-and-node # Python with the plug-ins' hosts, and a Node.js that has node:sqlite
npm_tools=$tools/npm/node_modules
clone=$scratch/clone

# Each way to install compiles the extension anew. With ccache only the first takes time.
package_environment() {
  [[ -d $clone ]] || git -c advice.detachedHead=false clone -q . "$clone"
  mkdir -p "$scratch/tmp"
  export TMPDIR=$scratch/tmp CCACHE_BASEDIR=$scratch CCACHE_DIR=$tools/ccache CCACHE_MAXSIZE=200M
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_GENERATOR=Ninja
}

step_package_tools() {
  local download=
  if [[ ! -x $conda/bin/datasette ]]; then
    micromamba create -y -q -p "$conda" -c conda-forge 'datasette<1' sqlite-utils pandas apsw \
      ruff mypy pip python-build 'nodejs>=22.13' &
    download=$!
  fi
  # Unoptimised, better-sqlite3 compiles in a fraction of the time.
  [[ -d $npm_tools/better-sqlite3 ]] ||
    CFLAGS=-O0 CXXFLAGS=-O0 JOBS=max npm_config_build_from_source=true \
      npm install --silent --prefix "$tools/npm" better-sqlite3@12 eslint@10 @eslint/js@10 \
      typescript@7 @types/node@22 @types/better-sqlite3@7
  [[ -d $tools/npm12 ]] || npm install --silent --prefix "$tools/npm12" npm@12
  [[ -z $download ]] || wait "$download"
}

step_package_lint() {
  "$conda/bin/ruff" check -q --no-cache src/python tests/python
  "$conda/bin/ruff" format -q --no-cache --diff src/python tests/python
  "$conda/bin/mypy" --cache-dir "$tools/mypy"
  NODE_PATH=$npm_tools "$npm_tools/.bin/eslint" -c src/node/eslint.config.cjs src/node tests/node
  "$npm_tools/.bin/tsc" -p src/node --typeRoots "$npm_tools/@types"
}

# pip_install VENV WHAT: in place of what was there.
pip_install() {
  "$1/bin/python" -m pip install -q --no-index --no-cache-dir --force-reinstall "$2"
}

# python_tests VENV MODULE...
python_tests() {
  PYTHONPATH=$clone/tests/python PYTHONDONTWRITEBYTECODE=1 "$1/bin/python" -m unittest -qb "${@:2}"
}

step_python() (
  package_environment
  unset PYTHONDONTWRITEBYTECODE PYTHONPYCACHEPREFIX # which would hide litter
  mkdir "$scratch/python"
  cd "$scratch/python"
  /usr/bin/python3 -m venv bare
  bare/bin/pip wheel -q --no-index "$clone"
  "$conda/bin/python" -m build --sdist --no-isolation --outdir . "$clone"
  python_tests bare test_archives

  local package
  for package in ./*.whl ./*.tar.gz "git+file://$clone"; do
    pip_install bare "$package"
    python_tests bare test_load
  done

  # From the clone itself, as on a machine with SQLite's headers but no library.
  CMAKE_ARGS=-DSQLite3_LIBRARY=OFF pip_install bare "$clone"
  python_tests bare test_load.Loaded
  grep 'headers but not its library' <<<"$(bare/bin/sudoku-audit 2>&1)"
  expect '' git -C "$clone" status --short --ignored

  "$conda/bin/python" -m venv --without-pip --system-site-packages hosts
  pip_install hosts ./*.whl
  python_tests hosts test_load test_hosts

  local shell
  build_oldest_sqlite
  for shell in sqlite3 "$tools/oldest/bin/sqlite3" "$(conda_shell "new-$(date +%Y-%m)" sqlite)"; do
    SQLITE_SHELL=$shell python_tests hosts test_upgrade
  done

  # The python3 on PATH may be one that cannot load extensions, such as pyenv's.
  python3 -m venv --without-pip other
  "$conda/bin/pip" --python other/bin/python install -q --no-index ./*.whl
  python_tests other test_load
)

# node_app NAME INSTALL...: an app with the package that this command installs, tested with both
# drivers and with its types.
node_app() (
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  "${@:2}" --silent --prefix . --cache "$scratch/npm-cache"
  ln -s "$npm_tools"/{better-sqlite3,@types} node_modules
  cp "$clone/tests/node/package.test.mjs" .
  export SUDOKU_SOURCE=$clone
  SUDOKU_DRIVER=better-sqlite3 node --test-reporter=dot package.test.mjs
  SUDOKU_DRIVER=node:sqlite "$conda/bin/node" --test-reporter=dot package.test.mjs

  cp "$clone/tests/node/types.ts" types.mts
  cp "$clone/tests/node/types.ts" types.cts
  "$npm_tools/.bin/tsc" --noEmit --strict --module nodenext --types node types.mts types.cts
)

step_node() (
  package_environment
  tarball=$(cd "$clone" && npm pack --silent --pack-destination "$scratch" 2>"$scratch/pack.log") ||
    { cat "$scratch/pack.log"; exit 1; }
  rm -r "$clone/build-node"
  node_app from-tarball npm install "$scratch/$tarball"

  # The manual's own command, with the npm on PATH and with npm 12.
  read -ra install < <(grep -o -m1 'npm install [^`]*git+file://' docs/reference/node.md)
  install[-1]+=$clone
  node_app from-git "${install[@]}"
  node_app from-git-12 env PATH="$tools/npm12/node_modules/.bin:$conda/bin:$PATH" "${install[@]}"
)
