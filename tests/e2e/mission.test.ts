import { expect, it } from 'vitest'
import { startApp } from './support/app'

it('authors a patrol, a locked door, reinforcements and an escort without code', async () => {
  const app = await startApp()
  await app.openExample()
  await app.click({ x: 555, y: 245 })
  await app.field('At the start it is').selectOption('closed')
  await app.click(await app.tokenOf('Sniper 5'))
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

  expect(await app.level()).toMatchObject({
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
