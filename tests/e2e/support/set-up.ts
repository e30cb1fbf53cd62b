import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { hasDisplay, PRINT_PATH } from '../../../src/cli/find-electron'
import { serve } from '../../../src/cli/serve'

const ADVICE = `Let "npx install-electron" download Electron (without a display it also needs Xvfb),
or name a folder that holds one in ELECTRON_OVERRIDE_DIST_PATH. On Debian: apt-get install chromium xvfb`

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

/** The path of Electron's binary, or undefined where it cannot be had in that time. */
function findElectron({ seconds }: { seconds: number }): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-e', PRINT_PATH], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
    timeout: seconds * 1000,
  })
  const path = status === 0 ? stdout.trim().split('\n').at(-1) : undefined
  return path && existsSync(path) ? path : undefined
}

/** Finds what the app can run in. */
export async function findRuntime(windows = 1) {
  const binary = findElectron({ seconds: 90 })
  const started = binary ? await Promise.all(Array.from({ length: windows }, startDisplay)) : []
  const displays = started.filter((it) => it !== undefined)
  const names = displays.map(({ name }) => name)
  const electron = names.length > 0 || hasDisplay() ? binary : undefined
  const chromium = onPath('chromium', 'chromium-browser', 'google-chrome')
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
  const missing = ['Electron', 'Chromium'].filter((name) => !runtime[name.toLowerCase()])
  if (missing.length > 0)
    console.warn(`The tests that need ${missing.join(' or ')} are skipped.\n${ADVICE}`)
  project.provide('runtime', runtime)
  return stop
}
