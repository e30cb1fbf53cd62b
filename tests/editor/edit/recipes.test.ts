import { useOverlays } from '@renderer/games/spaceship47/edit/overlays/overlays'
import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { expect, it } from 'vitest'
import { startEditor, type TestEditor } from '../../driver/test-editor'
import { levelOf } from '../../support/level'

async function recipe(app: TestEditor, section: string, name: string) {
  await app.hover(section)
  await app.page.mouse.down({ button: 'right' })
  await app.page.mouse.up({ button: 'right' })
  await app.page.getByRole('menuitem', { name }).click()
}

const labels = () => useOverlays().shapes.flatMap((it) => (it.kind === 'text' ? it.text : []))

it('builds a meltdown from an empty level', async () => {
  const app = await startEditor()
  await app.newLevel()
  await app.click({ x: 100, y: 100 })
  const steps = ['Right', 'Right', 'Down', 'Left', 'Left'].map((way) => `Mod+Arrow${way}`)
  await app.press('Escape', '4', ...steps, 'Mod+0')
  await recipe(app, 'A', 'The Heroes Start Here')
  await recipe(app, 'C', 'Fire')
  await recipe(app, 'D', 'Waves from Here…')
  await app.page.getByRole('option', { name: 'Duct Stalker' }).click()
  await recipe(app, 'F', 'Task to Complete')
  await app.button('Show').click()
  await app.enter('Name', 'Scram the reactor')
  await app.enter('Round limit', '10')

  expect(app.level()).toMatchObject({
    terrain: [{ name: 'Fire', sections: ['C'], spreads: true }],
    objectives: [{ kind: 'task', task: 'Scram the reactor' }],
    trackers: [{ limit: 10 }],
    events: [{ then: [{ wave: 'Duct Stalker', section: 'D' }] }],
  })
  expect(findProblems(app.level())).toEqual([])
})

it('takes an answer from the map or the keys as one step, and shows what it sets off', async () => {
  const app = await startEditor()
  await app.openLevel(levelOf({ map: 'A-B-C' }))
  const before = app.level()
  await app.click({ x: 180, y: 0 })
  const lock = () => app.add('Add to the mission', 'Lock with a Console')

  await lock()
  await app.click('C')
  expect(await app.notice()).toBe('No Hero could get to C while the door is shut.')
  await app.press('Escape')
  expect(await app.field('Where is the console?').count()).toBe(0)
  expect(app.level()).toBe(before)

  await lock()
  await app.enter('Where is the console?', 'a')
  expect(app.level().tasks).toMatchObject([{ section: 'A', then: [{ link: ['B', 'C'] }] }])
  expect(labels()).toEqual(['opens'])
  await app.click('B')
  expect(labels()).toEqual([])
  await app.press('Mod+Z')
  expect(app.level()).toBe(before)
})
