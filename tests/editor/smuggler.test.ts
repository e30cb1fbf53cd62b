import { useSettings } from '@renderer/features/analyse/settings'
import { usePlay } from '@renderer/features/play/play'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'

it('analyses a Smuggler scenario, and opens a typical loss in Play', async () => {
  const app = await startEditor({ hasLiveRate: true })
  const list = (name: string) => app.page.getByRole('list', { name }).innerText()
  const short = { number: 2, days: 3, start: {}, goal: { credits: 2500 }, rewards: [] }
  await app.openLevel({ ...newLevel(), ...short, crew: [] })
  expect(useSettings().games).toBe(1000)
  useSettings().games = 200
  await app.button(/^Bots win \d+%/).click()
  await app.page.getByText(/^From 200 games\./).waitFor()
  await app.page.getByText(/^This game has one figure/).waitFor()
  expect(await list('Why games are lost')).toContain(
    'The days ran out before the captain could hold 2,500 credits.',
  )

  await app.tab('Tension')
  await app.page
    .getByRole('img', { name: /^Credits\. Day 0: Won 1,000, Lost 1,000.*Day 3/ })
    .waitFor()
  await app.tab('Voyage')
  expect(await list('Where credits go')).toContain('Docking')
  await app.button('Wanted').click()
  await app.tab('Findings')
  await app.page.getByText('The heat map as a list').click()
  expect(await list('Wanted counters there')).toContain('Cinder Quay')

  await app.tool('Typical loss')
  await app.page.getByRole('log').waitFor()
  expect(usePlay().timeline.moments.at(-1).game.outcome).toBe('lost')
})

it('edits a Smuggler scenario’s map, goal and tables', async () => {
  const app = await startEditor()
  await app.button(/^Smuggler/).click()
  await app.button('Play the campaign').last().click()
  await expect.poll(() => app.button('Edit a copy').count()).toBe(6)

  await app.menu('new-level-smuggler')
  await app.tool('System')
  await app.button('Crime').click()
  await app.drag('J', { x: 290, y: 170 })
  await app.enter('Name', 'Knave’s End')
  expect(app.section('K')).toMatchObject({ types: ['crime'], name: 'Knave’s End' })

  await app.tab('Scenario')
  await app.field('Finish at').selectOption('Knave’s End')
  await app.page.getByText(/and finish at Knave’s End/).waitFor()

  await app.tab('Tables')
  await app.button('Cargo Published').click()
  await app.field('Chances with a modifier of').slideTo(2)
  await app.button(/No cargo 17%/).waitFor()
  await app.button(/^7–8 Ore/).click()
  await app.enter('Pays a system', '250')
  await app.enter('Highest roll', '7')
  await app.button('Stretch “Ore”', app.page.getByRole('region', { name: 'Cargo' })).click()
  await app.page.getByText(/^Changed for this scenario/).waitFor()
  expect(app.level().tables.cargo.rows[1]).toEqual({
    from: 7,
    to: 8,
    name: 'Ore',
    effects: [{ kind: 'job', amount: 250 }],
  })
  await app.page.getByText('No problems').waitFor()
})
