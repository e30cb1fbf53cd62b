import { expect, it } from 'vitest'
import { startApp } from './support/app'

it('edits Heroes, weapons, enemy types, tactics, the objective and the round limit', async () => {
  const app = await startApp()
  await app.openExample()
  const original = await app.level()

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

  const { heroes, weapons, enemyTypes, objectives, trackers } = await app.level()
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
    expect(await app.level()).not.toEqual(original)
    await app.button('Undo').click()
  }
  expect(await app.level()).toEqual(original)
})

it('refuses a bad entry with a message beside it, and keeps the value', async () => {
  const app = await startApp()
  await app.openExample()
  const original = await app.level()
  await app.click('B')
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
  expect(await app.level()).toEqual(original)
})
