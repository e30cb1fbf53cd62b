import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { PNG } from 'pngjs'
import { expect, it } from 'vitest'
import { bytesOf, levelOf } from '../support/level'
import { startApp } from './support/app'

const notesOf = (app) =>
  app.peek('overlays', ({ notes }) =>
    Object.fromEntries([...notes].map(([id, list]) => [id, list.map(([text]) => text)])),
  )

it('shows the rules for the section under the pointer, and each Hero’s chance on a link', async () => {
  const app = await startApp()
  await app.openExample()
  const bar = app.page.getByRole('group', { name: 'Overlays' })
  await app.button('Moves', bar).click()
  await app.button('Targeted from', bar).click()
  await app.hover('R')
  expect(await notesOf(app)).toEqual({
    E: ['Move', 'Targets R'],
    D: ['Scout move', 'Targets R'],
    I: ['Scout move', 'Targets R'],
    O: ['Scout move', 'Targets R'],
    P: ['Scout move', 'Targets R'],
  })
  await app.press('Shift+Digit1', 'Shift+Digit3', 'Shift+Digit4')
  await app.hover('B')
  expect(await notesOf(app)).toMatchObject({ C: ['Beam C', 'Beam C+D'], D: ['Beam C+D'] })

  await app.hover({ x: 305, y: 180 })
  const words = () => app.peek('overlays', ({ shapes }) => shapes.flatMap(({ text }) => text ?? []))
  expect(await words()).toEqual(['Ines 50%', 'Bongo 100%', 'Tovak 60%', 'Unit 9 100%'])
  await app.press('Shift+Digit6')
  expect((await words()).filter((text) => /^\d enem/.test(text)).length).toBeGreaterThan(5)
})

it('suggests targets from walls, to accept singly or together as one step', async () => {
  const app = await startApp()
  const square = {
    A: { x: 0, y: 0, targets: ['C'] },
    B: { x: 150, y: 0 },
    C: { x: 150, y: 150 },
    D: { x: 0, y: 150 },
  }
  await app.openLevel(levelOf({ map: 'A-B-C D', sections: square }))
  const targets = async () =>
    (await app.level()).map.sections.map(({ targets = [] }) => targets.join(''))
  await app.tool('Wall')
  await app.click({ x: 75, y: 40 }, { x: 55, y: 55 }, { x: 45, y: 65 })
  await app.press('Enter')
  expect((await app.level()).map.walls).toEqual([
    [
      [75, 40],
      [55, 55],
      [45, 65],
    ],
  ])

  await app.button('Suggest targets from the walls').click()
  await app.button('Accept: A cannot see C').click()
  expect(await targets()).toEqual(['', '', '', ''])
  await app.button(/^Accept all/).click()
  expect(await targets()).toEqual(['D', 'D', 'D', 'ABC'])
  await app.press('Mod+Z')
  expect(await targets()).toEqual(['', '', '', ''])

  await app.tool('Targets')
  await app.click('A', 'D')
  await app.button('Add the way back').click()
  expect(await targets()).toEqual(['D', '', '', 'A'])
})

it('lists problems as they arise, selects its cause, mends it, and remembers what is intended', async () => {
  const app = await startApp()
  await app.openExample()
  const [count, list] = [
    app.page.locator('[data-problems]'),
    app.page.getByRole('region', { name: 'Problems' }),
  ]
  await app.click('K')
  await app.enter('Extra targets', 'A M')
  await expect.poll(() => count.innerText()).toContain('2 warnings')
  await app.click('Q')
  await count.click()
  await list.getByRole('listitem').first().getByRole('button').first().click()
  expect(await app.selection()).toEqual(['K'])

  await app.button('Add the way back', list).first().click()
  await expect.poll(() => count.innerText()).toContain('1 warning')
  await app.button('It is intended').click()
  await expect.poll(() => count.innerText()).toContain('No problems')
  expect((await app.section('A')).targets).toEqual(['K'])
  expect((await app.level()).intended).toHaveLength(1)
})

it('adds parts from another level', async () => {
  const app = await startApp()
  const path = join(app.folder, 'other.s47.json')
  writeFileSync(path, bytesOf(levelOf({ heroes: { Mara: { weapons: ['Lance'] } } })))
  await app.openExample()
  await app.tab('Heroes')
  await app.openFile(path, () => app.button('Add from another level…').click())
  await app.field('Mara').check()
  await app.button('Add').click()
  const { heroes, weapons } = await app.level()
  expect([heroes.at(-1).name, weapons.at(-1).name]).toEqual(['Mara', 'Lance'])
})

it('places, scales and fades a background, and offers to shrink one that is too large', async () => {
  const app = await startApp()
  const path = join(app.folder, 'plan.png')
  const background = async () => (await app.level()).map.background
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
  await expect.poll(background).toMatchObject({ image })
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
  await expect.poll(async () => (await background()).image).not.toBe(image)
  const upright = PNG.sync.read(Buffer.from((await background()).image.split(',')[1], 'base64'))
  expect([upright.width, upright.height, ...upright.data.subarray(0, 3)]).toEqual([
    24, 16, 255, 0, 0,
  ])

  await choose(6000, 4500)
  expect(await app.answer('Shrink It')).toBe('plan.png is over the limit of 25 megapixels.')
  await expect.poll(async () => (await background()).image).toMatch(/^data:image\/jpeg/)
})
