import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, onTestFinished, TestRunner } from 'vitest'
import { temporaryFolder } from '../../support/folder'
import { bytesOf } from '../../support/level'
import { openInChromium } from './browser'
import { openInElectron } from './desktop'
import { designerInWindow } from './window'

const found = inject('runtime')
/** Windows on one display would take the focus from each other, so each worker has its own. */
export const runtime = { ...found, display: found.displays[Number(process.env.VITEST_POOL_ID) - 1] }

/** Skips the running test if that program cannot be used here. */
export function needs(program: 'Electron' | 'Chromium') {
  TestRunner.getCurrentTest().context.skip(!runtime[program.toLowerCase()], `It needs ${program}.`)
}

/** Starts the app for one test, which fails if the page reports any error. */
export async function startApp({ folder = temporaryFolder(), inBrowser = false, words = [] } = {}) {
  needs(inBrowser ? 'Chromium' : 'Electron')
  const shell = await (inBrowser ? openInChromium(runtime) : openInElectron(runtime, folder, words))
  const errors: string[] = []
  shell.page.setDefaultTimeout(20_000)
  shell.page.on('pageerror', ({ message }) => errors.push(message))
  shell.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  onTestFinished(async () => {
    await shell.destroy()
    expect(errors).toEqual([])
  })
  // With a file to open, there is no start screen to wait for.
  if (words.length === 0) await shell.page.getByRole('heading', { name: 'Examples' }).waitFor()
  const designer = designerInWindow(shell, folder)

  /** Writes a file, and opens it through the menu. */
  async function open(content: unknown, name = 'level.s47.json') {
    writeFileSync(join(folder, name), bytesOf(content))
    await shell.openFile(join(folder, name), () => shell.menu('open'))
    return join(folder, name)
  }

  async function openLevel(content: unknown) {
    const path = join(folder, 'level.s47.json')
    writeFileSync(path, bytesOf(content))
    await designer.openLevelFile(path)
    return path
  }

  return { ...designer, folder, errors, open, openLevel }
}
