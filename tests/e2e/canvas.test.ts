import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { PNG } from 'pngjs'
import { expect, it } from 'vitest'
import { startApp } from './support/app'

const CARGO_BAY = resolve('tests/fixtures/levels/cargo-bay.s47.json')

it('pans with the wheel, Space or the middle button, zooms at the pointer with Ctrl, and fits', async () => {
  const app = await startApp()
  const level = await app.openExample()
  const { mouse, keyboard } = app.page
  const [fitted, start] = [await app.view(), await app.onScreen('O')]
  const shift = async () => {
    const { x, y } = await app.onScreen('O')
    return [Math.round(x - start.x) + 0, Math.round(y - start.y) + 0]
  }

  await app.hover('O')
  await keyboard.down('Control')
  await mouse.wheel(0, -100)
  await expect.poll(async () => (await app.view()).zoom).toBeGreaterThan(fitted.zoom)
  await keyboard.up('Control')
  expect(await shift()).toEqual([0, 0])

  await mouse.wheel(30, 40)
  await expect.poll(shift).toEqual([-30, -40])

  // Space counts only over the map, and a display's own pointer may have left it meanwhile.
  await expect
    .poll(async () => {
      await mouse.move(start.x + 1, start.y)
      await mouse.move(start.x, start.y)
      await keyboard.down('Space')
      return app.page.locator('[style*="cursor: grab"]').count()
    })
    .toBe(1)
  await mouse.down()
  await mouse.move(start.x + 50, start.y)
  await mouse.up()
  await keyboard.up('Space')
  await mouse.down({ button: 'middle' })
  await mouse.move(start.x + 50, start.y + 60)
  await mouse.up({ button: 'middle' })
  expect(await shift()).toEqual([20, 20])

  await app.press('F')
  await expect.poll(app.view).toEqual(fitted)
  expect(await app.savedLevel()).toEqual(level)
})

it('takes real drags, a double-click, a drop from the palette and a right click', async () => {
  const app = await startApp()
  const { mouse, keyboard } = app.page
  await app.openLevelFile(CARGO_BAY)
  await app.drag({ x: 15, y: 375 }, { x: 160, y: 320 })
  await app.press('Delete')
  await app.drag({ x: 55, y: 125 }, { x: 20, y: 130 })
  const link = await app.onScreen({ x: 105, y: 60 })
  await mouse.dblclick(link.x, link.y)
  await keyboard.type('12\n')

  await app.tool('Enemy')
  await app.button('Draydun Brute').hover()
  await mouse.down()
  await app.hover({ x: 340, y: 300 }, 4)
  await mouse.up()

  await app.tool('Select')
  await app.hover('B')
  await mouse.down({ button: 'right' })
  await mouse.up({ button: 'right' })
  await app.page.getByRole('menuitem', { name: 'The Heroes Start Here' }).click()

  const { map, enemies, start } = await app.savedLevel()
  expect(map.sections.map(({ id }) => id)).not.toContain('L')
  expect(map.links.slice(0, 2)).toMatchObject([{ physique: 12 }, { via: [[20, 130]] }])
  expect(enemies.at(-1)).toMatchObject({ type: 'Draydun Brute', section: 'N' })
  expect(start).toContain('B')
})

it('acts once on a double-click, and keeps keys, commas and the focus where they are meant', async () => {
  const app = await startApp()
  await app.openLevelFile(CARGO_BAY)
  const enemyCount = async () => (await app.savedLevel()).enemies.length
  const before = await enemyCount()
  const deleteButtons = app.page.getByRole('button', { name: /^Delete Sniper/ })

  await app.tab('Enemies')
  await deleteButtons.first().dblclick()
  expect(await enemyCount()).toBe(before - 1)
  await app.tool('Enemy')
  const { x, y } = await app.onScreen('K')
  await app.page.mouse.dblclick(x, y)
  expect(await enemyCount()).toBe(before)
  await app.button('Undo').dblclick()
  expect(await app.button('Undo').isDisabled()).toBe(true)

  await app.tool('Select')
  await app.click('A')
  await app.enter('Across, in mm', '50,5')
  await app.press('ArrowUp')
  expect((await app.savedLevel()).map.sections[0].x).toBe(51.5)

  await app.click({ x: 105, y: 60 })
  await app.field('At the start it is').focus()
  await app.field('At the start it is').selectOption('closed')
  await app.press('b')
  expect((await app.savedLevel()).map.links[0].state).toBe('closed')

  await app.press('Escape', 'v')
  await app.button('Delete').click()
  await expect.poll(() => app.page.evaluate(() => document.activeElement.ariaLabel)).toBe('Map')
})

it('is drawn again after Print, and follows a change of pixel ratio', async () => {
  const app = await startApp()
  await app.openExample()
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
})

it('places, scales and fades a background, and offers to shrink one that is too large', async () => {
  const app = await startApp()
  const path = join(app.folder, 'plan.png')
  const background = async () => (await app.savedLevel()).map.background
  /** It waits for a change since the last save. */
  async function newBackground() {
    await expect.poll(() => app.page.title()).toContain('•')
    return background()
  }
  async function choose(width: number, height: number) {
    const url = await app.page.evaluate(
      (size) => Object.assign(document.createElement('canvas'), size).toDataURL(),
      { width, height },
    )
    writeFileSync(path, Buffer.from(url.split(',')[1], 'base64'))
    await app.openFile(path, () => app.menu('background'))
    return url
  }
  await app.newLevel()
  const image = await choose(200, 100)
  expect(await newBackground()).toMatchObject({ image })
  await app.enter('Width, in mm', '200')
  const { x, y } = await background()
  await app.drag({ x: x + 200, y: y + 100 }, { x: x + 300, y: y + 150 })
  await app.drag({ x: x + 100, y: y + 50 }, { x: x + 150, y: y + 50 })
  await app.page.getByRole('slider').press('Home')
  expect(await background()).toMatchObject({
    image,
    x: expect.closeTo(x + 50),
    width: expect.closeTo(300, -1),
    opacity: 0,
  })

  await app.openFile(resolve('tests/fixtures/pictures/sideways.webp'), () => app.menu('background'))
  const turned = (await newBackground()).image
  expect(turned).not.toBe(image)
  const upright = PNG.sync.read(Buffer.from(turned.split(',')[1], 'base64'))
  expect([upright.width, upright.height, ...upright.data.subarray(0, 3)]).toEqual([
    24, 16, 255, 0, 0,
  ])

  await choose(6000, 4500)
  expect(await app.answer('Shrink It')).toBe('plan.png is over the limit of 25 megapixels.')
  expect((await newBackground()).image).toMatch(/^data:image\/jpeg/)
})
