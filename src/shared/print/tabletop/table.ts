// Where each thing lies on the table in Tabletop Simulator.
import { distance, minus, type Point } from '../../base/geometry'
import { SPACE } from '../../drawing/card'
import type { CutOutToken } from '../cut-outs/tokens'
import { INCH, type Page } from '../paper'
import type { TableSetUp } from '../printing'
import * as objects from './objects'
import type { Spot, TableObject } from './objects'

/** In the game's units. A larger board is shrunk, to leave the rest of the table free. */
const BOARD_ROOM = { width: 50, height: 32 }
const TABLE_DEPTH = 44

/** The board is in the middle, with reserves to its right, markers to its left, and the rest in front and behind. */
export class Table {
  /** The game's units to a millimetre of the map. */
  private readonly scale: number
  private readonly width: number
  readonly depth: number
  private readonly middle: Point

  constructor(
    { page, middle }: { page: Page; middle: Point },
    private readonly fileOf: (piece: CutOutToken) => string,
  ) {
    this.scale = Math.min(1 / INCH, BOARD_ROOM.width / page.width, BOARD_ROOM.height / page.height)
    this.width = page.width * this.scale
    this.depth = page.height * this.scale
    this.middle = middle
  }

  private disc(piece: CutOutToken, spot: Spot, note?: string): TableObject {
    const label = { name: nameOfPiece(piece), note }
    // A little under a space, so that neighbours do not push each other.
    return objects.disc(label, spot, 0.95 * SPACE * this.scale, this.fileOf(piece))
  }

  /** In columns that go outwards from one side of the board, and no further than the table does. */
  private beside(side: 1 | -1, at: number, count: number, step: Point): Spot {
    const fits = Math.max(Math.floor(this.depth / step.y), Math.ceil((count * step.x) / 15), 1)
    const rows = Math.min(count, fits, Math.floor(TABLE_DEPTH / step.y))
    const x = side * (this.width / 2 + 0.6 + (Math.floor(at / rows) + 0.5) * step.x)
    return { x, y: ((at % rows) - (rows - 1) / 2) * step.y, lift: objects.THICKNESS }
  }

  pieces(pieces: TableSetUp['pieces']): TableObject[] {
    const waiting = pieces.filter(({ centre }) => !centre)
    const standing: Point[] = []
    return pieces.map((it) => {
      const { piece, centre, note } = it
      if (!centre) {
        const spot = this.beside(1, waiting.indexOf(it), waiting.length, { x: 1.2, y: 1.2 })
        return this.disc(piece, spot, note)
      }
      // Those that share a space are stacked.
      const under = standing.filter((at) => distance(at, centre) < 0.95 * SPACE)
      standing.push(centre)
      const { x, y } = minus(centre, this.middle)
      const lift = (1.5 + 1.2 * under.length) * objects.THICKNESS
      return this.disc(piece, { x: x * this.scale, y: y * this.scale, lift }, note)
    })
  }

  /** The bags are all alike, so one of its markers lies beside each. */
  supplies(markers: readonly CutOutToken[]): TableObject[] {
    return markers.flatMap((piece, at) => {
      const spot = this.beside(-1, at, markers.length, { x: 3.4, y: 2 })
      const marker = this.disc(piece, { ...spot, x: spot.x + 0.9 })
      return [
        objects.supply({ name: nameOfPiece(piece) }, { ...spot, x: spot.x - 0.7 }, marker),
        marker,
      ]
    })
  }

  /** A row of each colour, in front of the board and to the left. */
  dice(dice: TableSetUp['dice']): TableObject[] {
    return dice.flatMap(({ sides, colour, count }, row) =>
      Array.from({ length: count }, (_, at) => {
        const spot = { x: -10 - at * 1.5, y: this.depth / 2 + 2 + row * 1.5 }
        return objects.die(objects.DIE_SIDES.includes(sides) ? sides : 12, colour, spot)
      }),
    )
  }

  counters(counters: TableSetUp['counters']): TableObject[] {
    const across = 20
    return counters.map(({ value, ...label }, at) => {
      const x = ((at % across) - (Math.min(across, counters.length) - 1) / 2) * 3.5
      return objects.counter(
        label,
        { x, y: -this.depth / 2 - 2 - Math.floor(at / across) * 3 },
        value,
      )
    })
  }

  inFront(place: number): Spot {
    return { x: 1 + place * 3.4, y: this.depth / 2 + 4.5 }
  }
}

/** A marker's value is part of its name: "3 Damage". */
const nameOfPiece = ({ name, emblem, token }: CutOutToken) =>
  !token && typeof emblem === 'string' ? `${emblem} ${name}` : name
