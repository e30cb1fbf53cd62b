// Starts the app, for `s47 open` and `npm start`: in Electron where that can be had, else in a browser.
import { spawn } from 'node:child_process'
import { dirname, join, resolve } from 'node:path'
import openAddress from 'open'
import { downloadElectron, hasDisplay, rootFlags } from './find-electron'
import { EXIT, print, tell } from './output'
import { serve } from './serve'

/** The checkout or the installed package. The built command lies in its `out/cli`. */
export const PACKAGE_FOLDER = join(import.meta.dirname, '../..')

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
  const electron = inBrowser ? undefined : await usableElectron()
  if (!electron) return startInBrowser(path)
  const ending = await (developing
    ? develop(electron)
    : run(electron, [PACKAGE_FOLDER, ...rootFlags(), ...flags, ...(path ? [path] : [])]))
  if (ending === 'no sandbox') {
    tell(sandboxAdvice(electron))
    return startInBrowser(path)
  }
  if (ending === 'closed') return EXIT.done
  tell('Electron failed. To use your browser instead, run `s47 open --web` or `npm run web`.')
  return EXIT.unusable
}

async function usableElectron(): Promise<string | undefined> {
  const without = (reason: string) =>
    void tell(`${reason}, so the editor runs in your browser instead.`)
  if (!hasDisplay()) return without('There is no display for Electron')
  tell('Starting.')
  const found = await downloadElectron()
  if ('path' in found) return found.path
  without(`Electron could not be downloaded (${found.failure})`)
  tell('The next start tries again. If your network needs a proxy, set HTTPS_PROXY to its address.')
  return undefined
}

function develop(electron: string): Promise<Ending> {
  const electronVite = join(PACKAGE_FOLDER, 'node_modules/electron-vite/bin/electron-vite.js')
  const sandbox = rootFlags().length > 0 ? ['--noSandbox'] : []
  return run(process.execPath, [electronVite, 'dev', ...sandbox], { ELECTRON_EXEC_PATH: electron })
}

function sandboxAdvice(electron: string): string {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`
  return `
This system does not let Electron set up its sandbox, so the editor runs in your browser instead.
That is usual on Ubuntu 24.04 and later. For a window of its own, run this once and start again:

  sudo chown root ${helper} && sudo chmod 4755 ${helper}
`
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

type Ending = 'closed' | 'failed' | 'no sandbox'

/** What Chromium says as it aborts, where it may not make a sandbox. */
const NO_SANDBOX =
  /SUID sandbox helper|No usable sandbox|Failed to move to new namespace|FATAL:\S*credentials\.cc/

async function run(command: string, args: string[], env?: NodeJS.ProcessEnv): Promise<Ending> {
  // An editor's terminal may set this, which would make Electron act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env
  const child = spawn(command, args, {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: { ...inherited, ...env },
  })
  let lastWords = ''
  child.stderr.on('data', (text) => {
    process.stderr.write(text)
    lastWords = (lastWords + text).slice(-20_000)
  })
  const stop = (signal: NodeJS.Signals) => child.kill(signal)
  process.on('SIGINT', stop).on('SIGTERM', stop)
  const endedWell = await new Promise<boolean>((settle) => {
    child.on('error', () => settle(false))
    child.on('close', (code) => settle(code === 0 || child.killed))
    // A program that the editor started, such as a file manager, may hold the pipe open.
    child.on('exit', () => setTimeout(() => child.stderr.destroy(), 500).unref())
  })
  // Ctrl+C must be able to stop the server that may follow.
  process.off('SIGINT', stop).off('SIGTERM', stop)
  if (NO_SANDBOX.test(lastWords) && !child.killed) return 'no sandbox'
  return endedWell ? 'closed' : 'failed'
}
