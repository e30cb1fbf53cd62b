import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { s47 } from '../support/command'
import { startApp } from './support/app'

const IDS = [...'ABCDEFGH']
const spot = (id: string) => ({ x: 40 * IDS.indexOf(id), y: 0 })

/** One corridor. The trooper stands in an alcove off C, and every move may stop short. */
const LEVEL = {
  format: 1,
  ruleset: 'escape',
  title: 'Short hall',
  map: {
    sections: [...IDS.map((id) => ({ id, ...spot(id) })), { id: 'T', x: 80, y: 40 }],
    links: [...IDS.slice(1).map((id, at) => [IDS[at], id]), ['C', 'T']].map((between) => ({
      between,
    })),
  },
  heroes: [{ name: 'Wren' }],
  start: 'A',
  controlRoom: 'F',
  hangarDoor: ['G', 'H'],
  ship: 'H',
  items: [{ kind: 'blaster', space: 'B' }],
  enemies: [{ name: 'Trooper', space: 'T', weapons: ['blaster'] }],
  houseRules: { stopShort: true },
}

it('plays Escape with the pointer and a gamemaster, and saves a game that replays', async () => {
  const app = await startApp()
  await app.openLevel(LEVEL)
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  await app.mode('Play')
  await app.enter('Seed', '7')
  await app.button('A gamemaster').click()
  await app.button('Start the game').click()
  const text = (name: string) => app.page.getByRole('list', { name }).innerText()
  const prompt = () => app.page.locator('.prompt').innerText()

  await app.button(/^Run/).click()
  expect(await app.button(/^Go to C/).innerText()).toContain(
    'Picks up a blaster. Fight with Trooper!',
  )
  await app.click({ x: 80, y: 40 })
  expect(await app.notice()).toBe('Trooper is standing on T.')
  await app.click(spot('C'))

  expect(await prompt()).toBe('Trooper rolls two dice to shoot Wren.')
  await app.enter('Or type real dice', '7')
  expect(await app.page.getByText('Type two dice, from 1 to 6').isVisible()).toBe(true)
  await app.enter('Or type real dice', '6 6')
  expect(await text('Heroes')).toContain('Wounded')
  await app.button('Undo').click()
  await app.button(/^Roll for Trooper/).click()
  expect(await text('Last rolled')).toContain('Trooper shoots at Wren')
  await app.button('Undo').click()
  await app.enter('Or type real dice', '1 1')
  expect(await text('Heroes')).toContain('Healthy')

  expect(await app.button(/^Shoot Trooper/).innerText()).toContain('83%')
  await app.button('The app').click()
  await app.click({ x: 80, y: 40 })
  await app.tool('Let the bot play')
  const outcome = app.page.getByRole('region', { name: 'Outcome' })
  expect(await outcome.innerText()).toContain('Wren has escaped!')
  expect(await text('Your aim')).toContain('Hangar door: open')

  const path = join(app.folder, 'won.game.json')
  await app.saveFile(path, () => app.tool('Save game'))
  await app.page.getByText('Saved the game').waitFor()
  const { exit, out, err } = s47('replay level game', {
    level: LEVEL,
    game: readFileSync(path, 'utf8'),
  })
  expect([exit, err]).toEqual([0, ''])
  expect(out).toMatch(/a miss\. \[1 \+ 1 = 2.*Wren shoots at Trooper.*You win!\n$/s)

  await app.open({ format: 1, ruleset: 'spaceship47', actions: [] }, 'other.game.json')
  await expect
    .poll(app.notice)
    .toContain('a game of Spaceship 47, but the open level is for Escape')
  await app.open({ format: 1, ruleset: 'escape', actions: [{ do: 'walk' }] }, 'bare.game.json')
  await app.page.getByText('no copy of its level, so it is replayed on “Short hall”').waitFor()
})
