import { spawn } from 'node:child_process'
import { expect, onTestFinished } from 'vitest'

/** Runs a script that serves the app, by default with no display, until the test ends. */
export async function serving(args: string[], { env = {}, cwd = '.' } = {}) {
  const { DISPLAY, WAYLAND_DISPLAY, ...inherited } = process.env
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...inherited, BROWSER: 'none', ...env },
  })
  onTestFinished(() => void child.kill())
  const said = { out: '', err: '' }
  child.stdout.on('data', (text) => (said.out += text))
  child.stderr.on('data', (text) => (said.err += text))
  await expect
    .poll(() => said, { timeout: 50_000 })
    .toMatchObject({ out: expect.stringMatching(/http:\/\/127\.0\.0\.1:\d+\S* /) })
  return { url: /http:\S+/.exec(said.out)[0], said }
}
