import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export const PRINT_PATH = "console.log('\\n' + require('electron'))"

/**
 * The path of Electron's binary, or undefined where it cannot be had in that time.
 * This is for runs that nobody is watching: `downloadElectron` says what it is doing.
 */
export function findElectron({ seconds }: { seconds: number }): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-e', PRINT_PATH], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
    timeout: seconds * 1000,
  })
  const path = status === 0 ? stdout.trim().split('\n').at(-1) : undefined
  return path && existsSync(path) ? path : undefined
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Chromium will not start as root with its own sandbox on. */
export const rootFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])
