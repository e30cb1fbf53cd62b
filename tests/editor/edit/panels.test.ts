import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { sampleLevel } from '../../support/files'

it('edits Heroes, weapons, enemy types, tactics, the objective and the round limit', async () => {
  const app = await startEditor()
  await app.openExample()
  const original = app.level()

  await app.tab('Heroes')
  await app.button(/^Ines/).click()
  await app.enter('Vision', '4')
  await app.field('Arc Lance').check()

  await app.tab('Weapons')
  await app.button(/^Pulse Rifle/).click()
  await app.enter('Name', 'Carbine')
  await app.enter('Damage', '2')
  await app.add('Add a weapon', 'Phantom')

  await app.tab('Enemies')
  await app.button(/^Draydun Sniper/).click()
  await app.enter('Reflex', '1')
  await app.enter('Strength', '5')
  await app.button('Add a tactic').click()
  const tactic = app.page.getByRole('group', { name: 'Tactic 1' })
  await app.enter('Its health is at most', '2', tactic)
  await app.field('Move', tactic).selectOption('Patrol…')
  await app.click('D', 'E')
  await app.button('Done').click()
  expect(await tactic.innerText()).toContain(
    'When its health is 2 or less, patrol D, E, and attack the nearest Hero.',
  )

  await app.tab('Mission')
  await app.enter('Round limit', '9')
  await app.button('Get every Hero to Q').click()
  await app.button('Pick on the map: Sections to reach').click()
  await app.click('P')

  const { heroes, weapons, enemyTypes, objectives, trackers } = app.level()
  expect(heroes[0]).toMatchObject({ vision: 4, weapons: ['Carbine', 'Fireball', 'Arc Lance'] })
  expect(weapons[0]).toMatchObject({ name: 'Carbine', damage: 2 })
  expect(weapons.at(-1)).toMatchObject({ name: 'Phantom', blast: 'joined-only' })
  expect(enemyTypes[0]).toMatchObject({
    reflex: 1,
    attacks: [{ strength: 5 }],
    tactics: [{ when: { healthAtMost: 2 }, move: { patrol: ['D', 'E'] } }, { move: 'hold' }],
  })
  expect(objectives[1]).toMatchObject({ sections: ['Q', 'P'] })
  expect(trackers).toEqual([{ name: 'Outer doors', limit: 9, perRound: 1 }])

  // One step for each of the fourteen changes above.
  for (let step = 0; step < 14; step++) {
    expect(app.level()).not.toEqual(original)
    await app.button('Undo').click()
  }
  expect(app.level()).toEqual(original)
})

it('refuses a bad entry with a message beside it, and keeps the value', async () => {
  const app = await startEditor()
  await app.openExample()
  const original = app.level()
  await app.click('B')
  await app.add('More', 'Spaces in a row')
  for (const [label, text, message] of [
    ['Spaces', '25', 'Use a whole number from 1 to 24.'],
    ['Spaces in a row', '1e', 'Use a whole number from 1 to 24.'],
    ['Letter', 'c', '“C” is already taken.'],
    ['Extra targets', 'D XX', 'There is no section “XX”.'],
  ]) {
    await app.enter(label, text)
    expect(await app.page.getByRole('alert').innerText()).toContain(message)
    await app.press('Escape')
  }
  expect(app.level()).toEqual(original)
})

it('authors a patrol, a locked door, reinforcements and an escort without code', async () => {
  const app = await startEditor()
  await app.openLevel(sampleLevel('cargo-bay'))
  await app.click({ x: 555, y: 245 })
  await app.field('At the start it is').selectOption('closed')
  await app.click(app.tokenOf('Sniper 5'))
  await app.page.getByLabel('Reserve').check()

  await app.button('Change its stats and tactics').click()
  await app.add('Use a preset', 'Patrol')
  await app.click('I', 'N')
  await app.button('Done').click()

  await app.tab('Heroes')
  await app.button('Add an ally').click()
  await app.button('Pick on the map: Section').click()
  await app.click('K')

  await app.tab('Mission')
  await app.button('Add a task').click()
  await app.enter('Section', 'j')
  await app.add('Add a tracker', 'Alarm')

  await app.button('Add an event').click()
  await app.add('Add a condition', 'This task is complete')
  await app.add('Add an effect', 'Open or close a link')
  await app.button('Pick the link on the map').click()
  await app.click({ x: 505, y: 300 })

  await app.button('Add an event').click()
  await app.add('Add a condition', 'Any one of these holds')
  await app.add('Add a condition', 'The round is at least', app.page.locator('.nested').first())
  await app.add('Add a condition', 'This tracker has risen')
  await app.field('The tracker').selectOption('Alarm')
  await app.add('Add an effect', 'Call a reserve')
  await app.page.getByLabel('Secret').check()
  await app.field('A tie').selectOption('hero')

  expect(app.level()).toMatchObject({
    enemyTypes: [{ tactics: [{ when: { heroWithin: 1 } }, { move: { patrol: ['I', 'N'] } }] }],
    allies: [{ name: 'Scientist', section: 'K' }],
    tasks: [{ name: 'Hack the console', section: 'J' }],
    events: [
      { when: { done: 'Hack the console' }, then: [{ link: ['P', 'Q'], state: 'open' }] },
      {
        when: { any: [{ round: 3 }, { tracker: { name: 'Alarm', atLeast: 1 } }] },
        then: [{ spawn: 'Sniper 5' }],
        secret: true,
      },
    ],
    houseRules: { ties: 'hero' },
  })
  expect(await app.page.getByRole('region', { name: 'Event 2' }).innerText()).toContain(
    'When it is round 3 or later or Alarm is 1 or more: Sniper 5 arrives.',
  )
})

it('takes each number’s range, and whether it is whole, from the level’s schema', async () => {
  const app = await startEditor()
  await app.openExample()
  await app.click('F')
  const section = () => app.level().map.sections.find(({ id }) => id === 'F')

  await app.enter('Across, in mm', '12.5')
  expect(section().x).toBe(12.5)
  await app.enter('Spaces', '2.5')
  expect(await app.page.getByRole('alert').innerText()).toBe('Use a whole number from 1 to 24.')
})
