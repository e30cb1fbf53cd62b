// Starts the app: in Electron where that can be had, and otherwise in a browser.
import { spawn, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { findElectron, hasDisplay, rootFlags } from './find-electron.js'
import { serve } from './serve.js'

const root = join(import.meta.dirname, '..')
const electronVite = join(root, 'node_modules/electron-vite/bin/electron-vite.js')
const flags = process.argv.slice(2)

function build() {
  const args = [electronVite, 'build', '--logLevel', 'warn']
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

function run(command, args, env) {
  // An editor's terminal may set this, which would make Electron act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', env: { ...inherited, ...env } })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
  return new Promise((resolve) => {
    child.on('error', () => resolve(1))
    child.on('exit', (code) => resolve(code ?? 1))
  })
}

async function startInBrowser(reason) {
  if (reason) console.log(`${reason}, so the editor runs in your browser instead.`)
  const { url } = await serve({ port: 4747, open: hasDisplay() })
  console.log(`The editor is at ${url} (press Ctrl+C to stop).`)
}

const wantsBrowser = flags.includes('--web')
if (!wantsBrowser) console.log('Starting. The first time, this downloads Electron.')
const electron = wantsBrowser ? undefined : findElectron({ seconds: 180 })

if (electron && hasDisplay() && flags.includes('--dev')) {
  const sandbox = rootFlags().length > 0 ? ['--noSandbox'] : []
  process.exitCode = await run(process.execPath, [electronVite, 'dev', ...sandbox], {
    ELECTRON_EXEC_PATH: electron,
  })
} else {
  build()
  if (wantsBrowser) await startInBrowser()
  else if (!electron) await startInBrowser('Electron could not be downloaded')
  else if (!hasDisplay()) await startInBrowser('There is no display for Electron')
  else process.exitCode = await run(electron, [root, ...rootFlags(), ...flags])
}
