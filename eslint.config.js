import js from '@eslint/js'
import vitest from '@vitest/eslint-plugin'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import typescript from 'typescript-eslint'

const node = `^(node:.*|${builtinModules.join('|')})$`
const electron = '^electron($|/)'
const interfaceLibraries = '^(vue|pinia|konva|reka-ui|@vueuse|@lucide)($|/)'

/** The packages that a part may not use. `.dependency-cruiser.js` has the order of our own folders. */
const boundary = (files, message, ...banned) => ({
  files,
  rules: {
    'no-restricted-imports': ['error', { patterns: banned.map((regex) => ({ regex, message })) }],
  },
})

/** Module variables that are there to be changed. */
const MUTABLE = [
  '[kind=let]',
  ' > * > NewExpression.init[callee.name=/Map$|Set$/][arguments.length=0]',
  ' > * > CallExpression.init[callee.name=/^(ref|shallowRef|reactive|shallowReactive)$/]',
]

const nodeGlobals = ['process', 'Buffer', 'require', '__dirname', 'global']
const domGlobals = ['window', 'document', 'navigator', 'localStorage', 'fetch', 'Image']

export default defineConfig(
  { ignores: ['out/', 'dist/', 'electron.vite.config.*.mjs'] },
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  boundary(
    ['src/shared/**'],
    'shared is plain TypeScript: no Node, Electron or interface code.',
    node,
    electron,
    interfaceLibraries,
  ),
  boundary(
    ['src/renderer/**'],
    'The renderer reaches files only through its Host.',
    node,
    electron,
  ),
  boundary(['src/main/**'], 'The main process has no interface code.', interfaceLibraries),
  boundary(
    ['src/main/files/**', 'src/cli/**'],
    'The command line runs on Node alone.',
    electron,
    interfaceLibraries,
  ),
  {
    files: ['src/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...MUTABLE.map((it) => ({
          selector: `:matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration${it}`,
          message: 'State belongs in a store or an object, and a cache in `memoize`.',
        })),
      ],
    },
  },
  {
    files: ['src/shared/**'],
    rules: { 'no-restricted-globals': ['error', ...nodeGlobals, ...domGlobals] },
  },
  { files: ['src/renderer/**'], rules: { 'no-restricted-globals': ['error', ...nodeGlobals] } },
  {
    files: ['tests/**/*.ts'],
    plugins: { vitest },
    rules: {
      'vitest/expect-expect': ['error', { assertFunctionNames: ['expect', 'expect*'] }],
      'vitest/no-conditional-expect': 'error',
      'vitest/no-focused-tests': 'error',
    },
  },
)
