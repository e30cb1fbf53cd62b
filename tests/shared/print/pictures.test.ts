import { bytesOfDataUrl } from '@shared/base/data-url'
import { hasPlainPixels, pictureSize } from '@shared/base/pictures/picture'
import { placement, turnOf } from '@shared/base/pictures/picture-turn'
import { PALETTES } from '@shared/drawing/palette'
import { exportPages } from '@shared/print/export'
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readLevel, writeLevel } from '../../support/rulesets'
import { HALF_BLACK } from './odd-pictures'

const fileOf = (name: string) => readFileSync(`tests/fixtures/pictures/${name}.s47.json`)
const imageIn = (file) => JSON.parse(file.toString()).map.background.image

it.each(['rotated-exif-png', 'cmyk-jpg'])('leaves the picture of %s as it was saved', (name) => {
  expect(imageIn(writeLevel(readLevel(fileOf(name), name).level))).toBe(imageIn(fileOf(name)))
})

it('gives a sideways PNG its upright size', () => {
  expect(pictureSize(imageIn(fileOf('rotated-exif-png')))).toEqual({ width: 240, height: 160 })
})

it('puts the stored top left corner, and the top edge, where each orientation says', () => {
  const ends = [1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => {
    const [a, b, , , x, y] = placement({ x: 0, y: 0, width: 3, height: 2 }, orientation)
    return `${x},${y} ${x + a},${y + b}`
  })
  expect(ends.join(' | ')).toBe(
    '0,0 3,0 | 3,0 0,0 | 3,2 0,2 | 0,2 3,2 | 0,0 0,2 | 3,0 3,2 | 3,2 3,0 | 0,2 0,0',
  )
})

it.each(Object.entries(HALF_BLACK))(
  'leaves an SVG’s reader no choice about %s',
  async (_, image) => {
    const area = { x: 0, y: 0, width: 80, height: 20 }
    const page = { ...area, shapes: [{ kind: 'picture', image, ...area }] }
    const { files } = await exportPages([page], {
      format: 'svg',
      title: '',
      palette: PALETTES.print,
    })
    const bytes = bytesOfDataUrl(/href="([^"]+)"/.exec(Buffer.from(files[0]).toString())[1])
    expect([turnOf(bytes).orientation, hasPlainPixels(bytes)]).toEqual([1, true])
  },
)
