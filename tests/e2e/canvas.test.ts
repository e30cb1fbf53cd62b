import { expect, it } from 'vitest'
import { startApp } from './support/app'

const cameraOf = (app) => app.peek('camera', ({ corner, zoom }) => ({ ...corner, zoom }))

async function cargoBay() {
  const app = await startApp()
  await app.openExample()
  return app
}

it('pans with the wheel, Space or the middle button, zooms at the pointer with Ctrl, and fits', async () => {
  const app = await cargoBay()
  const { mouse, keyboard } = app.page
  const [level, fitted, start] = [await app.level(), await cameraOf(app), await app.onScreen('O')]
  const shift = async () => {
    const { x, y } = await app.onScreen('O')
    return [Math.round(x - start.x) + 0, Math.round(y - start.y) + 0]
  }

  await app.hover('O')
  await keyboard.down('Control')
  await mouse.wheel(0, -100)
  await expect.poll(async () => (await cameraOf(app)).zoom).toBeGreaterThan(fitted.zoom)
  await keyboard.up('Control')
  expect(await shift()).toEqual([0, 0])

  await mouse.wheel(30, 40)
  await expect.poll(shift).toEqual([-30, -40])

  await keyboard.down('Space')
  await mouse.down()
  await mouse.move(start.x + 50, start.y)
  await mouse.up()
  await keyboard.up('Space')
  await mouse.down({ button: 'middle' })
  await mouse.move(start.x + 50, start.y + 60)
  await mouse.up({ button: 'middle' })
  expect(await shift()).toEqual([20, 20])

  await app.press('F')
  expect(await cameraOf(app)).toEqual(fitted)
  expect(await app.level()).toEqual(level)
})

it('snaps to other sections with a guide, else to the grid, and not at all with Alt', async () => {
  const app = await cargoBay()
  await app.click('G')
  await app.enter('Across, in mm', '57')
  await app.pull({ x: 55, y: 278 }, { x: 59, y: 351 })
  expect(await app.peek('editor', ({ sketch }) => sketch.length)).toBe(1)
  await app.page.mouse.up()
  expect(await app.section('K')).toMatchObject({ x: 57, y: 375 })

  await app.page.keyboard.down('Alt')
  await app.drag({ x: 57, y: 353 }, { x: 99.5, y: 353 })
  expect(Math.abs((await app.section('K')).x - 99.5)).toBeLessThan(0.5)
  expect((await app.section('K')).x % 5).not.toBe(0)
})

it('selects by marquee and Shift, then nudges, aligns and distributes', async () => {
  const app = await cargoBay()
  const places = async (...ids) =>
    Promise.all(ids.map((id) => app.section(id).then(({ x, y }) => [x, y])))
  await app.drag({ x: 15, y: 375 }, { x: 160, y: 320 })
  await app.page.keyboard.down('Shift')
  await app.click('N', 'O', 'O')
  await app.page.keyboard.up('Shift')
  expect(await app.selection()).toEqual(['L', 'N'])
  await app.page.keyboard.down('Shift')
  await app.drag({ x: 15, y: 375 }, { x: 60, y: 300 })
  await app.page.keyboard.up('Shift')

  await app.press('Shift+ArrowDown', 'ArrowLeft')
  expect(await places('K', 'L', 'N')).toEqual([
    [50, 325],
    [150, 325],
    [350, 325],
  ])
  await app.button('Distribute Across').click()
  expect(await places('L')).toEqual([[200, 325]])
  await app.menu('align-left')
  await expect.poll(() => places('N')).toEqual([[50, 325]])
})

it('copies between levels, duplicates, and has a context menu', async () => {
  const app = await cargoBay()
  await app.drag({ x: 205, y: 10 }, { x: 360, y: 70 })
  await app.press('Mod+C', 'Mod+N')
  await app.page.getByText('Start with a section').waitFor()
  await app.hover({ x: 150, y: 100 })
  await app.press('Mod+V', 'Mod+D')
  const { map, enemies } = await app.level()
  expect(map.links).toMatchObject([
    { between: ['A', 'B'], physique: 1 },
    { between: ['C', 'D'], physique: 1 },
  ])
  expect(enemies.map(({ section }) => section)).toEqual(['B', 'D'])

  await app.hover('A')
  await app.page.mouse.down({ button: 'right' })
  await app.page.mouse.up({ button: 'right' })
  await app.page.getByRole('menuitem', { name: 'The Heroes Start Here' }).click()
  expect((await app.level()).start).toEqual(['A'])
})

it('works on the map itself: spaces, difficulties, bends, labels and the enemy palette', async () => {
  const app = await cargoBay()
  const { zoom } = await cameraOf(app)
  const link = async (index: number) => (await app.level()).map.links[index]

  const addSpace = { x: 55 + 31, y: 300 - 21.6 / zoom }
  await app.click('K', addSpace, addSpace, addSpace)
  expect((await app.section('K')).spaces).toBe(5)

  await app.click({ x: 105, y: 60 })
  await app.press('3')
  expect(await link(0)).toEqual({ between: ['A', 'B'], physique: 3 })
  const middle = await app.onScreen({ x: 105, y: 60 })
  await app.page.mouse.dblclick(middle.x, middle.y)
  await app.page.keyboard.type('12\n')
  expect((await link(0)).physique).toBe(12)

  await app.drag({ x: 55, y: 125 }, { x: 20, y: 130 })
  expect((await link(1)).via).toEqual([[20, 130]])
  await app.drag({ x: 20, y: 130 }, { x: 56, y: 130 })
  expect(await link(1)).toEqual({ between: ['A', 'G'] })

  await app.tool('Text')
  await app.click({ x: 300, y: 370 })
  await app.page.keyboard.type('Hull breach\n')
  expect((await app.level()).map.labels).toEqual([{ text: 'Hull breach', x: 300, y: 370 }])

  await app.tool('Enemy')
  await app.button('Draydun Brute').hover()
  await app.page.mouse.down()
  await app.hover({ x: 340, y: 300 }, 4)
  await app.page.mouse.up()
  expect((await app.level()).enemies.at(-1)).toEqual({
    name: 'Brute 1',
    type: 'Draydun Brute',
    section: 'N',
  })
})

it('undo in the middle of a drag cancels the drag alone, and undo prunes the selection', async () => {
  const app = await cargoBay()
  await app.click('K')
  await app.press('Mod+ArrowDown')
  const level = await app.level()
  await app.pull('S', { x: 200, y: 400 })
  await app.press('Mod+Z')
  await app.hover({ x: 220, y: 400 })
  await app.page.mouse.up()
  expect(await app.peek('document', ({ shown }) => shown)).toEqual(level)

  expect(await app.selection()).toEqual(['S'])
  await app.press('Mod+Z')
  expect(await app.selection()).toEqual([])
  expect(await app.section('S')).toBeUndefined()
})

it('is drawn again after Print, follows a change of pixel ratio, and keeps the level and its drawing out of Vue’s proxies', async () => {
  const app = await cargoBay()
  const ratios = () =>
    app.page
      .locator('.map-canvas canvas')
      .evaluateAll((all) => all.map((it) => it.height / it.getBoundingClientRect().height))
  // Exactly, since a canvas that is stretched at all is blurred.
  expect(await ratios()).toEqual([1, 1])
  const picture = async () => {
    await app.frame()
    return app.page.evaluate(() => document.querySelector('.map-canvas canvas').toDataURL())
  }
  const before = await picture()
  await app.mode('Print')
  await app.mode('Edit')
  await expect.poll(picture).toBe(before)
  const tools = await app.page.context().newCDPSession(app.page)
  await tools.send('Emulation.setDeviceMetricsOverride', {
    width: 1200,
    height: 800,
    deviceScaleFactor: 2,
    mobile: false,
  })
  await expect.poll(ratios).toEqual([2, 2])

  await app.drag('K', { x: 40, y: 380 })
  // Vue's proxies answer to this key. The panel's store shows that the probe can tell.
  expect(await app.peek('panel', (panel) => panel.__v_isReactive)).toBe(true)
  expect(
    await app.peek('document', ({ level }) =>
      [level, level.map.sections[0]].some((it) => it.__v_isReactive),
    ),
  ).toBe(false)
  expect(
    await app.peek('drawn', ({ map }) => [map, map.cards[0]].some((it) => it.__v_isReactive)),
  ).toBe(false)
})
