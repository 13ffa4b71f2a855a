import robloxTs from "eslint-plugin-roblox-ts";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const TESTEZ_GLOBALS = [
	...["describe", "it"].flatMap((name) => [name, `${name}FOCUS`, `${name}SKIP`]),
	...["itFIXME", "expect", "beforeAll", "beforeEach", "afterAll", "afterEach", "FOCUS", "SKIP", "FIXME"],
];

const restrictGlobals = (names, message) => ["error", ...names.map((name) => ({ name, message }))];

export default defineConfig(
	globalIgnores(["out", "build", "include"]),
	{
		files: ["**/*.{ts,tsx}"],
		extends: [tseslint.configs.recommendedTypeChecked],
		languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
		linterOptions: { reportUnusedDisableDirectives: "error" },
		rules: {
			"max-lines": ["error", { max: 250, skipBlankLines: true, skipComments: true }],
			"no-warning-comments": "error",
			"@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
			"@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_" }],
		},
	},
	{
		files: ["{src,test,world}/**/*.{ts,tsx}"],
		extends: [robloxTs.configs.recommended],
		rules: {
			// These describe JavaScript. Luau throws any value, prints any value, and has a require of its own.
			"@typescript-eslint/only-throw-error": "off",
			"@typescript-eslint/no-base-to-string": "off",
			"@typescript-eslint/restrict-template-expressions": "off",
			"@typescript-eslint/no-require-imports": "off",
			// The compiler itself refuses a method that is not called.
			"@typescript-eslint/unbound-method": "off",
		},
	},
	{
		// These stand in for Roblox's methods or call them, and those take and return several values.
		files: ["test/engine/**/*.ts", "**/cloudStores.ts", "**/townCodes.ts"],
		rules: { "roblox-ts/no-user-defined-lua-tuple": "off" },
	},
	{
		files: ["{src,world}/**/*.{ts,tsx}"],
		rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
	},
	{
		files: ["src/**/*.{ts,tsx}"],
		rules: {
			"no-restricted-properties": ["error", { object: "os", property: "time", message: "Use shared/Clock." }],
		},
	},
	{
		files: ["{src,test,world}/**/*.{ts,tsx}"],
		ignores: ["**/*.spec.{ts,tsx}"],
		rules: { "no-restricted-globals": restrictGlobals(TESTEZ_GLOBALS, "TestEZ defines it in spec files only.") },
	},
	{
		files: ["**/*.spec.{ts,tsx}"],
		rules: {
			"no-restricted-globals": restrictGlobals(
				TESTEZ_GLOBALS.filter((name) => /FOCUS|SKIP|FIXME/.test(name)),
				"It keeps tests from running.",
			),
		},
	},
);
