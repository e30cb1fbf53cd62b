import type { AnyLevel } from '@shared/level/ruleset'
import { RULESETS } from '@shared/registry/rulesets'
import type { Shell } from './shell'

/** A point on the map, in millimetres, or a section's letter. */
export type Place = { x: number; y: number } | string

/** Works the app with the pointer and the keys. It finds a section's letter on the level `shown`. */
export function designerAt(shell: Shell, shown?: () => AnyLevel) {
  const { page } = shell

  /** Where the map's origin lies on the canvas, and the pixels to a millimetre. */
  const view = () =>
    page.evaluate(() => {
      const stage = globalThis.Konva.stages.find((it) => it.container().closest('.map-canvas'))
      return { ...stage.position(), zoom: stage.scaleX() }
    })

  async function onScreen(place: Place) {
    await frame()
    const canvas = await page.locator('.map-canvas').boundingBox()
    const { x, y, zoom } = await view()
    const point = typeof place === 'string' ? letterOf(place) : place
    return { x: canvas.x + x + point.x * zoom, y: canvas.y + y + point.y * zoom }
  }

  /** A spot on a section's heading, clear of its spaces. */
  function letterOf(id: string) {
    const level = shown()
    const { x, y } = RULESETS[level.ruleset].drawing.drawLevel(level).cardOf.get(id).bounds
    return { x: x + 12, y: y + 8 }
  }

  const frame = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )

  async function hover(place: Place, steps = 1) {
    const { x, y } = await onScreen(place)
    await page.mouse.move(x, y, { steps })
  }

  async function click(...places: Place[]) {
    for (const place of places) {
      const { x, y } = await onScreen(place)
      await page.mouse.click(x, y)
    }
  }

  /** Presses and moves, but does not let go. */
  async function pull(from: Place, to: Place) {
    await hover(from)
    await page.mouse.down()
    await hover(to, 4)
  }

  async function drag(from: Place, to: Place) {
    await pull(from, to)
    await page.mouse.up()
  }

  const field = (label: string, within = page) => within.getByLabel(label, { exact: true })
  const button = (name: string | RegExp, within = page) =>
    within.getByRole('button', { name, exact: true })

  /** Types over a field, and leaves the focus in it. */
  async function type(label: string, text: string, within = page) {
    await field(label, within).click()
    await page.keyboard.press('ControlOrMeta+A')
    await (text ? page.keyboard.type(text) : page.keyboard.press('Backspace'))
  }

  return {
    ...shell,
    view,
    frame,
    onScreen,
    hover,
    click,
    pull,
    drag,
    field,
    button,
    type,
    async enter(label: string, text: string, within = page) {
      await type(label, text, within)
      await page.keyboard.press('Enter')
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'))
    },
    tool: (name: string) => button(name, page.getByRole('group', { name: 'Tools' })).click(),
    mode: (name: string) => button(name, page.getByRole('navigation')).click(),
    tab: (name: string) => page.getByRole('tab', { name }).click(),
    async add(menu: string, item: string, within = page) {
      await button(menu, within).click()
      await page.getByRole('menu').getByRole('menuitem').filter({ hasText: item }).first().click()
      await page.getByRole('menu').waitFor({ state: 'detached' })
    },
    notice: () => page.locator('.notice').last().innerText(),
    async openExample(title = 'Cargo Bay') {
      await page.getByRole('button', { name: title }).click()
      await page.locator('.map-canvas').waitFor()
    },
    /** From the start screen, or from the box that New Level opens. */
    async newLevel(template = 'Empty map') {
      await button(new RegExp(`^${template}`))
        .last()
        .click()
      await page.locator('.map-canvas').waitFor()
    },
  }
}
