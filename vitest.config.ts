import { existsSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { alias } from './scripts/aliases.ts'

const unit = { testTimeout: 60_000, maxWorkers: '100%' }
/** These replace modules and globals, so each file needs a process of its own. */
const WITH_MOCKS = ['tests/{main,renderer}/**/*.test.ts']

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      {
        extends: true,
        test: {
          ...unit,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', ...WITH_MOCKS],
          // Loading the rulesets afresh for each file would take a quarter of the time.
          isolate: false,
        },
      },
      { extends: true, test: { ...unit, name: 'mocked', include: WITH_MOCKS } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/support/set-up.ts',
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
          // Without Xvfb they share one display, and would take the focus from each other.
          maxWorkers: existsSync('/usr/bin/Xvfb') ? 2 : 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
