import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { bytesOf, levelOf } from '../support/level'
import { runtime, startApp } from './support/app'
import { violations } from './support/axe'
import { flagsFor } from './support/desktop'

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

it.runIf(runtime.electron)('keeps a library of the designer’s levels', async () => {
  const app = await startApp()
  const library = join(app.folder, 'profile/documents/Spaceship 47 Levels')
  const shelf = app.page.getByRole('region', { name: 'Your levels' })
  const titles = () => shelf.locator('.caption strong').allInnerTexts()
  async function act(name: string, action: string) {
    await app.button(`More for ${name}`).click()
    await app.page.getByRole('menuitem', { name: action }).click()
  }
  async function rename(name: string, title: string) {
    await act(name, 'Rename')
    await app.enter('Title', title)
  }

  await app.button('Add a level…').click()
  expect(existsSync(library)).toBe(false)
  await app.enter('Title', '<b>Bay')
  await hasTitle(app, '<b>Bay')
  const suggested = await app.saveFile(join(app.folder, 'out.s47.json'), () => app.menu('save-as'))
  expect(suggested).toBe(join(library, 'b Bay.s47.json'))
  await expect.poll(() => recentMenu(app)).toEqual(['out.s47.json', 'b Bay.s47.json'])
  await app.menu('close-level')

  put(library, 'hold.s47.json', titled('Hold', 'Find the smuggler.'))
  put(library, 'cut.s47.json', '{ "title": "Cu')
  put(library, 'odd.s47.json', { ...titled('Odd'), heroes: [{ name: 'Ines' }] })
  const saga = { format: 1, title: 'Saga', levels: ['b Bay.s47.json', 'hold.s47.json'] }
  put(library, 'saga.campaign.json', saga)
  await shelf.getByText('The file ends too soon').waitFor()
  await shelf.getByText('(Ines) is missing').waitFor()
  await shelf.locator('canvas').first().waitFor()
  expect(await violations(app)).toEqual([])
  await app.type('Search levels', 'SMUGGLER')
  await expect.poll(titles).toEqual(['Hold'])
  await app.type('Search levels', '')

  await shelf.getByText('Campaign of 2 levels').click()
  await hasTitle(app, 'Saga')
  await app.peek('campaign-progress', (progress) => progress.recordWin(0))
  await app.menu('close-level')
  await rename('b Bay.s47.json', 'hold')
  await app.page.getByText('Another file already has this name.').waitFor()
  await app.enter('Title', 'Dock')
  await rename('saga.campaign.json', 'Epic')
  await expect.poll(titles).toContain('Epic')
  expect(await recentMenu(app)).toEqual(['Epic.campaign.json', 'out.s47.json', 'Dock.s47.json'])
  await app.menu('recent-0')
  await hasTitle(app, 'Epic')
  await app.page.getByRole('heading', { name: '1. Dock' }).waitFor()
  expect(await app.peek('campaign-progress', (it) => it.standings)).toEqual(['won', 'open'])
  await app.menu('close-level')

  await act('Dock.s47.json', 'Duplicate')
  await expect.poll(titles).toContain('Dock copy')
  await act('Dock.s47.json', 'Move to Trash')
  expect(await app.answer('Move to Trash')).toBe('Move “Dock” to the trash?')
  await expect.poll(titles).not.toContain('Dock')
  expect(readdirSync(join(app.folder, 'profile/trash'))).toEqual(['Dock.s47.json'])

  const other = join(app.folder, 'other')
  for (let number = 0; number < 200; number++) put(other, `${number}.s47.json`, titled('Many'))
  await app.openFile(other, () => app.button('Change folder…').click())
  await app.button('Show more (188 left)').click()
  await expect.poll(titles).toHaveLength(72)
  expect(await shelf.locator('canvas').count()).toBeLessThan(40)
  await app.button('Show the folder').click()
  await expect.poll(() => app.electron.evaluate(() => globalThis.noted.shown)).toEqual([other])
})

it('opens a level, a campaign or a saved game that is dropped on it', async () => {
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
  await drop('saga.campaign.json', { format: 1, title: 'Saga', levels: [] })
  await hasTitle(app, 'Saga')
  await drop('bay.s47.json', readFileSync('scenarios/cargo-bay.s47.json', 'utf8'))
  await hasTitle(app, 'Cargo Bay')
  const game = readdirSync('scenarios/games').find((name) => name.startsWith('cargo-bay'))
  await drop('won.json', readFileSync(join('scenarios/games', game), 'utf8'))
  await expect.poll(() => app.peek('window', (view) => view.mode)).toBe('play')

  await app.menu('about')
  const about = await app.page.getByRole('dialog').innerText()
  expect(about).toContain(`Version ${JSON.parse(readFileSync('package.json', 'utf8')).version}`)
  expect(about).toContain('Paul Baalham')
})

it.runIf(runtime.electron)('opens what the system sends, and remembers its place', async () => {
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
