import { boundsOf, overlap } from '@shared/base/geometry'
import { footprintOf } from '@shared/drawing/props/draw-prop'
import { drawLevel } from '@shared/games/spaceship47/drawing/map'
import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { levelAt, withMap } from '../../support/editing'
import { ONE_PIXEL } from '../../support/pictures'

const at = (x: number, y: number) => ({ x, y })

async function start(more = {}) {
  const app = await startEditor()
  await app.openLevel(withMap(levelAt({ A: [0, 0], B: [300, 200] }), more))
  return { app, props: () => app.level().map.props }
}

it('places a prop from the palette, and places, turns and resizes by keys and form', async () => {
  const { app, props } = await start()
  await app.press('p')
  await app.button('Pipes').click()
  await app.click(at(150, 100))
  await app.press('.', '.', ',', ']')
  const pipes = { kind: 'pipes', x: 150, y: 100, width: 44, height: 8.8, rotation: 15 }
  expect(props()).toEqual([pipes])
  await app.press('Shift+Enter')
  await app.enter('Angle, in °', '-90')
  expect(props()).toEqual([pipes, { kind: 'pipes', x: 180, y: 100, rotation: 270 }])
})

it('hits a turned prop by its true outline', async () => {
  const { app } = await start({
    props: [{ kind: 'pipes', x: 150, y: 100, width: 100, rotation: 45 }],
  })
  await app.click(at(175, 75))
  expect(app.selection()).toEqual([])
  await app.click(at(175, 125))
  expect(app.selection()).toEqual([0])
})

it('brings a picture back with the prop that was cut', async () => {
  const pictures = [{ name: 'Statue', image: ONE_PIXEL }]
  const { app, props } = await start({ pictures, props: [{ picture: 'Statue', x: 150, y: 100 }] })
  await app.click(at(150, 100))
  await app.press('Mod+X')
  expect(app.level().map.pictures).toBeUndefined()
  await app.hover(at(200, 50))
  await app.press('Mod+V')
  expect([props(), app.level().map.pictures]).toEqual([
    [{ picture: 'Statue', x: 200, y: 50 }],
    pictures,
  ])
})

it('furnishes a section in one step, and its furniture goes where it does', async () => {
  const { app, props } = await start()
  await app.click('A')
  await app.field('Kind of room').selectOption('Sick bay')
  await app.button('Furnish').click()
  const placed = props()
  expect(placed[0].kind).toBe('sick bed')
  await app.press('Mod+Z')
  expect(props()).toBeUndefined()
  await app.press('Mod+Shift+Z')
  await app.drag('A', at(0, 100))
  expect(props().map(({ y }, index) => Math.round(y - placed[index].y))).toEqual(
    placed.map(() => app.section('A').y),
  )
  expect(app.section('A').y).toBeGreaterThan(90)
  await app.press('Mod+D')
  expect(props()).toHaveLength(2 * placed.length)
  await app.click(at(150, 100), 'A')
  await app.press('Delete')
  expect(props()).toHaveLength(placed.length)
})

it('takes a kind of room from a name, and keeps furniture clear of a card that grows', async () => {
  const { app, props } = await start({ look: 'deck' })
  await app.button('Furnish every room').click()
  await app.click('A')
  await app.enter('Name', 'Aft cells')
  expect(app.section('A').room).toBe('brig')
  await app.button('Furnish').click()
  const before = props()
  await app.enter('Spaces', '6')
  const { bounds } = drawLevel(app.level()).cardOf.get('A')
  const covered = (all) => all.filter((it) => overlap(boundsOf(footprintOf(it)), bounds))
  const ofB = (all) => all.filter(({ x }) => x > 200)
  expect(covered(before)).not.toEqual([])
  expect(covered(props())).toEqual([])
  expect(props().length).toBeGreaterThan(ofB(before).length)
  expect(ofB(props())).toEqual(ofB(before))
  await app.press('Mod+Z')
  expect(props()).toEqual(before)
})
