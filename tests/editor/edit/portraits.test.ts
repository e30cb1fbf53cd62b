import { usePlay } from '@renderer/features/play/play'
import { useTable } from '@renderer/games/spaceship47/play/table'
import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { levelOf } from '../../support/level'

it('chooses a colour and a portrait by keyboard, in the middle of a game, and takes them back', async () => {
  const app = await startEditor()
  await app.openLevel(levelOf({ map: 'A-B-C', enemies: { Foe: { section: 'C' } } }))
  const [hero] = app.level().heroes
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.click('B')
  const { actions } = usePlay().saved

  await app.mode('Edit')
  await app.tab('Heroes')
  await app.button(new RegExp(`^${hero.name}`)).click()
  const picker = await app.button(`Portrait of ${hero.name}`).element()
  picker.focus()
  await app.press('Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowRight', 'Enter')
  expect(app.level().heroes).toEqual([{ ...hero, colour: 'orange', portrait: 'visor' }])

  await app.mode('Play')
  expect(usePlay().saved.actions).toEqual(actions)
  expect(useTable().pieces[0]).toMatchObject({ portrait: 'visor', colour: 'orange', section: 1 })

  await app.mode('Edit')
  await app.button(`Portrait of ${hero.name}`).click()
  await app.page.getByRole('menuitem', { name: 'Back to automatic' }).click()
  expect(app.level().heroes).toStrictEqual([hero])
  await app.menu('undo')
  expect(app.level().heroes[0].portrait).toBe('visor')
})
