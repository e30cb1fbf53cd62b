import { reveal } from '@renderer/features/edit/reveal'
import { formatOf } from '@shared/games/spaceship47/model/format-2'
import { expect, it } from 'vitest'
import { startEditor, type TestEditor } from '../../driver/test-editor'
import { sampleLevel } from '../../support/files'
import { levelOf } from '../../support/level'

const panel = () => document.querySelector('.side-panel')
const fieldCount = () => panel().querySelectorAll('input, select, textarea').length

it('shows no more of Cargo Bay’s fields than format 1 had', async () => {
  const app = await startEditor()
  await app.openLevel(sampleLevel('cargo-bay'))
  const counts = {}
  for (const [name, place] of Object.entries({
    section: 'B',
    link: { x: 555, y: 245 },
    enemy: app.tokenOf('Sniper 5'),
  })) {
    await app.click(place)
    counts[name] = fieldCount()
  }
  for (const [tab, entry] of [
    ['Heroes', 'Ines'],
    ['Weapons', 'Pulse Rifle'],
    ['Enemies', 'Draydun Sniper'],
    ['Mission', 'Get every Hero'],
  ]) {
    await app.tab(tab)
    await app.button(new RegExp(`^${entry}`)).click()
    counts[entry] = fieldCount()
  }
  for (const part of ['a task', 'an event']) {
    await app.button(`Add ${part}`).click()
    counts[part] = fieldCount()
  }
  expect(counts).toEqual({
    section: 11,
    link: 5,
    enemy: 5,
    Ines: 13,
    'Pulse Rifle': 7,
    'Draydun Sniper': 15,
    'Get every Hero': 12,
    'a task': 14,
    'an event': 13,
  })
})

async function editorWith(plan: object, tab: string) {
  const app = await startEditor()
  await app.openLevel(levelOf({ map: 'A-B-C', ...plan }))
  await app.tab(tab)
  return app
}

const menuItems = (app: TestEditor) =>
  app.page.getByRole('menu').getByRole('group').getByRole('menuitem')

/** Presses the last button of that name, and goes down through its menus. */
async function choose(app: TestEditor, button: string, ...items: string[]) {
  await app.button(button).last().click()
  for (const hasText of items) await menuItems(app).filter({ hasText }).first().click()
  await app.page.getByRole('menu').waitFor({ state: 'detached' })
}

const optionsOf = (app: TestEditor, label: string) =>
  app.field(label).locator('option').allInnerTexts()

it('adds a preset with the effect that needs it, and is format 1 again without it', async () => {
  const app = await editorWith({}, 'Mission')
  await app.button('Add a task').click()
  const plain = app.level()
  await choose(app, 'More', 'On a failure', 'Give a status', 'Burning')
  await app.enter('How many', '2')
  expect(app.level().tasks[0].onFailure).toEqual([{ status: 'Burning', count: 2, on: 'self' }])
  expect(await optionsOf(app, 'Who')).not.toContain('The target')
  await app.enter('How many', '1')
  await app.field('Who').selectOption('Everyone in the Hero’s section')
  expect(app.level().tasks[0].onFailure).toEqual([{ status: 'Burning', sections: 'here' }])
  expect(formatOf(app.level())).toBe(2)

  await app.button(/^Burning:/).click()
  expect(panel().textContent).toContain('These figures are ours')
  await app.button('Delete Burning').click()
  expect(app.level()).toEqual(plain)
})

it('offers a profession’s power, and keeps it sound when its aim changes', async () => {
  const app = await editorWith({}, 'Heroes')
  await app.button(new RegExp(`^${app.level().heroes[0].name}`)).click()
  await app.enter('Profession', 'scout')
  await app.button('Scout’s power: Spot the Weakness').click()
  expect(app.level()).toMatchObject({
    heroes: [{ powers: ['Spot the Weakness'] }],
    statuses: [{ name: 'Exposed' }],
  })
  await app.button(/^Spot the Weakness:/).click()
  expect(panel().textContent).toContain('Paul Baalham, the game’s designer, published: Twice')
  await app.field('Aimed at').selectOption('A section')
  await app.button('Duplicate Spot the Weakness').click()
  expect(app.level().powers[1]).toEqual({
    name: 'Spot the Weakness 2',
    takes: 'move',
    uses: 2,
    aim: 'section',
    then: [{ status: 'Exposed', sections: 'target' }],
  })
})

it('reveals a field deep within folded effects, and offers only what an event may hold', async () => {
  const table = { roll: [[], [{ say: 'Hiss' }, { damage: 1, sections: ['A'] }]] }
  const events = [{ delay: 2, then: [{ say: 'Bang' }, { if: { round: 2 }, then: [table] }] }]
  const app = await editorWith({ events }, 'Heroes')
  reveal(['events', 0, 'then', 1, 'then', 0, 'roll', 1, 1, 'sections', 0])
  await app.settle()
  expect(document.activeElement).toBe(await app.field('Sections').element())
  expect(await app.field('Text').count()).toBe(0)
  expect(await optionsOf(app, 'Who')).toEqual([
    'Every Hero',
    'Every enemy',
    'Those that you tick…',
    'Everyone in sections that you pick…',
  ])
  await app.button('Add an effect').first().click()
  const offered = await menuItems(app).allInnerTexts()
  expect(offered).toHaveLength(18)
  expect(offered.join()).not.toMatch(/Roll on a table|extra turns/)
  await app.press('Escape')

  await app.page.getByLabel('Repeats').check()
  await app.button('Only every so many rounds').click()
  expect(app.level().events).toEqual([{ repeat: true, every: 2, then: events[0].then }])
})
