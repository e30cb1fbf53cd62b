import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openInChromium } from './browser'
import { designerAt } from './designer'
import { openInElectron } from './desktop'
import { findRuntime } from './set-up'

/** Drives the built app from a script, as the end-to-end tests do. */
export async function withApp(
  work: (app: ReturnType<typeof designerAt>, folder: string) => Promise<void>,
) {
  const { runtime, stop } = await findRuntime()
  const folder = mkdtempSync(join(tmpdir(), 's47-'))
  const shell = await (runtime.electron ? openInElectron(runtime, folder) : openInChromium(runtime))
  try {
    await shell.page.getByRole('heading', { name: 'Examples' }).waitFor()
    await work(designerAt(shell), folder)
  } finally {
    await shell.destroy()
    await stop()
    rmSync(folder, { recursive: true, force: true })
  }
}
