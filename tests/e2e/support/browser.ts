import { MENUS } from '@renderer/state/command'
import { chromium as launcher, type Page } from 'playwright-core'
import { CHROMIUM_FLAGS, type Shell } from './shell'

export const launch = (chromium: string) =>
  launcher.launch({
    executablePath: chromium,
    args: CHROMIUM_FLAGS,
    chromiumSandbox: process.getuid?.() !== 0,
  })

export async function openInChromium({ chromium, url }): Promise<Shell> {
  const browser = await launch(chromium)
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.goto(url)
  return shellOf(page)
}

export function shellOf(page: Page): Shell {
  async function download(path: string, trigger: () => Promise<unknown>) {
    const [file] = await Promise.all([page.waitForEvent('download'), trigger()])
    await file.saveAs(path)
    return file.suggestedFilename()
  }

  return {
    page,
    async menu(id) {
      const holds = (entry: string) => (entry.endsWith('-') ? id.startsWith(entry) : id === entry)
      const name = Object.keys(MENUS).find((menu) => MENUS[menu].flat().some(holds))
      await page.getByRole('menubar').getByRole('menuitem', { name, exact: true }).click()
      await page.locator(`[data-command="${id}"]`).click()
    },
    async openFile(path, trigger) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()])
      await chooser.setFiles(path)
    },
    saveFile: download,
    async answer(name) {
      const message = await page.getByRole('dialog').getByRole('heading').innerText()
      await page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
      return message
    },
    resize: (width, height) => page.setViewportSize({ width, height }),
    quit: () => page.close({ runBeforeUnload: true }),
    isClosed: () => page.isClosed(),
    destroy: () => page.context().browser().close(),
  }
}
