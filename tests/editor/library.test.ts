import { useProgress } from '@renderer/features/campaign/progress'
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { bytesOf, levelOf } from '../support/level'

function put(folder: string, name: string, content: unknown) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, name), bytesOf(content))
  return join(folder, name)
}
const titled = (title: string, briefing?: string) => ({ ...levelOf(), title, briefing })
const hasTitle = (app, title: string) => expect.poll(() => app.page.title()).toContain(title)
const recentMenu = ({ desktop }) =>
  desktop
    .menuItem('open-recent')
    .submenu.slice(0, -2)
    .map(({ label }) => label)

it('keeps a library of the designer’s levels', async () => {
  const app = await startEditor()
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

  await app.newLevel()
  await app.enter('Title', '<b>Bay')
  await hasTitle(app, '<b>Bay')
  expect(existsSync(library)).toBe(false)
  await app.saveFile(join(library, 'b Bay.s47.json'), () => app.menu('save'))
  await expect.poll(() => app.page.title()).not.toContain('•')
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
  await app.type('Search levels', 'SMUGGLER')
  await expect.poll(titles).toEqual(['Hold'])
  await app.type('Search levels', '')

  await shelf.getByText('Campaign of 2 levels').click()
  await hasTitle(app, 'Saga')
  useProgress().recordWin(0)
  await app.menu('close-level')
  await rename('b Bay.s47.json', 'hold')
  await app.page.getByText('Another file already has this name.').waitFor()
  await app.enter('Title', 'Dock')
  await rename('saga.campaign.json', 'Epic')
  await expect.poll(titles).toContain('Epic')
  expect(recentMenu(app)).toEqual(['Epic.campaign.json', 'out.s47.json', 'Dock.s47.json'])
  await app.menu('recent-0')
  await hasTitle(app, 'Epic')
  await app.page.getByRole('heading', { name: '1. Dock' }).waitFor()
  expect(useProgress().standings).toEqual(['won', 'open'])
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
  await app.button('Show more (190 left)').click()
  await expect.poll(titles).toHaveLength(70)
  await app.button('Show the folder').click()
  await expect.poll(() => app.desktop.shown).toEqual([other])
})
