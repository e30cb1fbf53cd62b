// What a frame costs while panning, zooming and dragging, on Cargo Bay and on large generated levels, as diagrams and as decks.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withApp } from '../e2e/support/outside-tests'
import { generatedLevel } from '../support/generated/generated-level'

const FRAMES = 30
/** After one more, to warm up. */
const ROUNDS = 5
/** In milliseconds. A frame that costs less than this is no sooner on the screen. */
const REFRESH = 1000 / 60
const LEVELS = [
  {
    name: 'Cargo Bay',
    level: JSON.parse(readFileSync('scenarios/cargo-bay.s47.json', 'utf8')),
    most: 1,
  },
  { name: '200 sections', level: generatedLevel(200), most: 1.5 },
  { name: '2,000 sections', level: generatedLevel(2000), most: 4 },
]
/** The most that dragging on Cargo Bay may cost with the deck on, as a ratio to the diagram. */
const MOST_FOR_DECK = 1.5
/** Pixels to a millimetre. The middle one is the smallest that shows every detail, so the most of it. */
const VIEWS = { 'whole map': undefined, 'densest detail': 0.51, 'close up': 1.6 }

/** Runs in the page: one input event a frame, ending where it began. */
async function playFrames({ gesture, at, frames }) {
  const canvas = document.querySelector('.map-canvas canvas')
  for (let frame = 1; frame <= frames; frame++) {
    const turn = (frame / frames) * 2 * Math.PI
    const event = { clientX: at.x, clientY: at.y, bubbles: true, cancelable: true }
    if (gesture === 'drag') {
      event.clientX += 150 * Math.sin(turn)
      event.clientY += 90 * Math.sin(turn / 2)
      canvas.dispatchEvent(new PointerEvent('pointermove', event))
      canvas.dispatchEvent(new MouseEvent('mousemove', event))
    } else {
      const deltaY = (gesture === 'zoom' ? -6 : 21) * Math.sin(turn)
      canvas.dispatchEvent(
        new WheelEvent('wheel', { ...event, ctrlKey: gesture === 'zoom', deltaY }),
      )
    }
    await new Promise(requestAnimationFrame)
  }
}

/** The median round, in CPU milliseconds a frame on the page's main thread, which other work hardly changes. */
async function frameCost(page, gesture: string, at: { x: number; y: number }): Promise<number> {
  const tools = await page.context().newCDPSession(page)
  await tools.send('Performance.enable')
  async function used(): Promise<number> {
    const { metrics } = await tools.send('Performance.getMetrics')
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value
  }
  const costs: number[] = []
  for (let round = 0; round <= ROUNDS; round++) {
    const before = await used()
    await page.evaluate(playFrames, { gesture, at, frames: FRAMES })
    costs.push(((await used()) - before) / FRAMES)
  }
  await tools.detach()
  return costs.slice(1).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]
}

/** Fits the map, then zooms on the canvas's middle. Resolves to the point of the map that is there. */
async function lookAt(app, wanted?: number) {
  await app.press('F')
  await app.frame()
  const { x, y, zoom } = await app.view()
  const box = await app.page.locator('.map-canvas').boundingBox()
  const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 }
  // One turn of the wheel zooms only so far.
  const TURNS = 25
  const turn = { ...at, ctrlKey: true, deltaY: (100 * Math.log(zoom / (wanted ?? zoom))) / TURNS }
  await app.page
    .locator('.map-canvas canvas')
    .first()
    .evaluate(
      (canvas, [turn, turns]) => {
        for (let count = 0; count < turns; count++)
          canvas.dispatchEvent(new WheelEvent('wheel', { ...turn, bubbles: true }))
      },
      [turn, TURNS],
    )
  return { x: (box.width / 2 - x) / zoom, y: (box.height / 2 - y) / zoom }
}

/** Whether the drag in progress changes the map's picture, without moving the view. */
async function isMoving(app, id: string): Promise<boolean> {
  const picture = () =>
    app.page
      .locator('.map-canvas canvas')
      .first()
      .evaluate((it) => it.toDataURL())
  const [at, before] = [await app.onScreen(id), await picture()]
  await app.page.mouse.move(at.x + 60, at.y + 60)
  const now = await app.onScreen(id)
  return now.x === at.x && now.y === at.y && (await picture()) !== before
}

/** The cost of each gesture in each view. */
async function costsOn(app, path: string, level): Promise<Record<string, number>> {
  writeFileSync(path, JSON.stringify(level))
  await app.openLevelFile(path)
  await app.page.getByText('Checking…').waitFor({ state: 'detached' })

  const costs = {}
  for (const [view, zoom] of Object.entries(VIEWS)) {
    for (const gesture of ['pan', 'zoom', 'drag']) {
      const middle = await lookAt(app, zoom)
      const gap = ({ x, y }) => Math.hypot(x - middle.x, y - middle.y)
      const { id } = level.map.sections.reduce((a, b) => (gap(b) < gap(a) ? b : a))
      await app.hover(id)
      if (gesture === 'drag') await app.page.mouse.down()
      costs[`${gesture}, ${view}`] = await frameCost(app.page, gesture, await app.onScreen(id))
      if (gesture === 'drag') {
        if (!(await isMoving(app, id))) throw new Error(`The drag on ${level.title} moved nothing.`)
        await app.press('Escape')
        await app.page.mouse.up()
        await app.press('Escape')
      }
    }
  }
  return costs
}

function cell(cost: number, base: number, most: number): string {
  const ratio = Math.max(REFRESH, cost) / Math.max(REFRESH, base)
  if (ratio > most) process.exitCode = 1
  return `${cost.toFixed(1)} ms, ${ratio.toFixed(2)}×${ratio > most ? ' OVER' : ''}`
}

export default () =>
  withApp(async (app, folder) => {
    const costs = { diagram: [], deck: [] }
    for (const { name, level } of LEVELS) {
      for (const [look, list] of Object.entries(costs)) {
        const title = `${name} as a ${look}`
        const shown = { ...level, title, map: { ...level.map, look } }
        list.push(await costsOn(app, join(folder, `${title}.s47.json`), shown))
      }
    }

    const rows = Object.keys(costs.deck[0])
    for (const [look, list] of Object.entries(costs)) {
      console.log(
        `As a ${look}: CPU time a frame, and its ratio to Cargo Bay’s (at most 1.5× and 4×), counting each as at least one refresh:`,
      )
      const cells = (row: string) =>
        LEVELS.map(({ name, most }, at) => [name, cell(list[at][row], list[0][row], most)])
      console.table(Object.fromEntries(rows.map((row) => [row, Object.fromEntries(cells(row))])))
    }
    console.log(`Cargo Bay’s deck, and its ratio to the diagram (at most ${MOST_FOR_DECK}×):`)
    for (const row of rows.filter((it) => it.startsWith('drag'))) {
      const [diagram, deck] = [costs.diagram[0][row], costs.deck[0][row]]
      const inCpu = `${(deck / diagram).toFixed(2)}× in CPU time alone`
      console.log(`  ${row}: ${cell(deck, diagram, MOST_FOR_DECK)} (${inCpu})`)
    }
  })
