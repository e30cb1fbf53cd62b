import { drawLevel, setUpTokens } from '@shared/games/spaceship47/drawing/map'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { pdfPageSizes, pdfText } from '../support/pdf'
import { startApp } from './support/app'
import { openAsPlaytester } from './support/playtester'

const BOTS_TIMEOUT = 120_000
/** Each runs from between one pair of sections to between another. */
const WALLS = [
  ['AJ', 'BI'],
  ['DG', 'DG'],
  ['IL', 'HM'],
  ['KT', 'NQ'],
]

const log = (user) => user.page.getByRole('log').innerText()
const extend = (app, way: string, count = 1) => app.press(...Array(count).fill(`Mod+Arrow${way}`))

function between(app, ...ids: string[]) {
  const [from, to] = ids.map(app.section)
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
}

const tokenOf = (level, name: string) =>
  setUpTokens(level, drawLevel(level)).find((token) => token.name === name).centre

/**
 *  A-B-C-D-E
 *      :   |   C to H is the jump
 *  J-I-H-G-F
 *  |     |
 *  K-L-M-N-O
 *          #   the locked door
 *  T-S-R-Q-P
 */
async function drawMap(app) {
  await app.newLevel()
  // In a diagram, only the designer's own walls block sight.
  await app.menu('look-diagram')
  await app.click({ x: 100, y: 100 })
  for (const [row, way] of ['Right', 'Left', 'Right', 'Left'].entries()) {
    if (row > 0) await extend(app, 'Down')
    await extend(app, way, 4)
  }
  await app.press('F')
  await app.savedLevel()
  await app.tool('Link')
  await app.drag('G', 'N')
  await app.drag('C', 'H')
  await app.enter('Physique difficulty', '2')
  await app.enter('Label', 'jump')
  await app.tool('Select')
  await app.click(between(app, 'O', 'P'))
  await app.field('At the start it is').selectOption('closed')

  await app.tool('Room')
  await app.button('Wall').click()
  for (const [from, to] of WALLS) {
    const [left, right] = [between(app, ...from), between(app, ...to)]
    await app.drag({ ...left, x: left.x - 50 }, { ...right, x: right.x + 50 })
  }
  await app.button('Suggest targets from the walls').click()
  await app.button(/^Accept all/).click()
  await app.button('Close the suggestions').waitFor({ state: 'detached' })
}

async function placeEnemies(app) {
  await app.tool('Enemy')
  await app.click('F', 'M', 'R', 'K')
  await app.page.getByRole('button', { name: 'Conscript' }).click()
  await app.click('I')
  const level = await app.savedLevel()
  await app.tool('Select')
  await app.click(tokenOf(level, 'Sniper 4'))
  await app.page.getByLabel('Reserve').check()
  await app.click(tokenOf(level, 'Conscript 1'))
  await app.button('Change its stats and tactics').click()
  await app.add('Use a preset', 'Patrol')
  await app.click('I', 'G')
  await app.button('Done').click()
}

async function writeMission(app) {
  // A party of two halves the bots' work.
  await app.tab('Heroes')
  for (const name of ['Tovak', 'Unit 9']) {
    await app.button(new RegExp(`^${name}`)).click()
    await app.button(`Delete ${name}`).click()
  }
  await app.tab('Mission')
  await app.enter('Title', 'Reactor Deck')
  await app.enter('Round limit', '12')
  await app.button('Defeat every enemy').click()
  await app.button('Delete Defeat every enemy').click()
  await app.add('Add an objective', 'Reach a section')
  await app.click('P', 'Q')
  await app.button('Done').click()
  await app.add('Add a tracker', 'Alarm')
}

async function addEvents(app) {
  const level = await app.savedLevel()
  await app.click(between(app, 'O', 'P'))
  await app.add('Add to the mission', 'Lock with a Console')
  await app.click('N')
  await app.menu('problems')
  await app.button('Add an event that calls them').click()
  await app.button('Close the problems').click()
  await app.click(tokenOf(level, 'Sniper 4'))
  await app.button(/Sniper 4 arrives/).click()
  await app.button(/^Remove: .*round/i).click()
  await app.add('Add a condition', 'This tracker has risen')
  await app.tab('Map')
  await app.button(/When Alarm is 1 or more: Sniper 4 arrives/).click()
  await app.page.getByLabel('Secret').check()
}

async function play(app) {
  await app.mode('Play')
  await app.enter('Seed', '7')
  await app.button('Start the game').click()
  await app.click('B')
  await app.press('E', 'E')
  await expect.poll(() => log(app)).toContain('Round 2')
  expect(await log(app)).toMatch(/Ines moves from A to B[^]*Conscript 1 moves from I to H/)
}

/** The findings appear when the main games are over, and the rest of the run is not needed. */
async function winRate(app) {
  await app.tab('Findings')
  await app.page.getByRole('list', { name: 'Findings' }).waitFor({ timeout: BOTS_TIMEOUT })
  await app.press('Escape')
  return parseInt(await app.page.locator('[data-win-rate]').innerText())
}

async function tune(app) {
  await app.mode('Analyse')
  expect(await winRate(app)).toBeGreaterThan(70)
  await app.tab('Tune')
  await app.enter('Target win rate, in %', '60')
  await app.button('Find changes').click()
  await app.page.getByText('For a win rate of about 60%').waitFor({ timeout: BOTS_TIMEOUT })
  await app.button('Apply').first().click()
  // Tuning is good to 3 points, and 1,000 other games to 3 more.
  expect(Math.abs((await winRate(app)) - 60)).toBeLessThanOrEqual(6)
}

async function print(app, layout: string) {
  const path = join(app.folder, `${layout}.pdf`)
  await app.button(layout).click()
  await app.saveFile(path, () => app.button('Export PDF…').click())
  await expect.poll(() => existsSync(path)).toBe(true)
  return readFileSync(path)
}

async function playtest(app) {
  const [page, game] = ['out.html', 'back.game.json'].map((name) => join(app.folder, name))
  await app.saveFile(page, () => app.button('Export for a Playtester…').click())
  await expect.poll(app.notice).toContain('Send that one file')

  const tester = await openAsPlaytester(page)
  await tester.button('Play').click()
  await tester.button('Start the game').click()
  await tester.press('E', 'E')
  await tester.button('Add a note').click()
  await tester.page.keyboard.insertText('Where is the console?')
  await tester.press('Escape')
  await tester.saveFile(game, () => tester.button('Save the game to send back').last().click())

  await app.openFile(game, () => app.menu('game-open'))
  expect(await app.answer('Don’t Save')).toBe('Save this game?')
  await expect.poll(() => log(app)).toContain('Where is the console?')
  expect(await log(app)).toContain('Round 2')
}

it('takes a mission from nothing to a playtester’s game', { timeout: 240_000 }, async () => {
  const app = await startApp()
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  await drawMap(app)
  await placeEnemies(app)
  await writeMission(app)
  await app.tool('Start')
  await app.click('A')
  await app.tool('Select')
  await addEvents(app)
  await app.menu('look-deck')
  await expect.poll(() => app.page.locator('[data-problems]').innerText()).toContain('No problems')

  const level = await app.savedLevel()
  expect(level.map.sections).toHaveLength(20)
  expect(level.map.links).toContainEqual({ between: ['C', 'H'], physique: 2, label: 'jump' })
  // A wall hides B from I, and none lies between F and N.
  expect(app.section('B').targets).toEqual(['D'])
  expect(app.section('F').targets).toEqual(['H', 'N', 'O'])
  expect(level.tasks).toMatchObject([{ section: 'N', then: [{ link: ['O', 'P'], state: 'open' }] }])
  expect(level.events).toEqual([
    {
      when: { tracker: { name: 'Alarm', atLeast: 1 } },
      then: [{ spawn: 'Sniper 4' }],
      secret: true,
    },
  ])

  await play(app)
  await tune(app)
  await app.mode('Print')
  const sheet = await print(app, 'Sheet')
  for (const words of ['Reactor Deck', 'Patrol I, G', 'Hack the door', 'Alarm'])
    expect(pdfText(sheet)).toContain(words)
  expect(pdfPageSizes(await print(app, 'Table')).length).toBeGreaterThan(4)
  await playtest(app)
})
