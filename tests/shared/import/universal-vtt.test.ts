import { createCanvas, loadImage } from '@napi-rs/canvas'
import { bytesOfDataUrl } from '@shared/base/data-url'
import { distanceToPath, pointOf } from '@shared/base/geometry'
import { IMPORT_LIMITS, LIMITS } from '@shared/base/limits'
import { pictureSize } from '@shared/base/pictures/picture'
import { kindToOpen, limitsFor } from '@shared/host/files'
import { readUniversalVtt } from '@shared/import/universal-vtt'
import { wallSegments } from '@shared/map/schema'
import { fittedJpeg } from '@shared/print/writers/recode'
import { describe, expect, it } from 'vitest'
import { bytesOf, levelOf } from '../../support/level'
import { ONE_PIXEL, pngHeader } from '../../support/pictures'
import { line, twoRooms } from '../../support/universal-vtt'

const read = (changes?: object, square = 10) =>
  readUniversalVtt(bytesOf(JSON.stringify(twoRooms(changes))), 'crypt.dd2vtt', square)
const wallsOf = async (...line_of_sight) => (await read({ line_of_sight })).map.walls?.map(String)
const times = <T>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_, at) => make(at))

it('puts the picture’s top left at 0, 0, with the walls, doors and windows on it', async () => {
  const { map, warnings } = await read()
  expect(map.background).toEqual({ image: ONE_PIXEL, x: 0, y: 0, width: 100 })
  expect(map.walls.map(String)).toEqual(['50,0,50,15', '50,25,50,75', '50,85,50,100'])
  expect(map.openings.map(({ kind, ends }) => `${kind} ${ends}`)).toEqual([
    'door 50,15,50,25',
    'window 50,75,50,85',
  ])
  expect(warnings).toEqual([])
})

it.each([
  ['format 1.0', { format: 1 }],
  ['a format that no level has', { format: 7 }],
  ['null for a list', { objects_line_of_sight: null }],
  ['a data URL', { image: ONE_PIXEL }],
])('reads %s alike', async (_, changes) => {
  expect(await read(changes)).toEqual(await read())
})

it('reads past a byte-order mark', async () => {
  const bytes = Buffer.from(`\ufeff${JSON.stringify(twoRooms())}`)
  expect(await readUniversalVtt(bytes, 'crypt.uvtt', 10)).toEqual(await read())
})

it('allows a map a larger file than a level, in any letter case', () => {
  expect(['A.DD2VTT', 'a.df2vtt', 'a.Uvtt', 'uvtt.json'].map(limitsFor)).toEqual([
    ...times(3, () => IMPORT_LIMITS),
    LIMITS,
  ])
})

it('is what opens a map under another name, or a bare picture', () => {
  const kinds = [bytesOf(twoRooms()), bytesOfDataUrl(ONE_PIXEL), bytesOf(levelOf())].map((bytes) =>
    kindToOpen(bytes, 'a.json'),
  )
  expect(kinds).toEqual(['Universal VTT map', 'Universal VTT map', 'level'])
})

describe('walls', () => {
  it('are cut off at the picture, and kept along its edge', async () => {
    const [across, outside, edge] = [line(0, 2, 20, 2), line(30, 0, 30, 9), line(12, 5, 12, 30)]
    const outAndBack = line(4, 10, 4, 14, 6, 14, 6, 10)
    expect(await wallsOf(across, outside, edge, outAndBack, line(0, 6, 2, 6))).toEqual([
      '0,10,100,10',
      '100,40,100,100',
      '20,90,20,100',
      '40,100,40,90',
    ])
    const portals = [{ bounds: line(30, 2, 31, 2) }, { bounds: line(5, 5, 5, 5) }]
    expect((await read({ portals })).map.openings).toBeUndefined()
  })

  it('lose what has no length or is there twice, and keep a spur that doubles back', async () => {
    const spur = line(4, 6, 4, 3, 4, 4, 5, 4, 5, 4)
    expect(await wallsOf([], line(3, 3), line(3, 3, 3, 3), spur, line(5, 4, 4, 4))).toEqual([
      '20,50,20,20,20,30,30,30',
    ])
  })

  it('include the outlines of furniture', async () => {
    const { map } = await read({ objects_line_of_sight: [line(3, 2, 4, 2, 4, 3, 3, 2)] })
    expect(String(map.walls.at(-1))).toBe('10,10,20,10,20,20,10,10')
  })

  it('of a cave, in loose pieces either way round, become one ring in the same place', async () => {
    const count = 6000
    const corner = (at: number) => {
      const angle = (2 * Math.PI * (at % count)) / count
      return [7 + 4 * Math.cos(angle), 6 + 4 * Math.sin(angle)]
    }
    const line_of_sight = times(count, (at) => {
      const piece = line(...corner(at * 7), ...corner(at * 7 + 1))
      return at % 2 ? piece.reverse() : piece
    })
    const { map, warnings } = await read({ line_of_sight }, 100)
    const [ring, ...others] = map.walls
    expect([others, warnings, ring.at(-1)]).toEqual([[], [], ring[0]])
    expect(ring.length).toBeLessThan(120)
    const gaps = times(36, (at) => {
      const point = { x: 500 + 400 * Math.cos(at), y: 500 + 400 * Math.sin(at) }
      return distanceToPath(point, ring.map(pointOf))
    })
    expect(Math.max(...gaps)).toBeLessThan(1.1)
  })

  it('that are too rough for a level are straightened, with a warning', async () => {
    const rough = times(6000, (at) => ({ x: 2 + at / 600, y: 5 + (at % 2) * 0.03 }))
    const { map, warnings } = await read({ line_of_sight: [rough] }, 100)
    expect(wallSegments(map.walls)).toBeLessThanOrEqual(LIMITS.wallSegments)
    expect(warnings).toEqual([expect.stringMatching(/^Walls were straightened by up to [24] mm/)])
  })

  it('that cannot be simplified are refused, unless they are only furniture', async () => {
    const posts = times(5001, (at) => line(2 + at / 600, 2, 2 + at / 600, 3))
    await expect(read({ line_of_sight: posts }, 100)).rejects.toThrow('limit of 5,000 wall')
    const { map, warnings } = await read({ objects_line_of_sight: posts }, 100)
    expect([map.walls.length, ...warnings]).toEqual([3, expect.stringContaining('furniture')])
  })

  it('may be missing, as may the picture', async () => {
    const bare = await read({ line_of_sight: undefined, portals: undefined })
    expect([bare.map.walls, ...bare.warnings]).toEqual([
      undefined,
      expect.stringMatching(/no walls/),
    ])
    const { map, warnings } = await read({ image: undefined })
    expect([map.background, map.walls.length, ...warnings]).toEqual([
      undefined,
      3,
      'The file holds no picture.',
    ])
  })
})

describe('a picture', () => {
  function halfRed(width: number, height: number) {
    const canvas = createCanvas(width, height)
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, width / 2, height)
    return canvas
  }

  it('in WebP becomes a JPEG, white where it was clear', async () => {
    const { map } = await read({ image: halfRed(32, 32).toBuffer('image/webp').toString('base64') })
    expect(pictureSize(map.background.image)).toEqual({ width: 32, height: 32 })
    const context = createCanvas(32, 32).getContext('2d')
    context.drawImage(await loadImage(bytesOfDataUrl(map.background.image)), 0, 0)
    const colourAt = (x) => [...context.getImageData(x, 9, 1, 1).data].map((it) => +(it > 200))
    expect([4, 28].map(colourAt).map(String)).toEqual(['1,0,0,1', '1,1,1,1'])
  })

  it('in JPEG stays as it is, with a warning if it is not the shape of its grid', async () => {
    const image = halfRed(32, 16).toBuffer('image/jpeg').toString('base64')
    const { map, warnings } = await read({ image })
    expect(map.background.image).toBe(`data:image/jpeg;base64,${image}`)
    expect(warnings).toEqual([expect.stringContaining('may not line up')])
  })

  it('is shrunk until it is within both limits', async () => {
    const png = halfRed(400, 200).toBuffer('image/png')
    const few = await fittedJpeg(png, { imagePixels: 20_000, imageBytes: 1e6 })
    expect([few.width, few.height]).toEqual([200, 100])
    const imageBytes = few.jpeg.length - 1
    const { jpeg } = await fittedJpeg(png, { imagePixels: 1e6, imageBytes })
    expect(jpeg.length).toBeLessThanOrEqual(imageBytes)
  })
})

it.each([
  ['a bare picture', bytesOfDataUrl(ONE_PIXEL), 'This is only a picture'],
  ['a level', bytesOf(levelOf()), 'This is a level, not a Universal VTT map.'],
  ['other JSON', bytesOf({ format: 1 }), 'This is not a Universal VTT map'],
  ['half a file', bytesOf(twoRooms()).subarray(0, 200), 'cut short'],
  ...Object.entries({
    'picture is damaged': { image: 'not base64!' },
    'Its picture is damaged': { image: pngHeader(10, 10) },
    'limit of 100 megapixels': { image: pngHeader(20_000, 20_000) },
    'no picture and no walls': { image: '', line_of_sight: [], portals: [] },
    '`y` in entry 1 in `line_of_sight` entry 1 is missing': { line_of_sight: [[{ x: 1 }]] },
    'must be more than 0': { resolution: { map_size: { x: 0, y: 1 } } },
    'limit of 20,000 mm': { resolution: { map_size: { x: 900, y: 1 } } },
    '2,000 doors': { portals: times(2001, () => ({ bounds: line(3, 3, 4, 3) })) },
  }).map(([reason, changes]) => [`a map, with “${reason}”`, bytesOf(twoRooms(changes)), reason]),
])('refuses %s', async (_, bytes, reason) => {
  await expect(readUniversalVtt(bytes, 'crypt.dd2vtt')).rejects.toThrow(reason)
})
