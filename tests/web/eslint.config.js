import js from "@eslint/js";

const parsesHtml = "/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc)$/";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      // tsc knows the globals, and checks this.
      "no-undef": "off",
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        { selector: `Identifier[name=${parsesHtml}]`, message: "Names and chat must stay text: use ui/dom.js." },
      ],
    },
  },
];
