import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A folder may import only from its own layer and those before it. */
const LAYERS = [
  ['engine/text'],
  ['engine/documents'],
  ['engine/evidence', 'engine/state'],
  ['engine/rules', 'engine/heads'],
  ['engine/scoring'],
  ['workflows'],
  ['host'],
  ['lsp', 'cli', 'mcp', 'library', 'hook'],
];
const FRONT_ENDS = LAYERS.at(-1);
const EDITOR = { regex: '^vscode$', message: 'Only the client imports vscode.' };
const IMPURE = {
  regex: '^(node:(?!crypto$)|vscode-)',
  message: 'The engine and workflows are pure: take I/O as an argument.',
};

function importRules(folder, layer) {
  const isFrontEnd = FRONT_ENDS.includes(folder);
  const banned = isFrontEnd ? FRONT_ENDS.filter((other) => other !== folder) : LAYERS.slice(layer + 1).flat();
  const names = banned.map((path) => path.split('/').at(-1)).join('|');
  const order = { regex: `^(\\.\\./)+(engine/)?(${names})/`, message: 'Imports run one way: see the architecture.' };
  const patterns = [order, EDITOR, ...(isFrontEnd || folder === 'host' ? [] : [IMPURE])];
  return { files: [`server/src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const IN_TEXT = 'Words and patterns belong in engine/text and its language data.';
const HAN = '/[\\u4e00-\\u9fff]/';

export default defineConfig(
  { ignores: ['dist', '.vscode-test', 'examples', 'test/fixtures'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { 'no-undef': 'off' } },
  {
    files: ['{client,server,shared}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  LAYERS.flatMap((folders, layer) => folders.map((folder) => importRules(folder, layer))),
  {
    files: ['client/**', 'shared/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['**/server/**'] }] },
  },
  {
    files: ['server/src/engine/{rules,scoring}/**', 'server/src/workflows/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Literal[regex], NewExpression[callee.name="RegExp"]', message: IN_TEXT },
        { selector: `Literal[value=${HAN}]:not(Property[key.name="zh"] > Literal)`, message: IN_TEXT },
        { selector: `TemplateElement[value.raw=${HAN}]`, message: IN_TEXT },
      ],
    },
  },
);
