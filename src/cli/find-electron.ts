import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { tell } from './output'

export const PRINT_PATH = "console.log('\\n' + require('electron'))"

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Chromium will not start as root with its own sandbox on. */
export const rootFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])

const REMINDER_SECONDS = 15

/**
 * The path of Electron's binary, which its package downloads when first asked, or why there is none.
 * A slow line gets all the time that it needs. Node gives up by itself on one that has gone quiet.
 */
export async function downloadElectron(): Promise<{ path: string } | { failure: string }> {
  const child = spawn(process.execPath, ['-e', PRINT_PATH], {
    cwd: import.meta.dirname,
    // The package says only "fetch failed". Node's own log has the cause.
    env: { ...process.env, ...proxySettings(process.env), NODE_DEBUG: 'fetch' },
  })
  const said = { out: '', err: '' }
  child.stdout.on('data', (text) => {
    said.out += text
    if (/^Downloading/.test(text)) tell(DOWNLOADING)
  })
  child.stderr.on('data', (text) => (said.err += text))
  let seconds = 0
  const remind = () => tell(`Still downloading, after ${(seconds += REMINDER_SECONDS)} seconds.`)
  const reminders = setInterval(remind, REMINDER_SECONDS * 1000)
  const [status] = await once(child, 'close').finally(() => clearInterval(reminders))
  if (status !== 0) return { failure: causeIn(said.err) }
  const path = said.out.trim().split('\n').at(-1)!
  return existsSync(path) ? { path } : { failure: `there is no ${path}` }
}

const DOWNLOADING = `Downloading Electron, which is needed only once and may take some minutes.
To use your browser instead, press Ctrl+C and run \`s47 open --web\` or \`npm run web\`.`

/** The package takes no notice of a proxy, the system's or npm's, unless it is told to. */
function proxySettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY)
    return { ELECTRON_GET_USE_PROXY: 'true' }
  const proxy = env.npm_config_https_proxy || env.npm_config_proxy
  return proxy ? { ELECTRON_GET_USE_PROXY: 'true', HTTPS_PROXY: proxy, HTTP_PROXY: proxy } : {}
}

/** The first error is the cause of those that follow it. */
function causeIn(log: string): string {
  const cause = /(?: errored - |^\w*Error(?: \[\w+\])?: )(.+)/m.exec(log)?.[1]
  return (cause ?? (log.trim().split('\n')[0] || 'the download was stopped')).replace(/\.?\s*$/, '')
}
