import { ONE_PIXEL } from './pictures'

/** A line from its x and y in turn. */
export const line = (...numbers: number[]) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }))

/** A map of 10 by 10 squares, parted down the middle by a wall with a door above and a window below. */
export const twoRooms = (changes: object = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 10, y: 10 }, pixels_per_grid: 16 },
  line_of_sight: [line(7, 1, 7, 2.5), line(7, 3.5, 7, 8.5), line(7, 9.5, 7, 11)],
  portals: [
    { bounds: line(7, 2.5, 7, 3.5), closed: true },
    { bounds: line(7, 8.5, 7, 9.5), closed: false },
  ],
  image: ONE_PIXEL.split(',')[1],
  ...changes,
})
