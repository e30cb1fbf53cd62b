import { drawLevel } from '@shared/games/spaceship47/drawing/map'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { bytesOf, levelOf } from '../support/level'
import { startApp } from './support/app'
import { violations } from './support/axe'

const VAULT = levelOf({
  map: 'A-B-C',
  links: { 'A-B': { state: 'closed' } },
  enemies: { Foe: { section: 'C' } },
  tasks: { Hack: { section: 'A' } },
  trackers: { Clock: { limit: 9, perRound: 1 } },
  objectives: [{ kind: 'reach', sections: ['B'] }],
  events: [
    {
      when: { done: 'Hack' },
      then: [{ link: ['A', 'B'], state: 'open' }, { say: 'It hisses open.' }],
    },
  ],
})

async function byPalette(app, words: string) {
  await app.press('Mod+K')
  await app.page.getByRole('dialog').waitFor()
  await app.page.keyboard.type(words)
  await app.page.locator('[role=option][data-highlighted]').waitFor()
  await app.press('Enter')
  await app.page.getByRole('dialog', { name: 'Find a command' }).waitFor({ state: 'detached' })
}

/** Tabs to the control with that name. */
async function tabTo(app, name: string) {
  const focused = () =>
    app.page.evaluate(() => {
      const it = document.activeElement
      return (it.labels?.[0] ?? it).textContent.trim()
    })
  for (let step = 0; step < 80; step++) {
    await app.press('Tab')
    if ((await focused()).startsWith(name)) return
  }
  throw new Error(`Tab never reaches ${name}.`)
}

it('builds a playable level with the keyboard alone, and reads it out', async () => {
  const app = await startApp()
  await app.press('Mod+N')
  await app.page.getByRole('dialog').waitFor()
  await app.press('Enter')
  await app.page.getByText('Start with a section').waitFor()
  await app.press('A', '4', 'Mod+ArrowRight', 'Mod+ArrowDown', 'Mod+ArrowLeft', 'Mod+ArrowUp')
  await byPalette(app, 'start here')
  await app.press('Alt+ArrowRight', 'Alt+ArrowDown')
  await byPalette(app, 'place an enemy')
  expect(await app.page.locator('.for-readers[aria-live]').innerText()).toBe(
    'Section C: 2 spaces; linked to B and D; holds Sniper 1.',
  )

  await tabTo(app, 'Map')
  await app.press('ArrowRight')
  await tabTo(app, 'Add a section')
  await app.press('Enter')
  await tabTo(app, 'Linked to')
  await app.page.keyboard.type('c d\n')
  await tabTo(app, 'Link A–B')
  await app.press('Enter')
  await tabTo(app, 'Physique difficulty')
  await app.page.keyboard.type('2\n')
  await app.press('Escape')
  await byPalette(app, 'reletter')

  const { map, start, enemies } = await app.savedLevel()
  expect(map.links.map(({ between, physique = '' }) => between.join('') + physique)).toEqual([
    'AB2',
    'BD',
    'DC',
    'CA',
    'ED',
    'EC',
  ])
  expect([start, enemies[0].section]).toEqual([['A'], 'D'])
  await expect.poll(() => app.page.locator('[data-problems]').innerText()).toContain('No problems')
})

const SYSTEM_LOOKS = {
  contrast: { contrast: 'more', colorScheme: 'light' },
  dark: { contrast: 'no-preference', colorScheme: 'dark' },
  light: { contrast: 'no-preference', colorScheme: 'light' },
}

it('has no serious violation in any mode or theme', async () => {
  const app = await startApp()
  const found = []
  const looks = Object.entries(SYSTEM_LOOKS)
  async function check() {
    // Each check begins in the theme that the last one ended in, to spare painting it all again.
    for (const [theme, media] of looks.reverse()) {
      await app.page.emulateMedia(media)
      await app.page.locator(`html[data-theme=${theme}]`).waitFor()
      // A theme changes nothing but colours.
      const rules = theme === 'light' ? {} : { runOnly: ['color-contrast'] }
      found.push(...(await violations(app, rules)).map((it) => `${theme}: ${it}`))
    }
  }
  await check()
  await app.openExample()
  await app.click('B')
  await app.enter('Extra targets', 'K')
  await app.press('F8')
  await app.button('It is intended').first().waitFor()
  await check()
  for (const [tab, entry] of [
    ['List', /^Link A–B/],
    ['Heroes', /^Ines/],
    ['Weapons', /^Fireball/],
    ['Enemies', /^Draydun Sniper/],
    ['Mission', /^Get every/],
  ]) {
    await app.tab(tab)
    await app.button(entry).click()
    await check()
  }
  for (const keys of ['Mod+K', 'F1']) {
    await app.press(keys)
    await check()
    await app.press('Escape')
  }
  await app.mode('Play')
  await check()
  await app.button('Start the game').click()
  await app.press('1', 'E', 'E')
  await check()
  await app.press('S')
  await check()
  await app.mode('Analyse')
  await app.page.locator('[data-legend]').waitFor()
  await check()
  await app.press('Escape')
  await app.tool('Pin result')
  for (const tab of ['Findings', 'Tension', 'Cast', 'Tune']) {
    await app.tab(tab)
    await check()
  }
  await app.mode('Print')
  await check()
  expect(found).toEqual([])
})

it('has no serious violation on the screens of a campaign, or in an arranged game', async () => {
  const app = await startApp()
  const check = async () => expect(await violations(app)).toEqual([])
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  await app.button('Play the campaign').first().click()
  await app.button('Edit a copy').first().waitFor()
  await check()

  for (const name of ['one', 'two']) writeFileSync(join(app.folder, `${name}.json`), bytesOf(VAULT))
  const levels = ['one.json', 'two.json', 'lost.json']
  await app.open({ format: 1, title: 'Voyage', levels }, 'voyage.campaign.json')
  await app.page.getByText('There is no such file.').waitFor()
  await check()
  await app.button('Cast Table…').click()
  await app.page.getByRole('grid').waitFor()
  await check()
  await app.press('Escape')

  await app.button('Edit').first().click()
  await app.tab('Heroes')
  await app.button(/^Ines/).click()
  await app.enter('Vision', '5')
  await app.button('Apply to other levels…').click()
  await app.field('Ines, Vision: from 3 to 5').waitFor()
  await check()
  await app.press('Escape')

  await app.mode('Play')
  await app.button('Start the game').click()
  await app.tab('Events')
  await app.tool('Play from here')
  await app.enter('Health of Foe', '0')
  await app.field('Hack').check()
  await check()
  await app.button('Begin the round').click()
  await app.page.getByText('It hisses open.').first().waitFor()
  await app.button('Move to B').click()
  await app.page.getByRole('region', { name: 'Outcome' }).waitFor()
  await check()
})

/** Those of the controls that are cut off, or have something else over them. */
const obscured = (controls) =>
  controls.evaluateAll((all) =>
    all
      .filter((it) => {
        const { x, top, bottom, width } = it.getBoundingClientRect()
        const spots = [top + 2, bottom - 2].map((y) => document.elementFromPoint(x + width / 2, y))
        return !spots.every((spot) => it.contains(spot))
      })
      .map((it) => it.textContent),
  )

it('still works in the dark at 200%, in a window of 1280 by 720', async () => {
  const app = await startApp()
  await app.resize(1280, 720)
  const heroes = { Ines: {}, Bongo: {}, Tovak: {}, Zed: {} }
  const enemies = { Foe: { section: 'B' }, Fiend: { section: 'B' } }
  await app.openLevel(levelOf({ heroes, enemies }))
  await app.menu('theme-dark')
  await app.page.locator('html[data-theme=dark]').waitFor()
  await app.menu('scale-200')
  await expect
    .poll(() => app.page.evaluate('getComputedStyle(document.documentElement).fontSize'))
    .toBe('32px')
  // The narrow layout follows a change of scale, with no change of size.
  await app.page.getByText('level.s47.json').waitFor({ state: 'hidden' })
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.press('E')
  const odds = app.button(/Foe|Fiend/).getByText(/^\d+%$/)
  await expect.poll(() => odds.count()).toBe(2)
  expect(await obscured(odds)).toEqual([])
  await app.menu('close-level')
  await app.answer('Don’t Save')

  const cards = drawLevel(await app.openExample()).cards.map(({ bounds }) => bounds)
  /** Whether the map runs off the canvas, or under what floats over it. */
  async function covered() {
    const canvas = await app.page.locator('.map-canvas').boundingBox()
    const bar = await app.page.locator('.over-map, .goals').boundingBox()
    const [left, right] = [cards.map(({ x }) => x), cards.map(({ x, width }) => x + width)]
    const [top, foot] = [cards.map(({ y }) => y), cards.map(({ y, height }) => y + height)]
    const first = await app.onScreen({ x: Math.min(...left), y: Math.min(...top) })
    const last = await app.onScreen({ x: Math.max(...right), y: Math.max(...foot) })
    return (
      first.x < canvas.x ||
      first.y < bar.y + bar.height ||
      last.x > canvas.x + canvas.width ||
      last.y > canvas.y + canvas.height
    )
  }
  const zoom = async () => (await app.view()).zoom
  await expect.poll(covered).toBe(false)
  const beside = await zoom()
  await app.press('F4')
  await expect.poll(zoom).toBeGreaterThan(beside * 1.1)
  expect(await covered()).toBe(false)
  await app.press('F4')
  await expect.poll(zoom).toBe(beside)
  const spills = () =>
    app.page.evaluate(() =>
      [...document.querySelectorAll('button, input, select')]
        .filter((it) => it.getBoundingClientRect().right > innerWidth)
        .map((it) => it.outerHTML),
    )
  const tools = app.page.getByRole('group', { name: 'Tools' }).getByRole('button')
  const { width, height } = await app.page.locator('.map-canvas').boundingBox()
  expect((width * height) / (1280 * 720)).toBeGreaterThan(0.5)
  expect(await obscured(tools)).toEqual([])
  await app.click('K')
  await app.enter('Name', 'Galley')
  expect(await spills()).toEqual([])
  const focused = app.page.locator(':focus')
  await app.press('Escape')
  expect(await focused.getAttribute('role')).toBe('application')
  await app.press('F6')
  expect(await focused.getAttribute('role')).toBe('tab')
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.button('Move to B').click()
  expect(await spills()).toEqual([])
  expect(await obscured(tools)).toEqual([])
  expect(await covered()).toBe(false)
  expect(await app.page.getByRole('log').innerText()).toContain('Ines moves from A to B.')
  await app.mode('Analyse')
  await app.page.locator('[data-legend]').waitFor()
  for (const tab of ['Tension', 'Cast', 'Tune']) {
    await app.tab(tab)
    expect(await spills()).toEqual([])
  }
})
