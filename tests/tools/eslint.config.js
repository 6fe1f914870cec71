// Run from the repository's root: `eslint -c tests/tools/eslint.config.js crates benches tests/tools`.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error" } },
  { files: ["tests/**", "benches/**", "**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // A sheet's script: its files are joined into one scope, in which tsc checks the names.
    files: ["crates/documents/src/form/**", "crates/render/src/pdf/**", "crates/documents/src/web/**"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }] },
  },
];
