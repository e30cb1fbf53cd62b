// A level set up on a table in Tabletop Simulator: its pictures, and the save that names them.
import crc32 from 'crc-32'
import { ORIGIN } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { SPACE } from '../../drawing/card'
import { PALETTES } from '../../drawing/palette'
import { creditOf } from '../../drawing/portraits/credit'
import { placed } from '../../drawing/shapes'
import type { AnyLevel, Rulesets } from '../../level/ruleset'
import { drawnCards } from '../cut-outs/card-pages'
import { CARD, drawBack, type CardDeck } from '../cut-outs/cards'
import { distinct } from '../cut-outs/markers'
import { drawCutOut, type CutOutToken } from '../cut-outs/tokens'
import type { exportPages } from '../export'
import { layOutMap, layOutSheet } from '../lay-out'
import { DEFAULT_OPTIONS, type PrintOptions } from '../options'
import { INCH, SheetError, type Page } from '../paper'
import type { Printable } from '../printing'
import * as objects from './objects'
import { Table } from './table'

/** The longest side of a picture that the game takes. */
const MOST_PIXELS = 4096
const DPI = { board: 150, blurred: 40, others: 200 }
/** As many as that leaves room for in one picture. */
const SHEET = { across: 8, down: 5 }
const MOST_CARDS = 200
/** A piece is drawn this much over its size, to stay sharp when the camera comes close. */
const PIECE_ZOOM = 1.28
/** In the table's proportions. It is a grey against which black and white dice both show. */
const CLOTH = { width: 11, height: 6.5 }

export type TabletopOptions = Pick<
  PrintOptions,
  'paper' | 'background' | 'largePrint' | 'secretsApart' | 'revision'
> & { font?: Uint8Array }

/**
 * The save, and the files that it names. `write` paints pages, here or in a worker.
 * @throws SheetError as for printing, or if there are too many cards.
 */
export async function exportTabletop(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  { font, paper, background, largePrint, secretsApart, revision }: TabletopOptions,
  write: typeof exportPages,
) {
  const { printing, name: game, words } = rulesets[level.ruleset]
  const options = { ...DEFAULT_OPTIONS, paper, background, largePrint, secretsApart, revision }
  const board = boardOf(rulesets, level, options)
  const setUp = printing.setUp(level, options)
  const decks = sheetsOf(printing.cards([level]))
  const mission = layOutSheet(rulesets, level, { ...options, rules: true })
  const markers = distinct(setUp.markers)
  const pieces = new Map(
    [...setUp.pieces.map(({ piece }) => piece), ...markers].map((it) => [it, piecePage(it)]),
  )

  const files = new Map<string, Uint8Array>()
  const names = new Map<Page, string>()
  const warnings = new Set(board.warnings)
  async function paint(format: 'png' | 'pdf', groups: Record<string, Page[]>, dpi?: number) {
    const all = Object.entries(groups).flatMap(([stem, pages]) =>
      pages.map((page) => ({ stem, page })),
    )
    const chosen = { format, title: level.title, palette: PALETTES.print, dpi, font }
    const written = await write(
      all.map(({ page }) => page),
      chosen,
    )
    for (const warning of written.warnings) warnings.add(warning)
    written.files.forEach((bytes, at) => {
      // The game keeps what it has fetched by address, so a changed picture needs a new name.
      const hash = (crc32.buf(bytes) >>> 0).toString(16).padStart(8, '0')
      const name = `${all[at].stem}-${hash}.${format}`
      files.set(name, bytes)
      names.set(all[at].page, name)
    })
  }
  const cloth: Page = { ...CLOTH, shapes: [{ kind: 'box', ...ORIGIN, ...CLOTH, fill: 'rule' }] }
  const cards = decks.flatMap(({ sheets }) => sheets.map(({ page }) => page))
  await paint('png', { board: [board.page] }, board.dpi)
  await paint('png', { cards, back: decks.map(({ back }) => back) }, DPI.others)
  await paint('png', { piece: [...pieces.values()], table: [cloth] }, DPI.others)
  await paint('pdf', { mission: mission.pages })

  const nameOf = (page: Page) => names.get(page)!
  const title = level.title.trim() || `Untitled ${words.level}`
  const table = new Table(board, (piece) => nameOf(pieces.get(piece)!))
  const all = [
    objects.board({ name: title }, table.depth, nameOf(board.page)),
    ...table.pieces(setUp.pieces),
    ...table.supplies(markers),
    ...table.dice(setUp.dice),
    ...table.counters(setUp.counters),
    objects.pdf({ name: 'Mission', note: title }, table.inFront(-1.5), nameOf(mission.pages[0])),
    ...decks.map(({ name, sheets, back }, at) => {
      const named = sheets.map((it) => ({ ...it, file: nameOf(it.page) }))
      return objects.deck({ name }, table.inFront(at), named, nameOf(back))
    }),
  ]
  for (const { sides } of setUp.dice)
    if (!objects.DIE_SIDES.includes(sides))
      warnings.add(`Tabletop Simulator has no dice with ${sides} sides, so the table has d12s.`)
  return {
    tabletop: {
      save: objects.saveOf(title, game, nameOf(cloth), all),
      files: [...files].map(([name, bytes]) => ({ name, bytes })),
    },
    warnings: [...warnings],
  }
}

/** A tall map is widened to a square. Its depth is then its shorter side, whichever the game goes by. */
function boardOf(rulesets: Rulesets<Printable>, level: AnyLevel, options: PrintOptions) {
  const { pages, warnings, middle } = layOutMap(rulesets, level, { ...options, cleanBoard: true })
  const [{ width, height, shapes }] = pages
  const side = Math.max(width, height)
  const page = { width: side, height, shapes: placed(shapes, { x: (side - width) / 2, y: 0 }) }
  const dpi = Math.min(DPI.board, Math.floor((MOST_PIXELS * INCH) / side))
  const blurred = `The map is so large that the board's picture is blurred: the game takes at most ${MOST_PIXELS} pixels a side.`
  return { page, middle, dpi, warnings: dpi < DPI.blurred ? [...warnings, blurred] : warnings }
}

function piecePage(piece: CutOutToken): Page {
  const side = SPACE * PIECE_ZOOM
  const shapes = placed(drawCutOut(piece), { x: side / 2, y: side / 2 }, PIECE_ZOOM)
  return { width: side, height: side, shapes }
}

/** Each deck's cards, in as few pictures as hold them. */
function sheetsOf(decks: readonly CardDeck[]) {
  let [number, left] = [0, MOST_CARDS]
  const tooMany = () =>
    new SheetError(
      `There are over ${MOST_CARDS} cards, whose pictures would pass the limit of ${LIMITS.exportPixels / 1e6} megapixels.`,
    )
  return decks
    .filter(({ faces }) => faces.length > 0)
    .map(({ name, faces }) => {
      const cards = faces.flatMap((face) => {
        const drawn = drawnCards([face], left, tooMany)
        left -= drawn.length
        return drawn.map((shapes) => ({ name: face.title, note: face.subtitle, shapes }))
      })
      const most = SHEET.across * SHEET.down
      const sheets = Array.from({ length: Math.ceil(cards.length / most) }, (_, at) => {
        const own = cards.slice(at * most, (at + 1) * most)
        // A deck's sheet is at least two cards each way.
        const least = cards.length > 1 ? 2 : 1
        const across = Math.max(least, Math.min(SHEET.across, Math.ceil(own.length / 2)))
        const down = Math.max(least, Math.ceil(own.length / across))
        const shapes = own.flatMap(({ shapes }, place) =>
          placed(shapes, {
            x: (place % across) * CARD.width,
            y: Math.floor(place / across) * CARD.height,
          }),
        )
        const page = { width: across * CARD.width, height: down * CARD.height, shapes }
        return { number: ++number, across, down, cards: own, page }
      })
      const credit = creditOf(cards.flatMap(({ shapes }) => shapes))
      return { name, sheets, back: { ...CARD, shapes: drawBack(name, credit) } }
    })
}
