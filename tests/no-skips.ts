import type { Reporter, TestModule } from 'vitest/node'

/** Fails a run in which any test was skipped. CI uses it, since every test can run there. */
export default class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap(({ children }) => [...children.allTests('skipped')])
    if (skipped.length === 0) return
    console.error('Every test must run here, but these were skipped:')
    for (const test of skipped) {
      const line = [test.module.relativeModuleId, test.fullName, test.result().note]
      console.error(`  ${line.filter(Boolean).join(': ')}`)
    }
    process.exitCode = 1
  }
}
