import { useAnimation } from '@renderer/features/play/animation'
import { usePlay } from '@renderer/features/play/play'
import { useTable } from '@renderer/games/spaceship47/play/table'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { preferMotion } from '../driver/browser'
import { startEditor } from '../driver/test-editor'
import { levelOf, SHOT } from '../support/level'

const VAULT = levelOf({
  map: 'A-B-C-D',
  links: { 'A-B': { physique: 2 }, 'C-D': { state: 'closed' } },
  enemies: { Foe: { section: 'C', agile: true, attacks: [SHOT], tactics: [{ move: 'approach' }] } },
  tasks: { Hack: { section: 'C' } },
  trackers: { Clock: { limit: 9, perRound: 1 } },
  objectives: [{ kind: 'reach', sections: ['D'] }],
  events: [
    {
      name: 'Vault',
      when: { done: 'Hack', heroIn: ['A', 'C'] },
      then: [{ link: ['C', 'D'], state: 'open' }, { say: 'It hisses open.' }],
    },
  ],
})

const log = (app) => app.page.getByRole('log').innerText()
const heroAt = (app) => app.page.getByRole('list', { name: 'Heroes' }).innerText()
const actions = () => structuredClone(usePlay().timeline?.actions)

async function vault({ realDice = false } = {}) {
  const app = await startEditor()
  await app.openLevel(VAULT)
  await app.mode('Play')
  await app.enter('Seed', '3')
  await app.field('I will roll real dice and enter the results').setChecked(realDice)
  await app.button('Start the game').click()
  return app
}

it('takes real dice, asks “what if”, and scrubs back to play on from any point', async () => {
  const app = await vault({ realDice: true })
  await app.click('B')
  expect(await app.page.getByRole('dialog').innerText()).toContain(
    'Physique: roll 2 black against 2 red',
  )
  await app.button('Red: failure').click()
  await app.press('E')
  await app.button('Red: failure').click()
  expect(await heroAt(app)).toMatch(/in A\s+9\/10/)

  await app.field('Change the result: Ines crosses to B').selectOption('Success')
  expect(await heroAt(app)).toMatch(/in B\s+10\/10/)
  await app.button('Go back to the old one').click()
  expect(await heroAt(app)).toMatch(/in A\s+9\/10/)

  await app.page.getByRole('slider').slideTo(0)
  expect(await log(app)).toBe('Round 1')
  await app.button('Stay').click()
  expect(actions()).toEqual([{ do: 'pass', hero: 'Ines' }, { do: 'end-phase' }])
})

it('previews the enemies, explains the events, and plays a finale from an arranged position', async () => {
  const app = await vault()
  await app.tab('What will the enemies do?')
  expect(await app.page.getByRole('tabpanel').innerText()).toMatch(
    /Foe moves from C to B.*Shot on Ines: 73% to deal 1 damage/s,
  )
  await app.tab('Events')
  const events = app.page.getByRole('list', { name: 'Events' })
  const marks = () =>
    events
      .locator('svg')
      .elements()
      .map((it) => `${it.getAttribute('aria-label')}${it.parentElement.textContent}`.trim())
  expect(marks()).toEqual(['Holds: A Hero is in A or C', 'Does not hold: “Hack” is complete'])

  await app.tool('Play from here')
  await app.drag(useTable().pieces[0].centre, 'C')
  await app.enter('Health of Foe', '0')
  await app.enter('Round', '8')
  await app.enter('Clock', '7')
  await app.field('Hack').check()
  await app.button('Begin the round').click()
  expect(await events.innerText()).toContain('fired in round 8')
  expect(await app.page.getByRole('note').innerText()).toBe('It hisses open.')

  await app.click('D')
  expect(await app.page.getByRole('region', { name: 'Outcome' }).innerText()).toContain(
    'The Heroes win in round 8',
  )
  expect(app.level()).toEqual(VAULT)
})

it('replays on a changed level as far as it is legal, and whole again once the change is undone', async () => {
  const app = await vault()
  await app.press('E', 'E', '1')
  const whole = actions()
  await app.mode('Edit')
  await app.click({ x: 60, y: 0 })
  await app.field('At the start it is').selectOption('closed')
  await app.mode('Play')
  expect(await app.field('The game stops short').innerText()).toContain(
    'stops in round 2, before step 3 of 4. The door between A and B is closed.',
  )
  await app.press('Mod+1', 'Mod+Z', 'Mod+2')
  expect(actions()).toEqual(whole)
})

it('keeps notes, copies the log, and saves and reopens a game', async () => {
  const app = await vault()
  const path = join(app.folder, 'a.game.json')
  await app.press('E', 'E')
  await app.button('Note').click()
  await app.page.keyboard.type('Too <b>easy</b>\n')
  const [text, played] = [await log(app), actions()]
  played.at(-1).note = 'Too <b>easy</b>'
  expect(text).toContain('Too <b>easy</b>')

  await app.button('Copy the Log').click()
  await expect.poll(app.notice).toContain('on the clipboard')
  expect(app.desktop.clipboard).toMatch(
    /^Test, seed 3\nRound 1.*Foe moves from C to B.*Note: Too <b>easy<\/b>/s,
  )

  await app.menu('close-level')
  await app.saveFile(path, async () =>
    expect(await app.answer('Save')).toBe('Save this game and its notes?'),
  )
  await app.page.getByRole('heading', { name: 'Examples' }).waitFor()
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    seed: 3,
    actions: played,
    level: { title: 'Test' },
  })
  await app.openFile(path, () => app.menu('game-open'))
  await expect.poll(() => log(app)).toBe(text)
})

it('animates a step, unless that is turned off or motion is to be reduced', async () => {
  const app = await vault()
  /** Reads the store within the key press itself, so that no frame can pass first. */
  async function animates() {
    let isAnimating
    addEventListener('keydown', () => (isAnimating = !!useAnimation().frame), { once: true })
    await app.press('1')
    await app.press('Mod+Z')
    return isAnimating
  }
  preferMotion('no-preference')
  expect(await animates()).toBe(true)
  preferMotion('reduce')
  expect(await animates()).toBe(false)
  preferMotion('no-preference')
  expect(await animates()).toBe(true)
  await app.menu('animation-off')
  expect(await animates()).toBe(false)
})
