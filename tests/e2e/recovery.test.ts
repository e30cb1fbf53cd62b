import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { bytesOf, levelOf } from '../support/level'
import { ONE_PIXEL } from '../support/pictures'
import { needs, runtime, startApp } from './support/app'
import { launch, shellOf } from './support/browser'
import { designerInWindow, levelIn } from './support/window'

function pictured() {
  const level = levelOf()
  level.map.background = { image: ONE_PIXEL, x: 0, y: 0, width: 100 }
  return level
}

const offered = (app) =>
  app.page.getByRole('region', { name: 'Unsaved work' }).locator('strong').allInnerTexts()

function kept({ folder }, ending = 'draft.json') {
  const home = join(folder, 'profile', 'unsaved')
  const names = fs.existsSync(home) ? fs.readdirSync(home, { recursive: true }) : []
  return names.filter((name) => name.endsWith(ending)).map((name) => join(home, name))
}
const keptText = (app) =>
  kept(app)
    .map((path) => fs.readFileSync(path, 'utf8'))
    .join()
const isKept = (app, text: string) => expect.poll(() => keptText(app)).toContain(text)

async function restarted(app, end) {
  await end()
  await expect.poll(app.isClosed).toBe(true)
  return startApp({ folder: app.folder })
}
const killed = async (app) => {
  const pid = await app.electron.evaluate(() => process.pid)
  return restarted(app, () => process.kill(pid, 'SIGKILL'))
}

it('offers a level and a campaign after a kill, until they are saved or let go', async () => {
  let app = await startApp()
  await app.menu('new-campaign')
  await app.enter('Title', 'Voyage')
  const path = await app.openLevel(pictured())
  await app.enter('Title', 'Bay')
  await isKept(app, 'Bay')
  const picture = () => kept(app, '.picture').map((it) => [it, fs.statSync(it).ino])
  const stored = picture()
  await app.tab('Mission')
  await app.type('Briefing', 'Half a sent')
  await isKept(app, 'Half a sent')
  expect([stored.length, picture()]).toEqual([1, stored])
  expect(keptText(app)).not.toContain('base64')

  app = await killed(app)
  expect(fs.readFileSync(path)).toEqual(Buffer.from(bytesOf(pictured())))
  await expect.poll(() => offered(app)).toEqual(['Bay', 'Voyage'])
  // Ignoring the offer keeps it, and Don’t Save leaves nothing more.
  await app.openExample()
  await app.enter('Title', 'Whim')
  await isKept(app, 'Whim')
  app = await restarted(app, () => app.quit().then(() => app.answer('Don’t Save')))
  await expect.poll(() => offered(app)).toEqual(['Bay', 'Voyage'])

  await app.button('Recover Bay').click()
  await expect.poll(() => app.page.title()).toContain('• Bay')
  await app.menu('save')
  await expect
    .poll(() => levelIn(path))
    .toEqual({ ...pictured(), title: 'Bay', briefing: 'Half a sent' })
  await expect.poll(() => kept(app).length).toBe(1)
  await app.menu('close-level')
  await app.button('Recover Voyage').click()
  await expect.poll(() => app.page.title()).toContain('• Voyage')
  await app.menu('close-level')
  await app.answer('Don’t Save')
  await expect.poll(() => kept(app, '')).toEqual([])
})

it('brings back a crashed window, with an untitled level', async () => {
  const app = await startApp()
  await app.newLevel()
  await app.enter('Title', 'Sketch')
  await isKept(app, 'Sketch')
  const pid = await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    webContents.once('did-finish-load', () => (globalThis.revived = webContents))
    return webContents.getOSProcessId()
  })
  // Zero would stand for the whole process group.
  expect(pid).toBeGreaterThan(0)
  process.kill(pid, 'SIGKILL')
  // The test's own hold on the page went with it.
  const inPage = (code: string) =>
    app.electron.evaluate((_, code) => globalThis.revived?.executeJavaScript(code), code)
  const recover = `document.querySelector('[aria-label="Recover Sketch"]')`
  await expect.poll(() => inPage(`!!${recover}`)).toBe(true)
  await inPage(`${recover}.click()`)
  await expect.poll(() => inPage('document.title')).toContain('• Sketch')
})

it('a browser recovers the work of each tab, once that tab is gone', async () => {
  needs('Chromium')
  const browser = await launch(runtime.chromium)
  onTestFinished(() => browser.close())
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } })
  const folder = temporaryFolder()
  async function newTab() {
    const page = await context.newPage()
    await page.goto(runtime.url)
    return designerInWindow(shellOf(page), folder)
  }
  const stored = ({ page }) =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((then) => (request.onsuccess = () => then(request.result)))
      const database = await done(indexedDB.open('spaceship47'))
      return JSON.stringify(
        await done(database.transaction('drafts').objectStore('drafts').getAll()),
      )
    })
  // The offer is brought up to date whenever the tab is returned to.
  const offeredNow = async (tab) => {
    await tab.page.evaluate(() => dispatchEvent(new Event('focus')))
    return offered(tab)
  }

  const one = await newTab()
  const [chooser] = await Promise.all([
    one.page.waitForEvent('filechooser'),
    one.button('Open…').click(),
  ])
  const buffer = Buffer.from(bytesOf(pictured()))
  await chooser.setFiles({ name: 'a.s47.json', mimeType: 'application/json', buffer })
  await one.enter('Title', 'One')
  const two = await newTab()
  await two.openExample()
  await two.click('K')
  await two.type('Spaces', '7')
  await expect.poll(() => stored(two)).toMatch(/^(?=.*"One")(?=.*"text":"7")/)

  const three = await newTab()
  await three.button(/^Empty map/).waitFor()
  expect(await offeredNow(three)).toEqual([])
  await one.page.close()
  await expect.poll(() => offeredNow(three)).toEqual(['One'])
  await three.button('Recover One').click()
  // Until it says so, the tab holds a second copy, which closing it would leave behind.
  await three.page.getByText('Your work is back').waitFor()

  await two.page.close()
  await three.page.close()
  const four = await newTab()
  await expect.poll(async () => (await offeredNow(four)).sort()).toEqual(['Cargo Bay', 'One'])
  await four.button('Recover One').click()
  await four.page.getByText('Your work is back').waitFor()
  expect(await four.savedLevel()).toEqual({ ...pictured(), title: 'One' })
  await four.enter('Title', 'Four')
  await expect.poll(() => stored(four)).toMatch(/^(?=.*"Four")(?=.*base64)/)

  await four.page.close()
  const five = await newTab()
  await expect.poll(async () => (await offeredNow(five)).sort()).toEqual(['Cargo Bay', 'Four'])
  await five.button('Discard Four').click()
  await five.button('Discard').click()
  await expect.poll(() => offered(five)).toEqual(['Cargo Bay'])
  await five.button('Recover Cargo Bay').click()
  await expect.poll(five.notice).toContain('You were typing “7” in Spaces.')
  expect(await stored(five)).not.toContain('base64')
})
