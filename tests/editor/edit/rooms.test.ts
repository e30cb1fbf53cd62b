import { usePlay } from '@renderer/features/play/play'
import { useDocument } from '@renderer/state/document'
import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { levelAt } from '../../support/editing'

const at = (x: number, y: number) => ({ x, y })

/** A diagram of three sections, with bare canvas between them. */
async function start() {
  const app = await startEditor()
  await app.openLevel(levelAt({ A: [0, 0], B: [200, 0], C: [400, 300] }))
  return { app, rooms: () => app.level().map.rooms }
}

it('changes the look in one step, from Edit or Print, and the game goes on', async () => {
  const { app } = await start()
  await app.button('Diagram').click()
  expect(useDocument().canUndo).toBe(false)
  await usePlay().start()
  const { game } = usePlay()
  await app.button('Blueprint').click()
  await app.mode('Print')
  await app.button('Deck').click()
  expect(app.level().map.look).toBe('deck')
  await app.press('Mod+Z')
  expect(app.level().map.look).toBe('blueprint')
  expect(usePlay().game).toBe(game)
})

it('makes a hall and a deck in one step, moves its sections by it, and dissolves it', async () => {
  const { app, rooms } = await start()
  await app.drag(at(-50, -60), at(260, 60))
  await app.button('Make One Hall').click()
  expect(app.level().map).toMatchObject({ look: 'deck', rooms: [{ sections: ['A', 'B'] }] })
  await app.press('Mod+Z')
  expect(Object.keys(app.level().map)).toEqual(['sections', 'links'])
  await app.press('Mod+Shift+Z')

  await app.click('A')
  await app.button('Select its hall').click()
  await app.field('Kind of room').selectOption('Sick bay')
  await app.enter('Sections in the hall', 'c a')
  expect(rooms()).toEqual([{ kind: 'sick bay', sections: ['A', 'C'] }])
  await app.press('Escape', 'ArrowRight')
  expect(app.level().map.sections.map(({ x }) => x)).toEqual([5, 200, 405])
  await app.button('Dissolve the hall').click()
  expect([rooms(), app.selection()]).toEqual([undefined, ['A', 'C']])
})

it('draws a room, leaves its floor as easy to work on as bare canvas, and resizes it', async () => {
  const { app, rooms } = await start()
  await app.tool('Room')
  await app.drag(at(-50, -60), at(300, 200))
  await app.press('Escape', 'Escape')
  await app.drag(at(100, 100), at(210, 0))
  expect(app.selection()).toEqual(['B'])
  await app.click(at(100, 100))
  expect(app.selection()).toEqual([])

  await app.click(at(100, 120))
  await app.drag(at(100, 100), at(110, 100))
  await app.drag(at(310, 200), at(330, 240))
  await app.enter('Top, in mm', '-70')
  expect(rooms()).toEqual([
    {
      shape: 'rectangle',
      corners: [
        [-40, -70],
        [330, 230],
      ],
    },
  ])
})

it('refuses a polygon that crosses itself, as it is drawn or reshaped, and loses nothing', async () => {
  const { app, rooms } = await start()
  await app.press('g')
  await app.click(at(0, 100), at(200, 100), at(200, 250), at(100, 60))
  expect(await app.notice()).toContain('cannot cross itself')
  await app.click(at(300, 250), at(300, 100))
  await app.press('Enter')
  expect(await app.notice()).toContain('That outline crosses itself. Click more corners')
  await app.press('Escape', 'Escape', 'g')
  await app.click(at(0, 100), at(200, 100), at(200, 250), at(0, 250), at(0, 100))
  const square = rooms()[0].corners
  expect(square.length).toBe(4)

  await app.press('v')
  await app.drag(at(0, 100), at(300, 200))
  expect(await app.notice()).toBe('That outline crosses itself, so the room stays as it was.')
  expect(rooms()[0].corners).toBe(square)
  await app.drag(at(100, 250), at(100, 300))
  expect(rooms()[0].corners).toEqual(square.toSpliced(3, 0, [100, 300]))
  await app.drag(at(100, 300), at(50, 250))
  expect(rooms()[0].corners).toEqual(square)
})

it('adds and reshapes a room from the list, with no pointer on the map', async () => {
  const { app, rooms } = await start()
  await app.click('C')
  await app.tab('List')
  await app.button('Add a room').click()
  await app.field('Shape').selectOption('Polygon')
  await app.page.getByText('4 corners').click()
  await app.button('Delete corner 4').click()
  await app.button('Delete corner 3').click()
  expect(await app.notice()).toContain('fewer than three corners')
  await app.enter('Corner 1 across', '250')
  expect(rooms()[0].corners.map(([x]) => x)).toEqual([250, 455, 455])
})
