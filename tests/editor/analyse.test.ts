import { useAnalysis } from '@renderer/features/analyse/analysis'
import { useSettings } from '@renderer/features/analyse/settings'
import { useDrawn } from '@renderer/features/edit/drawn'
import { useBotPlay } from '@renderer/features/play/bot-play'
import { usePlay } from '@renderer/features/play/play'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { lockpick } from '../support/analysis'
import { levelOf } from '../support/level'

/** One roll a round against the clock, so that any sensible bot wins some games and loses some. */
const SAFE = {
  map: 'A-B C',
  heroes: { Ines: {}, Bongo: { intelligence: 1 } },
  tasks: { Crack: { section: 'B', difficulty: 9 } },
  trackers: { Clock: { limit: 2, perRound: 1 } },
  objectives: [{ kind: 'task', task: 'Crack' }],
}
const WALK = { objectives: [{ kind: 'reach', sections: ['C'] }] }
const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

const textOf = (app, name: string) => app.page.locator(`[data-${name}]`).innerText()
const listText = (app, name: string) => app.page.getByRole('list', { name }).innerText()
const finished = (app) => app.page.getByText(/^From [\d,]+ games/).waitFor()
const position = () => usePlay().timeline.position
const outcome = () => usePlay().game.outcome

async function analysed(level = levelOf(SAFE)) {
  const app = await startEditor()
  await app.openLevel(level)
  useSettings().games = 1000
  await app.press('Mod+3')
  await finished(app)
  return app
}

async function deleteLink(app) {
  await app.click(useDrawn().map.links[0].middle)
  await app.press('Delete')
}

it('analyses on entering, exports the figures, and opens a typical game in Play', async () => {
  const app = await analysed()
  const table = (name: string) => app.page.getByRole('table', { name }).innerText()
  expect(await textOf(app, 'win-rate')).toMatch(/^\d\d%\s+First try\s+likely [^]*\d\d%\s+Practised/)
  await app.page.getByText(/^Solved outright.*Neither figure is a forecast for people/).waitFor()
  expect(await listText(app, 'Why games are lost')).toContain('Clock')
  expect(await listText(app, 'Findings')).toMatch(/\bC\b/)
  expect(await listText(app, 'Wins by bot')).toMatch(/Random\s+\d+%\s+First try\s+\d+%\s+Practised/)
  await app.tab('Tension')
  expect(await table('How close a win is')).toContain('Rounds to spare')
  await app.page.getByRole('img', { name: /^Clock\..*Round 2: Won [\d.]+, Lost 2$/ }).waitFor()
  await app.tab('Cast')
  expect((await table('Every party')).match(/\d+%/g)).toHaveLength(3)
  expect(await table('Heroes')).toContain('Bongo')
  await app.button('Visits').click()
  await app.tab('Findings')
  await app.page.getByText('The heat map as a list').click()
  expect(await listText(app, 'Games in which')).toMatch(/A\s+100%\s+B\s+100%\s+C\s+0%/)

  const file = join(app.folder, 'figures.csv')
  expect(await app.saveFile(file, () => app.tool('Export CSV'))).toMatch(/Test\.csv$/)
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('practised')

  for (const [example, ending] of [
    ['Typical win', 'won'],
    ['Typical loss', 'lost'],
  ]) {
    await app.mode('Analyse')
    await app.button(ending === 'won' ? /Practised/ : /First try/).click()
    await app.tool(example)
    await app.page.getByRole('log').waitFor()
    expect(position()).toBe(0)
    while (usePlay().timeline.canRedo) await app.button('Redo').click()
    expect(outcome()).toBe(ending)
  }
})

it('keeps its results while only the drawing changes, and compares an edit with a pin', async () => {
  const app = await analysed()
  const before = await textOf(app, 'win-rate')
  await app.tool('Pin result')
  await app.mode('Edit')
  await app.drag('C', { x: 240, y: 60 })
  await app.enter('Name', 'Galley')
  expect(useAnalysis().state).toBe('done')
  await deleteLink(app)
  expect(useAnalysis().runs).toEqual({})

  await app.mode('Analyse')
  await finished(app)
  expect(await textOf(app, 'win-rate')).toMatch(/^0%/)
  expect(await textOf(app, 'pinned')).toMatch(/Harder now\. −[\d.]+ points, likely −[\d.]+ to −/)
  await app.press('Mod+Z')
  await expect.poll(() => textOf(app, 'pinned')).toContain('No difference')
  await finished(app)
  expect(await textOf(app, 'win-rate')).toBe(before)
  await app.tab('Cast')
  await app.field('Bongo').click()
  await expect.poll(() => textOf(app, 'pinned')).toContain('Not measured the same way')
})

it('stops a long run and keeps the games played so far, or pauses it for Tune', async () => {
  const app = await startEditor()
  // These games are so long that no computer finishes them before the click.
  const crowd = (fields) =>
    Object.fromEntries([...'PQRS'].map((it) => [it + fields.health, fields]))
  await app.openLevel(
    levelOf({
      map: 'A-B-C D-E-F',
      heroes: crowd({ health: 5 }),
      enemies: crowd({ health: 9, section: 'D', tactics: [{ move: { patrol: ['F', 'D'] } }] }),
      objectives: [{ kind: 'survive', rounds: 190 }],
    }),
  )
  await app.mode('Analyse')
  await app.page.getByText(/^First try: game/).waitFor()
  await app.button('Stop analysing').click()
  expect(await app.page.getByText(/^Stopped after/).innerText()).toMatch(/after [1-9][\d,]* game/)
  await app.button('Run again').click()
  await app.page.getByText(/^First try: game/).waitFor()

  await app.tab('Tune')
  await app.field('For which figure').selectOption('First try')
  await app.button('Find changes').click()
  expect(await app.page.getByText('Paused until Tune has finished.').isVisible()).toBe(true)
  expect(await app.button(/^Stop/).count()).toBe(1)
  await app.button('Stop tuning').click()
  await app.page.getByText(/^First try: game/).waitFor()
  await app.button('Find changes').click()
  await app.press('Escape')
  expect(useAnalysis().state).toBe('stopped')
})

it('tunes to a target as one undo step, and keeps the background', async () => {
  const level = levelOf({ ...SAFE, trackers: { Clock: { limit: 3, perRound: 1 } } })
  level.map.background = { image: PIXEL, x: 0, y: 0, width: 100 }
  const app = await analysed(level)
  await app.tab('Tune')
  await app.enter('Target win rate, in %', String(parseInt(await textOf(app, 'win-rate'))))
  await app.button('Find changes').click()
  await app.page.getByText('The level is already there').waitFor()

  await app.field('For which figure').selectOption('First try')
  await app.type('Target win rate, in %', '95')
  await app.button('Find changes').click()
  await app.button('Apply').first().click()
  expect(app.level()).not.toEqual(level)
  expect(app.level().map.background).toEqual(level.map.background)
  expect(await app.button('Apply').count()).toBe(0)
  await app.press('Mod+Z')
  expect(app.level()).toEqual(level)
})

it('locks a change from its proposal, and a kind from the menu', async () => {
  const app = await analysed(levelOf(lockpick(3, 4)))
  const proposals = app.page.getByRole('list', { name: 'Proposals' })
  await app.tab('Tune')
  await app.field('For which figure').selectOption('First try')
  await app.enter('Target win rate, in %', '44')
  await app.button('Find changes').click()
  await app.button('Lock the limit of “Clock”, and look again').first().click()
  await app.page.getByText('For a win rate of about 44%').waitFor()
  expect(await proposals.innerText()).toMatch(/^Raise the difficulty[^]*Confirmed on 3,000/)
  expect(await proposals.innerText()).not.toContain('Clock')

  await app.button('Lock').click()
  await app.page.getByText(/^No small change.*Unlock something/).waitFor()
  await app.button('Unlock the limit of “Clock”').click()
  await app.page.getByText('Lower the limit of “Clock” from 4 to 2').waitFor()
})

it('says when no small change reaches the target', async () => {
  const app = await analysed(levelOf(WALK))
  await app.tab('Tune')
  await app.button('Find changes').click()
  await app.page.getByText(/^No small change/).waitFor()
  expect(await textOf(app, 'verdict')).toContain('from 100% to 70%')
})

it('says what to mend in a level that cannot be played', async () => {
  const app = await startEditor()
  await app.openLevel(levelOf({ ...WALK, start: [] }))
  useSettings().games = 1000
  await app.mode('Analyse')
  await app.page.getByRole('heading', { name: 'The bots cannot play this yet' }).waitFor()
  await app.page.getByRole('complementary').getByRole('button', { name: /start/i }).click()
  await app.click('A')
  await app.mode('Analyse')
  await finished(app)
  expect(await textOf(app, 'win-rate')).toMatch(/^100%/)
})

it('shows a live win rate that follows the rules and not the drawing', async () => {
  const app = await startEditor({ hasLiveRate: true })
  await app.openLevel(levelOf(WALK))
  await app.button('Bots win 100%').waitFor()
  await app.drag('C', { x: 240, y: 60 })
  expect(await textOf(app, 'live-rate')).toContain('Bots win 100%')
  await deleteLink(app)
  expect(await textOf(app, 'live-rate')).not.toContain('100%')
  await app.button('Bots win 0%').click()
  await app.page.getByRole('complementary', { name: 'Analysis' }).waitFor()
})

it('suggests a move without making it, and lets the bot play until it is stopped', async () => {
  const app = await startEditor()
  const objectives = [...WALK.objectives, { kind: 'survive', rounds: 150 }]
  await app.openLevel(levelOf({ objectives }))
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.tool('Let the bot play')
  await expect.poll(position).toBeGreaterThan(2)
  await app.button('Stop').click()
  await app.page.getByText('The bot is playing').first().waitFor({ state: 'detached' })
  await app.press('B', 'Mod+Z')
  expect(useBotPlay().isPlaying).toBe(false)

  await app.open(levelOf(WALK), 'walk.s47.json')
  await app.answer('Don’t Save')
  await expect.poll(() => app.level()).toMatchObject({ objectives: WALK.objectives })
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.tool('Suggest a move')
  expect(await textOf(app, 'suggestion')).toContain('Ines moves to B.')
  expect(position()).toBe(0)
  await app.button('Do it').click()
  expect(await app.page.getByRole('log').innerText()).toContain('Ines moves from A to B.')
  await app.tool('Let the bot play')
  await expect.poll(outcome).toBe('won')
  await app.press('Mod+Z')
  expect(outcome()).toBe('playing')
})
