import { newLevel } from '@shared/games/smuggler/model/presets'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { s47 } from '../support/command'
import { bytesOf } from '../support/level'
import { startApp } from './support/app'
import { violations } from './support/axe'
import { openAsPlaytester } from './support/playtester'

/** Nothing happens by chance, and one repair that cannot fail wins it. */
function quietScenario(title: string, number: number) {
  const level = { ...newLevel(), title, number, start: { damaged: ['Fore Shield'] } }
  for (const id of ['portEncounter', 'portEntanglement', 'spaceEncounter', 'spaceEntanglement'])
    level.tables[id].rows = [{ name: 'Nothing' }]
  level.components[0].needs = 2
  return level
}

const FILES = {
  'one.json': quietScenario('One', 1),
  'two.json': quietScenario('Two', 2),
}
const CAMPAIGN = { format: 1, title: 'Both', levels: Object.keys(FILES) }
const [AURELANE, BRANNOCK] = newLevel().map.sections

const standing = (user) => user.page.getByRole('list', { name: 'Standing' }).innerText()
const region = (user, name) => user.page.getByRole('region', { name }).innerText()

async function winTheFirst(user) {
  await user.page.emulateMedia({ reducedMotion: 'reduce' })
  await user.button('Start the game').click()
  for (const name of ['Raise Gunnery', 'Raise Piloting', 'Raise Luck', 'Lower Gunnery'])
    await user.button(name).click()
  await user.button('Save 4 points').click()
  await user.page.getByLabel('Your name').fill('Wren')
  await user.click(AURELANE)
  await user.click(BRANNOCK)
  await user.button(/^Pay and end the day/).click()
  await user.button('Fore Shield: Damaged').click()
  await user.page.getByRole('menuitem', { name: /try to repair it.*50 credits.*100%/ }).click()
  await user.button(/^Pay and end the day/).click()
  expect(await standing(user)).toMatch(/Day 2 of 20\s+850 credits\s+3 Luck/)
  expect(await region(user, 'Outcome')).toContain('Wren earns 5 character points')
}

async function expectToCarryOn(user) {
  await expect
    .poll(() => region(user, 'Your captain'))
    .toContain('Wren carries on, with Piloting +1, 3 Luck, 850 credits and 9 points to spend.')
  expect(await region(user, 'Your captain')).toContain('The ship is at Brannock.')
  await user.button('Start the game').click()
  expect(await user.button('Lower Piloting').isDisabled()).toBe(true)
  await user.button('Save 9 points').click()
  expect(await user.page.locator('.prompt').innerText()).toContain('Spend the day at Brannock')
}

it('plays Smuggler with the pointer, and carries the captain into the next scenario', async () => {
  const app = await startApp()
  for (const [name, level] of Object.entries(FILES))
    writeFileSync(join(app.folder, name), bytesOf(level))
  await app.open(CAMPAIGN, 'both.campaign.json')
  await app.button('Play', app.page.getByRole('listitem', { name: 'One', exact: true })).click()
  await winTheFirst(app)
  await app.button('Next scenario').click()
  await app.page.getByRole('region', { name: 'Your captain' }).waitFor()
  await app.enter('Seed', '1')
  await expectToCarryOn(app)
  expect(await violations(app)).toEqual([])
  await app.tool('Let the bot play')
  expect(await region(app, 'Outcome')).toContain('The scenario is won.')
})

it('carries the captain on in a playtester’s page', async () => {
  const { folder } = s47('export both.json --out both.html', { 'both.json': CAMPAIGN, ...FILES })
  const tester = await openAsPlaytester(join(folder, 'both.html'))
  await tester.button('Play scenario 1').click()
  await tester.button('Rules').click()
  await tester.tab('Tables')
  expect(await tester.page.getByRole('tabpanel').innerText()).toContain('Contraband')
  await tester.button('Close').click()
  await winTheFirst(tester)
  await tester.button('Next scenario').click()
  await tester.answer('Don’t Save')
  await expectToCarryOn(tester)
})
