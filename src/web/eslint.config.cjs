// Run from the top of the repository, with NODE_PATH at the tools of package.json.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Users' text stays text." },
      ],
    },
  },
  { files: ["src/web/page/*"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/worker/*"], languageOptions: { globals: globals.worker } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ["tests/web/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
