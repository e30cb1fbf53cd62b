import { execFile } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { bytesOf, levelOf } from '../support/level'
import { twoRooms } from '../support/universal-vtt'
import { runtime, startApp } from './support/app'
import { violations } from './support/axe'
import { flagsFor } from './support/desktop'
import { levelIn } from './support/window'

const MARKUP = '<b>Tom & "Jerry"</b>'
const isSaved = (app) => expect.poll(() => app.page.title()).not.toContain('•')

function put(folder: string, name: string, content: unknown) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, name), bytesOf(content))
  return join(folder, name)
}
const titled = (title: string, briefing?: string) => ({ ...levelOf(), title, briefing })
const hasTitle = (app, title: string) => expect.poll(() => app.page.title()).toContain(title)
const recentMenu = (app) =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .getMenuItemById('open-recent')
      .submenu.items.slice(0, -2)
      .map(({ label }) => label),
  )

it('saves, with the field still being typed in, and reopens the same level in a new run', async () => {
  const app = await startApp()
  const path = join(app.folder, 'bay.s47.json')
  await app.openExample()
  await app.drag('K', { x: 40, y: 400 })
  await app.tab('Mission')
  await app.type('Title', MARKUP)
  const suggested = await app.saveFile(path, () => app.press('Mod+S'))
  await isSaved(app)
  expect(basename(suggested)).toBe('b Tom & Jerry b.s47.json')
  expect(await app.page.getByRole('heading', { level: 1 }).innerText()).toBe(MARKUP)

  await app.type('Briefing', 'Go.')
  await app.menu('save')
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('"Go."')
  await isSaved(app)
  const level = levelIn(path)
  expect(level).toMatchObject({ title: MARKUP, briefing: 'Go.' })
  expect(level.map.sections.find(({ id }) => id === 'K').y).toBeGreaterThan(380)
  await app.quit()
  await expect.poll(app.isClosed).toBe(true)
  expect(readdirSync(app.folder).filter((name) => name !== 'profile')).toEqual(['bay.s47.json'])

  const again = await startApp({ folder: app.folder })
  await again.page.getByRole('button', { name: 'bay.s47.json' }).click()
  await again.page.locator('.map-canvas').waitFor()
  expect(await again.savedLevel()).toEqual(level)
})

it('shows a library with no violation, and draws only the levels that are in view', async () => {
  const folder = temporaryFolder()
  const library = join(folder, 'profile/documents/Spaceship 47 Levels')
  put(library, 'hold.s47.json', titled('Hold'))
  put(library, 'cut.s47.json', '{ "title": "Cu')
  put(library, 'saga.campaign.json', { format: 1, title: 'Saga', levels: ['hold.s47.json'] })
  const app = await startApp({ folder })
  const shelf = app.page.getByRole('region', { name: 'Your levels' })
  await shelf.getByText('The file ends too soon').waitFor()
  await shelf.locator('canvas').first().waitFor()
  expect(await violations(app)).toEqual([])

  const other = join(folder, 'other')
  for (let number = 0; number < 200; number++) put(other, `${number}.s47.json`, titled('Many'))
  await app.openFile(other, () => app.button('Change folder…').click())
  await app.button('Show more (190 left)').click()
  await expect.poll(() => shelf.getByRole('listitem').count()).toBe(70)
  expect(await shelf.locator('canvas').count()).toBeLessThan(40)
})

it('opens a level, a campaign, a saved game or a map that is dropped on it', async () => {
  const app = await startApp()
  const session = await app.page.context().newCDPSession(app.page)
  async function drop(name: string, content: unknown) {
    const data = { items: [], files: [put(app.folder, name, content)], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
    }
  }
  await drop('map.png', 'picture')
  await expect.poll(app.notice).toContain('map.png is not a level')
  await drop('Crypt.dd2vtt', twoRooms())
  await hasTitle(app, 'Crypt')
  await drop('saga.campaign.json', { format: 1, title: 'Saga', levels: [] })
  await hasTitle(app, 'Saga')
  await drop('bay.s47.json', readFileSync('scenarios/cargo-bay.s47.json', 'utf8'))
  await hasTitle(app, 'Cargo Bay')
  const game = readdirSync('scenarios/games').find((name) => name.startsWith('cargo-bay'))
  await drop('won.json', readFileSync(join('scenarios/games', game), 'utf8'))
  await expect
    .poll(() => app.button('Play', app.page.getByRole('navigation')).getAttribute('aria-pressed'))
    .toBe('true')

  await app.menu('about')
  const about = await app.page.getByRole('dialog').innerText()
  expect(about).toContain(`Version ${JSON.parse(readFileSync('package.json', 'utf8')).version}`)
  expect(about).toContain('Paul Baalham')
})

it('opens what the system sends, and remembers its place', async () => {
  const folder = temporaryFolder()
  const app = await startApp({ folder, words: [put(folder, 'a.s47.json', titled('First'))] })
  await hasTitle(app, 'First – Spaceship 47 Level Editor')

  put(join(folder, 'sub'), 'b é.s47.json', titled('Second'))
  const { ELECTRON_RUN_AS_NODE, WAYLAND_DISPLAY, ...env } = process.env
  await promisify(execFile)(runtime.electron, [resolve('.'), ...flagsFor(folder), 'b é.s47.json'], {
    cwd: join(folder, 'sub'),
    env: runtime.display ? { ...env, DISPLAY: runtime.display } : { ...env, WAYLAND_DISPLAY },
  })
  await hasTitle(app, 'Second')

  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].setDocumentEdited = (it) => (globalThis.isEdited = it)
  })
  await app.enter('Title', 'Mine')
  await hasTitle(app, '• Mine')
  await expect.poll(() => app.electron.evaluate(() => globalThis.isEdited)).toBe(true)
  const third = put(folder, 'c.s47.json', titled('Third'))
  await app.electron.evaluate(({ app }, path) => app.emit('open-file', new Event(''), path), third)
  expect(await app.answer('Don’t Save')).toBe('Save the changes to “Mine”?')
  await hasTitle(app, 'Third')
  await expect.poll(() => app.electron.evaluate(() => globalThis.noted.recent)).toContain(third)

  const bounds = { x: 40, y: 60, width: 900, height: 600 }
  const boundsOf = ({ electron }) =>
    electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  await app.electron.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
    bounds,
  )
  await expect.poll(() => boundsOf(app)).toEqual(bounds)
  await app.quit()
  await expect.poll(app.isClosed).toBe(true)

  const again = await startApp({ folder, words: [join(folder, 'gone.s47.json')] })
  await expect.poll(again.notice).toContain('gone.s47.json: There is no such file.')
  expect(await boundsOf(again)).toEqual(bounds)
  expect(await recentMenu(again)).toEqual(['c.s47.json', 'b é.s47.json', 'a.s47.json'])
  await again.menu('clear-recent')
  await expect.poll(() => recentMenu(again)).toEqual([])
})
