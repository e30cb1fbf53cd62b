import { useCamera } from '@renderer/canvas/camera'
import { useDrawn } from '@renderer/features/edit/drawn'
import { useEditor } from '@renderer/features/edit/editor'
import { useDocument } from '@renderer/state/document'
import { contains } from '@shared/base/geometry'
import { expect, it } from 'vitest'
import { isReactive } from 'vue'
import { startEditor } from '../../driver/test-editor'
import { levelAt, withMap } from '../../support/editing'
import { sampleLevel } from '../../support/files'
import { generatedLevel } from '../../support/generated/generated-level'
import { levelOf } from '../../support/level'
import { ONE_PIXEL } from '../../support/pictures'

const CARGO_BAY = sampleLevel('cargo-bay')

async function cargoBay() {
  const app = await startEditor()
  await app.openLevel(CARGO_BAY)
  return app
}

it('snaps to other sections with a guide, else to the grid, and not at all with Alt', async () => {
  const app = await cargoBay()
  await app.click('G')
  await app.enter('Across, in mm', '57')
  await app.pull({ x: 55, y: 278 }, { x: 59, y: 351 })
  expect(useEditor().sketch.length).toBe(1)
  await app.page.mouse.up()
  expect(app.section('K')).toMatchObject({ x: 57, y: 375 })

  await app.page.keyboard.down('Alt')
  await app.drag({ x: 57, y: 353 }, { x: 99.5, y: 353 })
  expect(Math.abs(app.section('K').x - 99.5)).toBeLessThan(0.5)
  expect(app.section('K').x % 5).not.toBe(0)
})

it('selects by marquee and Shift, then nudges, aligns and distributes', async () => {
  const app = await cargoBay()
  const places = (...ids) => ids.map(app.section).map(({ x, y }) => [x, y])
  await app.drag({ x: 15, y: 375 }, { x: 160, y: 320 })
  await app.page.keyboard.down('Shift')
  await app.click('N', 'O', 'O')
  await app.page.keyboard.up('Shift')
  expect(app.selection()).toEqual(['L', 'N'])
  await app.page.keyboard.down('Shift')
  await app.drag({ x: 15, y: 375 }, { x: 60, y: 300 })
  await app.page.keyboard.up('Shift')

  await app.press('Shift+ArrowDown', 'ArrowLeft')
  expect(places('K', 'L', 'N')).toEqual([
    [50, 325],
    [150, 325],
    [350, 325],
  ])
  await app.button('Distribute Across').click()
  expect(places('L')).toEqual([[200, 325]])
  await app.menu('align-left')
  await expect.poll(() => places('N')).toEqual([[50, 325]])
})

it('aligns sections with their furniture, though everything is selected', async () => {
  const app = await startEditor()
  const level = levelAt({ A: [0, 0], B: [200, 60] })
  const props = [{ kind: 'crate', x: 200, y: 85 }]
  await app.openLevel(withMap(level, { look: 'deck', props }))
  await app.press('Mod+A')
  await app.button('Align Top').click()
  expect(app.level().map.props).toEqual([{ kind: 'crate', x: 200, y: 25 }])
  expect([app.section('A').y, app.section('B').y]).toEqual([0, 0])
})

it('copies between levels, duplicates, and has a context menu', async () => {
  const app = await cargoBay()
  await app.drag({ x: 205, y: -20 }, { x: 360, y: 70 })
  await app.press('Mod+C', 'Mod+N', 'Enter')
  await app.page.getByText('Start with a section').waitFor()
  await app.hover({ x: 150, y: 100 })
  await app.press('Mod+V', 'Mod+D')
  const { map, enemies } = app.level()
  expect(map.links).toMatchObject([
    { between: ['A', 'B'], physique: 1 },
    { between: ['C', 'D'], physique: 1 },
  ])
  expect(enemies.map(({ section }) => section)).toEqual(['B', 'D'])

  await app.hover('A')
  await app.page.mouse.down({ button: 'right' })
  await app.page.mouse.up({ button: 'right' })
  await app.page.getByRole('menuitem', { name: 'The Heroes Start Here' }).click()
  expect(app.level().start).toEqual(['A'])
})

it('works on the map itself: spaces, difficulties, bends, labels and the enemy palette', async () => {
  const app = await cargoBay()
  const { zoom } = await app.view()
  const link = (index: number) => app.level().map.links[index]

  const addSpace = { x: 55 + 31, y: 300 + 21.6 / zoom }
  await app.click('K', addSpace, addSpace, addSpace)
  expect(app.section('K').spaces).toBe(5)

  await app.click({ x: 105, y: 60 })
  await app.press('3')
  expect(link(0)).toEqual({ between: ['A', 'B'], physique: 3 })
  const middle = await app.onScreen({ x: 105, y: 60 })
  await app.page.mouse.dblclick(middle.x, middle.y)
  await app.page.keyboard.type('12\n')
  expect(link(0).physique).toBe(12)

  await app.drag({ x: 55, y: 125 }, { x: 20, y: 130 })
  expect(link(1).via).toEqual([[20, 130]])
  await app.drag({ x: 20, y: 130 }, { x: 56, y: 130 })
  expect(link(1)).toEqual({ between: ['A', 'G'] })

  await app.tool('Text')
  await app.click({ x: 300, y: 370 })
  await app.page.keyboard.type('Hull breach\n')
  expect(app.level().map.labels).toEqual([{ text: 'Hull breach', x: 300, y: 370 }])

  await app.tool('Enemy')
  await app.button('Draydun Brute').hover()
  await app.page.mouse.down()
  await app.hover({ x: 340, y: 300 }, 4)
  await app.page.mouse.up()
  expect(app.level().enemies.at(-1)).toEqual({
    name: 'Brute 1',
    type: 'Draydun Brute',
    section: 'N',
  })
})

it('undo in the middle of a drag cancels the drag alone, and undo prunes the selection', async () => {
  const app = await cargoBay()
  await app.click('K')
  await app.press('Mod+ArrowDown')
  const level = app.level()
  await app.pull('S', { x: 200, y: 400 })
  await app.press('Mod+Z')
  await app.hover({ x: 220, y: 400 })
  await app.page.mouse.up()
  expect(useDocument().shown).toEqual(level)

  expect(app.selection()).toEqual(['S'])
  await app.press('Mod+Z')
  expect(app.selection()).toEqual([])
  expect(app.section('S')).toBeUndefined()
})

it('keeps the level and its drawing out of Vue’s proxies', async () => {
  const app = await cargoBay()
  await app.drag('K', { x: 40, y: 380 })
  const [level, { map }] = [app.level(), useDrawn()]
  expect([level, level.map.sections[0], map, map.cards[0]].filter(isReactive)).toEqual([])
})

it('moves several things by the edge of their box, and a click there deselects', async () => {
  const app = await cargoBay()
  await app.drag({ x: 190, y: 235 }, { x: 60, y: 60 })
  const edge = { x: 105, y: useDrawn().map.cardOf.get('A').bounds.y - 10 / useCamera().zoom }
  await app.drag(edge, { ...edge, x: 125 })
  expect([...'ABGHC'].map((id) => app.section(id).x)).toEqual([75, 175, 75, 175, 255])
  await app.click({ ...edge, x: 125 })
  expect(app.selection()).toEqual([])
})

it('scales the background from its top left, freely with Alt, and not at all on Esc', async () => {
  const app = await startEditor()
  const level = generatedLevel(8)
  const picture = { image: ONE_PIXEL, x: 100, y: 250, width: 50 }
  await app.open({ ...level, map: { ...level.map, background: picture } })
  await app.button('Move, scale or fade the background').click()
  const shown = () => useDocument().shown.map.background

  await app.pull({ x: 150, y: 300 }, { x: 171, y: 321 })
  expect(shown()).toEqual({ ...picture, width: 70 })
  await app.press('Escape')
  await app.hover({ x: 180, y: 330 })
  await app.page.mouse.up()
  expect(shown()).toEqual(picture)

  await app.page.keyboard.down('Alt')
  await app.drag({ x: 150, y: 300 }, { x: 163, y: 313 })
  expect(shown()).toEqual({ ...picture, width: 63 })
  expect(useDocument().undoLabel).toBe('Scale the background')
})

it('links to a section that lies beyond the edge of the canvas', async () => {
  const app = await cargoBay()
  useCamera().panBy({ x: 0, y: -useCamera().toScreen({ x: 0, y: 120 }).y })
  await app.tool('Link')
  await app.drag('L', 'A')
  expect(app.selection()).toEqual(['A–L'])
})

it('picks a token among more than have a node each', async () => {
  const app = await startEditor()
  await app.open(generatedLevel(600))
  await app.click(useDrawn().tokens.find(({ name }) => name === 'Draydun 60').centre)
  expect(app.selection()).toEqual(['Draydun 60'])
})

it.each([
  ['a dressed deck', {}],
  ['a bare deck', { rooms: undefined, props: undefined }],
])('paints %s during a drag as it does afresh', async (_, changes) => {
  const app = await startEditor({ hasPixels: true })
  await app.openLevel({ ...CARGO_BAY, map: { ...CARGO_BAY.map, ...changes } })
  const pixels = async () => {
    await new Promise(requestAnimationFrame)
    const canvas = document.querySelector<HTMLCanvasElement>('.map-canvas canvas')
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data
  }
  /** A channel's value, weighed by its pixel's opacity. */
  const seen = (data, at: number) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255)
  // Edges are smoothed a little differently under a clip.
  function differing(a, b) {
    let count = 0
    for (let at = 0; at < a.length; at++) if (Math.abs(seen(a, at) - seen(b, at)) > 64) count++
    return count
  }
  const before = await pixels()
  await app.pull('F', { x: 290, y: 110 })
  await pixels()
  await app.hover({ x: 180, y: 230 })
  const during = await pixels()
  await app.page.mouse.up()
  expect(differing(during, before)).toBeGreaterThan(1000)
  expect(differing(during, await pixels())).toBe(0)
})

async function onTheMap() {
  const app = await startEditor()
  await app.openLevel(levelOf({ map: 'A-B-C-D-E-F' }))
  await app.press('F6')
  document.querySelector<HTMLElement>('.map-canvas').focus()
  return app
}

it('pans by the arrows, unless they have a selection to nudge', async () => {
  const app = await onTheMap()
  const camera = useCamera()
  const { x } = camera.corner
  await app.press('ArrowRight')
  expect(camera.corner.x).toBeGreaterThan(x)
  await app.press('F', 'Alt+ArrowRight', 'ArrowRight')
  expect(camera.corner.x).toBeCloseTo(x)
  expect(app.section('A').x).toBeGreaterThan(0)
})

it('keeps the selection in sight when keys zoom in, and says what to press', async () => {
  const app = await onTheMap()
  await app.press('Alt+ArrowRight', '=', '=', '=', '=')
  expect(contains(useCamera().seen, app.section('A'))).toBe(true)
  expect(contains(useCamera().seen, app.section('F'))).toBe(false)
  expect(document.querySelector('[data-hint]').textContent).toContain('Shift+F10')
})
