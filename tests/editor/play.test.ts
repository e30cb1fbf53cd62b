import { useTable } from '@renderer/games/spaceship47/play/table'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { CLAW, levelOf } from '../support/level'

const outcome = (app) => app.page.getByRole('region', { name: 'Outcome' })
const log = (app) => app.page.getByRole('log').innerText()
const pieceOf = (label: string) => useTable().pieces.find((piece) => piece.label === label).centre

async function begin(app) {
  await app.mode('Play')
  await app.enter('Seed', '7')
  await app.button('Start the game').click()
}

/** The colour that the overlay has painted on a section. */
async function glowOn(app, id: string) {
  const { x, y } = await app.onScreen(id)
  const canvas = await app.page.locator('.map-canvas canvas').last().element()
  const [red, green, , alpha] = canvas.getContext('2d').getImageData(x, y, 1, 1).data
  return alpha === 0 ? 'none' : red > green ? 'red' : 'green'
}

it('plays unsaved changes to a win, with the legal moves and targets lit and the dice shown', async () => {
  const app = await startEditor({ hasPixels: true })
  await app.openLevel(
    levelOf({
      map: 'A-B-C-D',
      enemies: { Foe: { section: 'C', health: 99, reflex: 1 } },
      objectives: [{ kind: 'defeat' }],
    }),
  )
  await app.tab('Enemies')
  await app.button(/^Foe type/).click()
  await app.type('Health', '2')
  await app.press('Mod+2')
  const level = app.level()
  await begin(app)

  expect([await glowOn(app, 'B'), await glowOn(app, 'C')]).toEqual(['green', 'none'])
  await app.click('C')
  expect(await app.notice()).toBe('No link joins A to C.')
  await app.click('B')
  await app.hover({ x: 0, y: 150 })
  expect([await glowOn(app, 'C'), await glowOn(app, 'D')]).toEqual(['red', 'none'])
  expect(await app.page.getByRole('list', { name: 'Choices' }).innerText()).toMatch(
    /Foe.*2 health.*80%/s,
  )

  await app.click(pieceOf('Fo'))
  // Three black dice for Vision, the white die, and one red for Reflex.
  const dice = app.page
    .locator('.roll .die')
    .elements()
    .map((die) => die.classList[1])
  expect(dice.slice(0, 5)).toEqual(['black', 'black', 'black', 'white', 'red'])
  expect(await app.page.locator('.roll .deciding').count()).toBe(1)

  for (let round = 0; round < 20 && !(await outcome(app).isVisible()); round++) {
    await app.button('Stay').click()
    await app.click(pieceOf('Fo'))
  }
  expect(await outcome(app).innerText()).toContain('The Heroes win')
  expect(await log(app)).toContain('Foe is defeated.')
  expect(app.level()).toEqual(level)
})

it('plays to a loss by keys, against an enemy that follows its tactics', async () => {
  const app = await startEditor()
  const brute = {
    section: 'C',
    attacks: [{ ...CLAW, damage: 10 }],
    tactics: [{ move: 'approach' }],
  }
  await app.openLevel(levelOf({ enemies: { Brute: brute }, objectives: [{ kind: 'defeat' }] }))
  await begin(app)
  for (let phase = 0; phase < 40 && !(await outcome(app).isVisible()); phase++) await app.press('E')
  expect(await outcome(app).innerText()).toMatch(/The Heroes lose.*The whole party is defeated/s)
  expect(await log(app)).toMatch(
    /Brute moves from C to B.*Tactic 1: Approach.*Brute moves from B to A/s,
  )

  await app.press('Mod+Z')
  expect(await outcome(app).isVisible()).toBe(false)
})

it('does not put a grenade in hand unasked when it would hit more friends than enemies', async () => {
  const app = await startEditor()
  await app.openLevel(
    levelOf({ heroes: { Ines: {}, Bongo: {} }, enemies: { Foe: { section: 'C' } } }),
  )
  await begin(app)
  await app.press('E')
  expect(await app.page.getByText('No one else has a clear shot').isVisible()).toBe(true)
  await app.button(/^Ines/).click()
  await app.button('Bomb').click()
  expect(await app.button(/^Throw at B/).innerText()).toContain(
    'Ines (friend), Bongo (friend), Foe',
  )
})

it('folds away attacks on friends, and gives them no key until they are unfolded', async () => {
  const app = await startEditor()
  await app.openLevel(
    levelOf({ heroes: { Ines: {}, Bongo: {} }, enemies: { Foe: { section: 'B', health: 99 } } }),
  )
  await begin(app)
  await app.press('E', '2')
  const choices = app.page.getByRole('list', { name: 'Choices' })
  expect(await choices.innerText()).not.toContain('Bongo')
  expect(await log(app)).not.toContain('Bongo')
  await app.button('Attacks on friends').click()
  expect(await choices.innerText()).toMatch(/Foe.*Attacks on friends\s*2\s*Bongo/s)
})

it('shows where a prisoner waits, but not an ally who is a secret', async () => {
  const app = await startEditor()
  const ally = { section: 'C', reserve: true }
  await app.openLevel(
    levelOf({
      allies: { Vey: ally, Mole: ally },
      tasks: { Free: { section: 'C', then: [{ spawn: 'Vey' }] } },
      events: [{ secret: true, when: { round: 2 }, then: [{ spawn: 'Mole' }] }],
      objectives: [{ kind: 'task', task: 'Free' }],
    }),
  )
  await begin(app)
  const party = () => app.page.getByRole('list', { name: 'Heroes' }).innerText()
  expect(await party()).toMatch(/Vey\s*waiting in C/)
  expect(await party()).not.toContain('Mole')
  expect(useTable().waiting).toHaveLength(1)
  await app.press('E', 'E')
  expect(await party()).toMatch(/Mole\s*in C/)
})

it('says what must be mended before a level can be played', async () => {
  const app = await startEditor()
  await app.newLevel()
  await app.mode('Play')
  await app.button('The Heroes have nowhere to start.').click()
  expect(await app.button('Start').getAttribute('aria-pressed')).toBe('true')
})

it('aims a power on the map, clears fire with real dice, and keeps a hidden tracker out of the words', async () => {
  const app = await startEditor()
  await app.openLevel(
    levelOf({
      heroes: { Ines: { powers: ['Shove'] }, Bongo: {} },
      statuses: [{ name: 'Stunned', lasts: 'turn', noAction: true }],
      terrain: [
        {
          name: 'Fire',
          sections: ['B'],
          spreads: true,
          clear: { attribute: 'physique', difficulty: 2 },
        },
      ],
      trackers: { Doom: { hidden: true } },
      powers: [
        {
          name: 'Shove',
          takes: 'move',
          uses: 2,
          aim: 'hero',
          then: [
            { status: 'Stunned', count: 2, on: 'target' },
            { tracker: 'Doom', add: 1 },
          ],
        },
      ],
      events: [{ name: 'Flood', delay: 2, then: [{ say: 'Water!' }] }],
    }),
  )
  await app.mode('Play')
  await app.field('I will roll real dice and enter the results').click()
  await app.button('Start the game').click()
  await app.press('W')
  expect(await app.page.getByText(/^Takes the move/).innerText()).toMatch(/gains Stunned ×2\.$/)
  await app.click(useTable().pieces[1].centre)
  expect(useTable().pieces[1].signs).toEqual([{ emblem: 'stun', count: 2 }])
  expect(await app.page.getByRole('list', { name: /^Objectives/ }).innerText()).toMatch(
    /Flood\s*at the end of round 2/,
  )

  await app.press('P')
  expect(await app.page.getByText('Bongo cannot act, because of Stunned.').isVisible()).toBe(true)
  await app.click('B')
  await app.button('Red: failure').click()
  await app.button(/^7–12\s*Spreads to C/).click()
  expect(await log(app)).toMatch(/Ines fails to clear Fire from B.*Fire is now in C.*Round 2/s)
})
