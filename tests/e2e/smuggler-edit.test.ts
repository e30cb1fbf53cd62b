import { expect, it } from 'vitest'
import { startApp } from './support/app'

it('edits a Smuggler scenario’s map, goal and tables', async () => {
  const app = await startApp()
  await app.button('Play the campaign').last().click()
  await expect.poll(() => app.button('Edit a copy').count()).toBe(6)

  await app.menu('new-level-smuggler')
  await app.tool('System')
  await app.button('Crime').click()
  await app.drag('J', { x: 290, y: 170 })
  await app.enter('Name', 'Knave’s End')
  expect(await app.section('K')).toMatchObject({ types: ['crime'], name: 'Knave’s End' })

  await app.tab('Scenario')
  await app.field('Finish at').selectOption('Knave’s End')
  await app.page.getByText(/and finish at Knave’s End/).waitFor()

  await app.tab('Tables')
  await app.button('Cargo Published').click()
  await app.field('Chances with a modifier of').fill('2')
  await app.button(/No cargo 17%/).waitFor()
  await app.button(/^7–8 Ore/).click()
  await app.enter('Pays a system', '250')
  await app.enter('Highest roll', '7')
  await app.button('Stretch “Ore”', app.page.getByRole('region', { name: 'Cargo' })).click()
  await app.page.getByText(/^Changed for this scenario/).waitFor()
  expect((await app.level()).tables.cargo.rows[1]).toEqual({
    from: 7,
    to: 8,
    name: 'Ore',
    effects: [{ kind: 'job', amount: 250 }],
  })
  await app.page.getByText('No problems').waitFor()
})
