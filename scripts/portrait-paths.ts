// Takes the bundled portraits from the game-icons set, so that the rest of it stays out of the app.
import { createCanvas, Path2D } from '@napi-rs/canvas'
import { readFileSync, writeFileSync } from 'node:fs'
import { PORTRAITS } from '../src/shared/drawing/portraits/bundled'
import { FULL_CREDIT } from '../src/shared/drawing/portraits/credit'

const FOLDER = 'src/shared/drawing/portraits'
const SOURCE = 'node_modules/@iconify-json/game-icons/icons.json'
const [SIDE, STEP] = [512, 4]

/** A circle that holds all but the very tips of an icon, so that each fills its token alike. */
function circleRound(d: string) {
  const pixels = SIDE / STEP
  const context = createCanvas(pixels, pixels).getContext('2d')
  context.scale(1 / STEP, 1 / STEP)
  context.fill(new Path2D(d))
  const { data } = context.getImageData(0, 0, pixels, pixels)
  const inked = Array.from({ length: pixels ** 2 }, (_, at) => at)
    .filter((at) => data[4 * at + 3] > 127)
    .map((at) => [((at % pixels) + 0.5) * STEP, (Math.floor(at / pixels) + 0.5) * STEP])
  // Heads stay centred from side to side.
  const x = SIDE / 2
  const circles = Array.from({ length: 33 }, (_, step) => {
    const y = SIDE / 2 + (step - 16) * STEP
    const reach = inked.map((point) => Math.hypot(point[0] - x, point[1] - y))
    return { y, radius: Math.round(Math.max(...reach)) }
  })
  return circles.reduce((best, it) => (it.radius < best.radius ? it : best))
}

export default function writePortraitPaths(): void {
  const { icons } = JSON.parse(readFileSync(SOURCE, 'utf8'))
  const paths = Object.entries(PORTRAITS).map(([name, [icon]]) => {
    const d = / d="([^"]+)"/.exec(icons[icon].body)![1]
    return [name, { ...circleRound(d), d }]
  })
  writeFileSync(`${FOLDER}/paths.json`, `${JSON.stringify(Object.fromEntries(paths))}\n`)
  writeFileSync(`${FOLDER}/notice.txt`, `${FULL_CREDIT}\n`)
}
