import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openInChromium } from './browser'
import { openInElectron } from './desktop'
import { findRuntime } from './set-up'
import { designerInWindow } from './window'

/** Drives the built app from a script, as the end-to-end tests do. */
export async function withApp<Result>(
  work: (app: ReturnType<typeof designerInWindow>, folder: string, runtime) => Promise<Result>,
) {
  const { runtime, stop } = await findRuntime()
  if (!runtime.electron && !runtime.chromium) throw new Error('This needs Electron or Chromium.')
  const folder = mkdtempSync(join(tmpdir(), 's47-'))
  const shell = await (runtime.electron ? openInElectron(runtime, folder) : openInChromium(runtime))
  try {
    await shell.page.getByRole('heading', { name: 'Examples' }).waitFor()
    return await work(designerInWindow(shell, folder), folder, runtime)
  } finally {
    await shell.destroy()
    await stop()
    rmSync(folder, { recursive: true, force: true })
  }
}
