import vue from '@vitejs/plugin-vue'
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import type { Plugin } from 'vite'
import { defineConfig } from 'vitest/config'
import { alias } from './scripts/aliases.ts'
import { playtesterTemplate } from './scripts/playtester-template.ts'

const UNIT = { include: ['tests/**/*.test.ts'], exclude: ['tests/{e2e,editor}/**'] }
/** A file that replaces modules, or parts of them, needs a process of its own. */
const WITH_MOCKS = globSync(UNIT.include, { ignore: UNIT.exclude }).filter((file) =>
  /vi\.(mock|doMock|spyOn)\(/.test(readFileSync(file, 'utf8')),
)

/** Makes `import Worker from './x.worker?worker'` give one that runs on the test's own thread. */
const workersInThread: Plugin = {
  name: 'workers-in-thread',
  enforce: 'pre',
  transform: {
    filter: { id: /\.worker\.ts$/ },
    handler: (code) =>
      `import { workerOffering } from ${JSON.stringify(resolve('tests/driver/workers.ts'))};` +
      code.replace(/^expose\(/m, 'export default workerOffering('),
  },
}

export default defineConfig({
  resolve: { alias },
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    setupFiles: 'tests/seed.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: UNIT.include,
          exclude: [...UNIT.exclude, ...WITH_MOCKS],
          // Loading the rulesets afresh for each file would take a quarter of the time.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocked', include: WITH_MOCKS } },
      {
        extends: true,
        plugins: [vue(), workersInThread, playtesterTemplate()],
        resolve: {
          alias: [
            { find: 'electron', replacement: resolve('tests/driver/electron.ts') },
            { find: /\?worker$/, replacement: '' },
          ],
        },
        test: {
          name: 'editor',
          include: ['tests/editor/**/*.test.ts'],
          environment: 'happy-dom',
          setupFiles: 'tests/driver/short-cuts.ts',
          // Vue is quicker so, and is then the same as in the product.
          env: { NODE_ENV: 'production' },
          expect: { poll: { timeout: 40_000 } },
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/support/set-up.ts',
          hookTimeout: 60_000,
          isolate: false,
          expect: { poll: { timeout: 20_000 } },
          // Without Xvfb they share one display, and would take the focus from each other.
          maxWorkers: existsSync('/usr/bin/Xvfb') ? 2 : 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
