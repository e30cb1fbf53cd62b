import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { findElectron, hasDisplay } from '../../../src/cli/find-electron'
import { serve } from '../../../src/cli/serve'

const ADVICE = `The end-to-end tests need Electron or Chromium, and neither can be used here.
Either let "npx install-electron" download Electron (without a display it also needs Xvfb),
or put Chromium on the PATH. On Debian: apt-get install chromium xvfb`

const onPath = (...names: string[]) =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
    )
    .find((path) => existsSync(path))

/** A display of the tests' own, so that their windows and keys stay off the real one. */
async function startDisplay() {
  const program = process.platform === 'linux' && onPath('Xvfb')
  if (!program) return undefined
  const server = spawn(
    program,
    ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  const [number] = await once(server.stdout, 'data')
  return { name: `:${String(number).trim()}`, stop: () => server.kill() }
}

/** Finds what the app can run in. S47_TEST_IN=chromium passes over Electron. */
export async function findRuntime(windows = 1) {
  const binary = process.env.S47_TEST_IN === 'chromium' ? undefined : findElectron({ seconds: 90 })
  const started = binary ? await Promise.all(Array.from({ length: windows }, startDisplay)) : []
  const displays = started.filter((it) => it !== undefined)
  const names = displays.map(({ name }) => name)
  const electron = names.length > 0 || hasDisplay() ? binary : undefined
  const chromium = onPath('chromium', 'chromium-browser', 'google-chrome')
  if (!electron && !chromium) throw new Error(ADVICE)
  const server = await serve('out/renderer', 0)
  return {
    runtime: { electron, chromium, display: names[0], displays: names, url: server.url },
    async stop() {
      for (const display of displays) display.stop()
      server.close()
    },
  }
}

export default async function setUp(project) {
  const { runtime, stop } = await findRuntime(project.config.maxWorkers)
  console.log(`End-to-end tests run in ${runtime.electron ? 'Electron' : 'Chromium'}.`)
  project.provide('runtime', runtime)
  return stop
}
