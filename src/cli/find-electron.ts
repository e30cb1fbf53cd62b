import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const FETCH = "console.log('\\n' + require('electron'))"

/**
 * The path of Electron's binary, or undefined where it cannot be had.
 * The package downloads it when first asked, so that happens in a quiet child with a time limit.
 */
export function findElectron({ seconds }: { seconds: number }): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-e', FETCH], {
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
