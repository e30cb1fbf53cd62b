import { useSettings } from '@renderer/features/analyse/settings'
import { usePlay } from '@renderer/features/play/play'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { outpost } from '../support/outpost'

it('analyses an Escape level, opens a typical loss in Play, and tunes it', async () => {
  const app = await startEditor({ hasLiveRate: true })
  const list = (name: string) => app.page.getByRole('list', { name }).innerText()
  await app.openLevel(outpost())
  expect(useSettings().games).toBe(10_000)
  useSettings().games = 1000
  await app.button(/^Bots win \d+%/).click()
  await app.page.getByText(/^From 1,000 games/).waitFor()
  const rate = parseInt(await app.page.locator('[data-win-rate]').innerText())
  expect(await list('Why games are lost')).toContain('Defeated by Guard, with a blaster.')
  expect(await list('Findings')).toContain('Hermit is never fought.')
  await app.button('Show in Edit: Hermit is never fought.').click()
  expect(await app.field('Name').inputValue()).toBe('Hermit')
  await app.mode('Analyse')
  await app.tab('Cast')
  expect(await app.page.getByRole('table', { name: 'Enemies' }).innerText()).toMatch(/Hermit\s+0%/)
  await app.button('Visits').click()
  await app.tab('Findings')
  await app.page.getByText('The heat map as a list').click()
  expect(await list('Games in which')).toMatch(/^A\s+100%[^]*Z\s+0%$/)

  await app.tool('Typical loss')
  await app.page.getByRole('log').waitFor()
  while (usePlay().timeline.canRedo) await app.press('Mod+Shift+Z')
  expect(usePlay().game.outcome).toBe('lost')

  await app.mode('Analyse')
  await app.tab('Tune')
  await app.enter('Target win rate, in %', String(rate - 6))
  await app.button('Find changes').click()
  await app.button('Apply').first().click()
  expect(app.level()).not.toEqual(outpost())
  await app.press('Mod+Z')
  expect(app.level()).toEqual(outpost())
})

it('builds an Escape level with the pointer, saves it and reopens it', async () => {
  const app = await startEditor()
  await app.menu('new-level-escape')
  await app.page.getByText('Start with a corridor').waitFor()
  expect(await app.button('Targets').count()).toBe(0)
  const at = (across: number, down: number) => ({ x: 120 + 40 * across, y: 120 + 40 * down })

  await app.drag(at(0, 0), at(7, 0))
  await app.drag(at(2, 0), at(2, 2))
  expect(app.level().map.sections).toHaveLength(10)
  await app.press('Mod+Z')
  expect(app.level().map.sections).toHaveLength(8)
  await app.press('Mod+Shift+Z')
  await app.button('Put walls round every corridor').click()

  await app.tool('Places')
  await app.click(at(0, 0), at(2, 2), at(7, 0))
  await app.tool('Door')
  await app.click(at(5.5, 0), at(6.5, 0))
  await app.page.getByText('The hangar door moved from F–G to G–H.').waitFor()
  await app.tool('Item')
  await app.click(at(1, 0))
  await app.button('Medical droid').click()
  await app.click(at(2, 1))
  await app.tool('Enemy')
  await app.click(at(4, 0))
  await app.drag(at(4, 0), at(5, 0))
  await app.page.getByLabel('Boss').check()
  // The hangar door hides H, and the corner hides I.
  await app.page.getByText('Fights start on E, G, D and C.').waitFor()

  const level = app.level()
  expect(level).toMatchObject({
    start: 'A',
    controlRoom: 'J',
    ship: 'H',
    hangarDoor: ['G', 'H'],
    items: [{ kind: 'blaster', space: 'B' }],
    droids: [{ space: 'I' }],
    enemies: [{ name: 'Trooper 1', space: 'F', weapons: ['blaster'], boss: true }],
  })
  await app.page.getByText('No problems').waitFor()

  const path = join(app.folder, 'station.s47.json')
  await app.saveFile(path, () => app.menu('save'))
  await app.menu('new')
  await app.newLevel()
  await app.page.getByText('Start with a section').waitFor()
  await app.openFile(path, () => app.menu('open'))
  await app.button('Corridor').waitFor()
  expect(app.level()).toMatchObject(level)
})
