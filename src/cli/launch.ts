// Starts the app, for `s47 open` and `npm start`: in Electron where that can be had, else in a browser.
import { spawn } from 'node:child_process'
import { join, resolve } from 'node:path'
import openAddress from 'open'
import { findElectron, hasDisplay, rootFlags } from './find-electron'
import { EXIT, print, tell } from './output'
import { PACKAGE_FOLDER } from './package-folder'
import { serve } from './serve'

/** A browser keeps preferences and unsaved work by port, so the same one is tried first each time. */
const PORT = 4747

export interface Launch {
  file?: string
  inBrowser?: boolean
  /** For Electron and Chromium. */
  flags?: string[]
  /** Runs the source and reloads on change. It needs a checkout. */
  developing?: boolean
}

/** Gives the exit code once the window has closed, or once the browser is being served. */
export async function launch({ file, inBrowser, flags = [], developing }: Launch): Promise<number> {
  // An absolute path cannot be taken for a flag, and means the same to an app that is already running.
  const path = file === undefined ? undefined : resolve(file)
  const electron = inBrowser ? undefined : usableElectron()
  if (!electron) return startInBrowser(path)
  if (!developing) {
    return run(electron, [PACKAGE_FOLDER, ...rootFlags(), ...flags, ...(path ? [path] : [])])
  }
  const electronVite = join(PACKAGE_FOLDER, 'node_modules/electron-vite/bin/electron-vite.js')
  const sandbox = rootFlags().length > 0 ? ['--noSandbox'] : []
  return run(process.execPath, [electronVite, 'dev', ...sandbox], { ELECTRON_EXEC_PATH: electron })
}

function usableElectron(): string | undefined {
  const without = (reason: string) =>
    void tell(`${reason}, so the editor runs in your browser instead.`)
  if (!hasDisplay()) return without('There is no display for Electron')
  tell('Starting. The first time, this downloads Electron.')
  return findElectron({ seconds: 180 }) ?? without('Electron could not be downloaded')
}

async function startInBrowser(file?: string): Promise<number> {
  const { url } = await serve(join(PACKAGE_FOLDER, 'out/renderer'), PORT, file)
  print(`The editor is at ${url} (press Ctrl+C to stop).\n`)
  if (hasDisplay() && process.env.BROWSER !== 'none') {
    const askToOpen = () => tell('Open that address in your browser.')
    await openAddress(url).then((opener) => opener.on('error', askToOpen), askToOpen)
  }
  return EXIT.done
}

async function run(command: string, args: string[], env?: NodeJS.ProcessEnv): Promise<number> {
  // An editor's terminal may set this, which would make Electron act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env
  const child = spawn(command, args, { stdio: 'inherit', env: { ...inherited, ...env } })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const endedWell = await new Promise<boolean>((settle) => {
    child.on('error', () => settle(false))
    child.on('exit', (code) => settle(code === 0 || child.killed))
  })
  if (endedWell) return EXIT.done
  tell('Electron failed. To use your browser instead, run `s47 open --web` or `npm run web`.')
  return EXIT.unusable
}
