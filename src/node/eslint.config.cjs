// For src/node and tests/node. CommonJS, so that NODE_PATH can say where CI keeps its tools.
const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { globals: { __dirname: false, console: false, process: false, URL: false } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
