import { imageMeta } from 'image-meta'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { pdfPageSizes, pdfText } from '../support/pdf'
import { startApp } from './support/app'

const CARGO_BAY = resolve('tests/fixtures/levels/cargo-bay.s47.json')

const pagesIn = (app) => app.page.getByRole('group', { name: 'Pages' }).getByRole('img')

async function exported(app, button: string, name: string) {
  const path = join(app.folder, name)
  await app.saveFile(path, () => app.button(button).click())
  await expect.poll(() => existsSync(path)).toBe(true)
  return readFileSync(path)
}

it('exports the pages that it shows, with the options chosen', async () => {
  const app = await startApp()
  await app.openLevelFile(CARGO_BAY)
  await app.mode('Print')
  await expect.poll(() => pagesIn(app).count()).toBe(1)
  await app.button('Book').click()
  await app.field('Paper').selectOption('Letter')
  await app.field('Orientation').selectOption('Upright')
  await app.field('Rules reference').check()
  await expect.poll(() => pagesIn(app).count()).toBe(3)
  const pdf = await exported(app, 'Export PDF…', 'book.pdf')
  expect(pdfPageSizes(pdf)).toEqual(Array(3).fill([215.9, 279.4]))

  await app.button('Map only').click()
  await app.field('Resolution of a PNG').selectOption('72 dots an inch')
  const [[width]] = pdfPageSizes(await exported(app, 'Export PDF…', 'map.pdf'))
  const painter = app.page.waitForEvent('worker', (it) => it.url().includes('export.worker'))
  const png = imageMeta(await exported(app, 'Export PNG…', 'map.png'))
  await painter
  expect(Math.abs(png.width - (width / 25.4) * 72)).toBeLessThanOrEqual(1)
})

it('gives the printer the pages, and nothing of the window', async () => {
  const app = await startApp()
  await app.openLevelFile(CARGO_BAY)
  await app.mode('Print')
  await app.button('Book').click()
  // No test can work the system's dialog, so the same job is printed to a file.
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = (asked, done) =>
      Object.assign(globalThis, { asked, done })
  })
  await app.button('Print…').click()
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.asked))
    .toMatchObject({ pageSize: 'A4' })
  const job = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return (await webContents.printToPDF({ preferCSSPageSize: true })).toString('base64')
  })
  // Where Electron finds no printer, the page's own dialog takes over.
  await app.page.evaluate(() => void (window.print = () => dispatchEvent(new Event('afterprint'))))
  await app.electron.evaluate(() => globalThis.done(false, 'Failed to enumerate printers'))
  await expect.poll(app.notice).toContain('Choose the paper yourself')
  await app.page.locator('#printout > *').first().waitFor({ state: 'detached' })
  const pdf = Buffer.from(job, 'base64')
  const toMillimetres = (size: number[]) => size.map(Math.round)
  expect(pdfPageSizes(pdf).map(toMillimetres)).toEqual(Array(2).fill([210, 297]))
  expect(pdfText(pdf)).toContain('Draydun')
  expect(pdfText(pdf)).not.toContain('Export PDF')
})
