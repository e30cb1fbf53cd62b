import { usePlay } from '@renderer/features/play/play'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { bytesOf, levelOf } from '../support/level'

const FILES = ['one.s47.json', 'two.s47.json', 'three.s47.json']
const TITLES = ['One', 'Two', 'Three']

const easyLevel = (title: string) =>
  levelOf({ title, objectives: [{ kind: 'reach', sections: ['B'] }] })
const contentOf = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))
const row = (app, name: string) => app.page.getByRole('listitem', { name, exact: true })
const headings = (app) =>
  app.page.getByRole('list', { name: 'Levels' }).getByRole('heading').allInnerTexts()
const progressLine = (app) => app.page.getByRole('group', { name: 'Campaign' }).first()

function writeLevels(folder: string) {
  FILES.forEach((file, at) => writeFileSync(join(folder, file), bytesOf(easyLevel(TITLES[at]))))
}

async function startCampaign(levels = FILES) {
  const app = await startEditor()
  writeLevels(app.folder)
  await app.open({ format: 1, title: 'Voyage', levels }, 'voyage.campaign.json')
  await app.page.getByRole('heading', { name: 'Voyage' }).waitFor()
  return app
}

async function win(app) {
  await app.button('Start the game').click()
  await app.click('B')
  await expect.poll(() => usePlay().game.outcome).toBe('won')
}

test('the bundled campaign orders the examples, and its levels open as copies', async () => {
  const app = await startEditor()
  const name = readdirSync('scenarios').find((file) => file.endsWith('.campaign.json'))
  const titles = contentOf('scenarios', name).levels.map((it) => contentOf('scenarios', it).title)
  const tiles = await app.page.locator('.tile strong').allInnerTexts()
  expect(tiles.slice(-titles.length)).toEqual(titles.map((it, at) => `${at + 1}. ${it}`))
  await app.button('Play the campaign').first().click()
  await expect.poll(() => headings(app)).toEqual(titles.map((it, at) => `${at + 1}. ${it}`))
  expect(await app.button('Play', row(app, titles[1])).isDisabled()).toBe(true)
  await app.button('Play', row(app, titles[0])).click()
  expect(await progressLine(app).innerText()).toBe(`Level 1 of ${titles.length}`)
  await app.page.getByText('Not saved to a file yet').waitFor()
})

test('a campaign is made, reordered with undo, and not closed unsaved', async () => {
  const app = await startEditor()
  const home = join(app.folder, 'home')
  const path = join(home, 'voyage.campaign.json')
  const add = () => app.button('Add levels…').click()
  mkdirSync(home)
  writeLevels(home)
  writeFileSync(join(app.folder, FILES[0]), bytesOf(easyLevel('Stray')))
  await app.button('New Campaign').click()
  await app.enter('Title', 'Voyage')
  await add()
  await app.saveFile(path, () => app.answer('Save…'))
  await app.openFile(join(home, FILES[0]), async () => {})
  await row(app, 'One').waitFor()
  await app.openFile(join(app.folder, FILES[0]), add)
  expect(await app.answer('Copy It In')).toContain('outside the campaign’s folder')
  await app.button('Move Stray up').click()
  await app.button('Remove One').click()
  await expect.poll(() => headings(app)).toEqual(['1. Stray'])
  await app.press('Mod+Z')
  await expect.poll(() => headings(app)).toEqual(['1. Stray', '2. One'])
  await app.type('Briefing', 'Get home.')
  await app.quit()
  expect(await app.answer('Cancel')).toBe('Save the changes to the campaign “Voyage”?')
  await app.button('Save').click()
  await expect
    .poll(() => contentOf(path))
    .toEqual({
      format: 1,
      title: 'Voyage',
      briefing: 'Get home.',
      levels: ['one 2.s47.json', FILES[0]],
    })
})

test('a win unlocks the next level, is remembered, and can be reset', async () => {
  const app = await startCampaign(FILES.slice(0, 2))
  await app.button('Edit', row(app, 'Two')).click()
  await app.mode('Play')
  await win(app)
  expect(await progressLine(app).innerText()).toContain('a win will not count')
  await app.button('Back to the Campaign').click()
  await app.button('Play', row(app, 'One')).click()
  await win(app)
  await app.button('Next level').click()
  await app.page.getByText('Level 2 of 2').waitFor()
  await app.quit()
  await expect.poll(app.isClosed).toBe(true)

  const again = await startEditor({ folder: app.folder })
  await again.button(/^Campaign of 2 levels.*Voyage/).click()
  await again.button('Play', row(again, 'Two')).click()
  await win(again)
  await again.page.getByText('The campaign is won').waitFor()
  await again.button('Back to the Campaign').click()
  await again.button('Reset progress').click()
  await expect.poll(() => again.button('Play', row(again, 'Two')).isDisabled()).toBe(true)
  expect(Object.keys(contentOf(app.folder, 'voyage.campaign.json'))).toHaveLength(3)
})

test('a win from a position set up by hand unlocks nothing', async () => {
  const app = await startCampaign()
  const path = join(app.folder, 'arranged.game.json')
  const actions = [{ do: 'arrange', creatures: [{ name: 'Ines', section: 'C', health: 10 }] }]
  writeFileSync(path, bytesOf({ format: 1, ruleset: 'spaceship47', actions }))
  await app.button('Play', row(app, 'One')).click()
  await app.button('Start the game').waitFor()
  await app.openFile(path, () => app.menu('game-open'))
  await expect.poll(() => usePlay().game?.outcome).toBe('playing')
  await app.click('B')
  await expect.poll(() => usePlay().game.outcome).toBe('won')
  expect(await progressLine(app).innerText()).toContain('Set up by hand')
  await app.button('Back to the Campaign').click()
  expect(await app.button('Play', row(app, 'Two')).isDisabled()).toBe(true)
})

test('a missing level is named, and can be found again', async () => {
  const app = await startCampaign(['one.s47.json', 'lost.s47.json'])
  await row(app, 'lost.s47.json').getByText('There is no such file.').waitFor()
  await app.openFile(join(app.folder, FILES[2]), () => app.button('Find it…').click())
  await expect.poll(() => headings(app)).toEqual(['1. One', '2. Three'])
  await app.button('Start Screen').click()
  await app.answer('Save')
  await app.page.getByRole('heading', { name: 'Examples' }).waitFor()
  expect(contentOf(app.folder, 'voyage.campaign.json').levels).toEqual([FILES[0], FILES[2]])
})

test('saving in another folder takes the levels along', async () => {
  const app = await startCampaign()
  const home = join(app.folder, 'elsewhere')
  mkdirSync(home)
  await app.saveFile(join(home, 'v.campaign.json'), () => app.menu('save-as'))
  expect(await app.answer('Copy')).toContain('3 levels')
  await expect.poll(() => FILES.every((file) => existsSync(join(home, file)))).toBe(true)
  await expect.poll(() => headings(app)).toEqual(['1. One', '2. Two', '3. Three'])
})

test('a changed Hero is applied to the other levels, but for what is unticked', async () => {
  const app = await startCampaign()
  await app.button('Edit', row(app, 'One')).click()
  await app.tab('Heroes')
  await app.button(/^Ines/).click()
  await app.enter('Health', '6')
  await app.enter('Vision', '5')
  await app.button('Apply to other levels…').click()
  const two = app.page.getByRole('group', { name: 'Two' })
  await app.field('Ines, Vision: from 3 to 5', two).uncheck()
  await two.getByText('First try 100% → 100%').waitFor()
  await two.getByText('Practised 100% → 100%').waitFor()
  await app.button('Change 2 levels').click()
  await expect.poll(app.notice).toContain('Changed and saved 2 levels.')
  expect(contentOf(app.folder, FILES[1]).heroes[0]).toMatchObject({ health: 6, vision: 3 })

  await app.press('Mod+Z')
  await expect.poll(app.notice).toContain('Undid the changes to 2 levels.')
  expect(contentOf(app.folder, FILES[1])).toEqual(easyLevel('Two'))
  expect(app.level().heroes[0].vision).toBe(5)

  await app.button('Apply to other levels…').click()
  rmSync(join(app.folder, FILES[2]))
  await app.button('Change 2 levels').click()
  await app.page.getByText('three.s47.json: There is no such file. No level was changed.').waitFor()
  expect(contentOf(app.folder, FILES[1])).toEqual(easyLevel('Two'))
})

test('a renamed weapon is renamed in the other levels', async () => {
  const app = await startCampaign(FILES.slice(0, 2))
  await app.button('Edit', row(app, 'One')).click()
  await app.tab('Weapons')
  await app.button(/^Rifle/).click()
  await app.enter('Name', 'Laser')
  await app.enter('Damage', '2')
  await app.button('Apply to other levels…').click()
  await app.button('Change 1 level').click()
  await expect.poll(app.notice).toContain('Changed and saved')
  const { weapons, heroes } = app.level()
  expect(contentOf(app.folder, FILES[1])).toMatchObject({ weapons, heroes })
})

function clipboard(type: string, text = '') {
  const clipboardData = { getData: () => text, setData: (_, it: string) => (text = it) }
  const event = Object.assign(new Event(type, { cancelable: true }), { clipboardData })
  document.activeElement.dispatchEvent(event)
  return text
}

test('a level’s cast is typed, copied and pasted in a grid, and applied as one step', async () => {
  const app = await startEditor()
  await app.openLevel(levelOf())
  await app.menu('cast')
  await app.page.keyboard.type('007')
  await app.press('Tab')
  await app.page.keyboard.type('lots\n')
  await app.page.getByText(/Row “007”, column Health: “lots” will not do/).waitFor()
  await app.press('Escape')
  clipboard('paste', '4\t5\r\n')
  await app.settle()
  clipboard('paste', '1\t1\r\n1\t1\r\n')
  await app.page.getByText(/Row 2, column 1 of what was pasted falls on/).waitFor()
  for (const key of ['Home', 'Shift+ArrowRight', 'Shift+ArrowRight']) await app.press(key)
  expect(clipboard('copy')).toBe("'007\t4\t5")
  await app.button('Review changes…').click()
  await app.page.getByText('007, Physique: from 2 to 5').waitFor()
  expect(app.level()).toEqual(levelOf())
  await app.button('Change 1 level').click()
  expect(app.level().heroes[0]).toMatchObject({ name: '007', health: 4, physique: 5 })
  await app.press('Mod+Z')
  expect(app.level()).toEqual(levelOf())
})

test('a campaign’s cast is saved and loaded, and the change undone and redone', async () => {
  const app = await startCampaign(FILES.slice(0, 2))
  const path = join(app.folder, 'cast.csv')
  const rifles = () => FILES.slice(0, 2).map((it) => contentOf(app.folder, it).weapons[0].name)
  await app.button('Cast Table…').click()
  await app.saveFile(path, () => app.button('Save CSV…').click())
  await app.page.getByText('Saved cast.csv.').waitFor()
  writeFileSync(path, readFileSync(path, 'utf8').replace('Weapon,Rifle', 'Weapon,Laser'))
  await app.openFile(path, () => app.button('Load CSV…').click())
  await app.button('Change 2 levels').click()
  await expect.poll(app.notice).toContain('Changed and saved 2 levels.')
  expect(rifles()).toEqual(['Laser', 'Laser'])
  await app.press('Mod+Z')
  await expect.poll(app.notice).toContain('Undid')
  expect(rifles()).toEqual(['Rifle', 'Rifle'])
  await app.press('Mod+Shift+Z')
  await expect.poll(app.notice).toContain('Redid')
  expect(rifles()).toEqual(['Laser', 'Laser'])

  writeFileSync(join(app.folder, FILES[1]), bytesOf(easyLevel('Edited elsewhere')))
  await app.press('Mod+Z')
  await expect.poll(app.notice).toContain('two.s47.json: It has changed in the meantime')
  expect(rifles()).toEqual(['Laser', 'Rifle'])
})

test('shows how hard each level is when asked, and names one that is missing', async () => {
  const app = await startCampaign([FILES[0], 'gone.s47.json'])
  const table = app.page.getByRole('table', { name: 'Win rates' })
  expect(await table.count()).toBe(0)
  await app.menu('campaign-difficulty')
  await expect.poll(() => table.innerText()).toMatch(/1\. One\s+100% → 100%/)
  expect(await table.innerText()).toMatch(/2\. gone.s47.json\s+There is no such file/)
  await app.page.getByRole('img', { name: /^Practised. Level 1: 1 Hero 100%/ }).waitFor()

  await app.button('Close').click()
  const hopeless = { ...easyLevel('One'), events: [{ then: [{ lose: 'At once.' }] }] }
  writeFileSync(join(app.folder, FILES[0]), bytesOf(hopeless))
  await app.menu('campaign-difficulty')
  await expect.poll(() => table.innerText()).toMatch(/1\. One\s+0% → 0%/)
})
