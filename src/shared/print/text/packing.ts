// Packs topics into as little of one page as they can take. They go in tiers, one under another,
// and the columns of each tier end as nearly level as can be.
import type { Point, Size } from '../../base/geometry'
import { memoize } from '../../base/memoize'
import { placed } from '../../drawing/shapes'
import { cardsIn, type Topic } from '../content'
import {
  BETWEEN_TOPICS,
  columnsIn,
  pour,
  setTopic,
  type Columns,
  type Poured,
  type SetTopic,
} from './flow'
import type { Row } from './lines'

/**
 * The depth that it is worth to avoid repeating a heading, in multiples of the text's size: when room
 * is short, and then when there is more and more to spare.
 */
const REPEATS = [3, 7, 14]
/** Cards that end the text look best in a tier of their own. Sharing one is as bad as this many repeats. */
const SHARED_FOOT = 0.7
/** How much a card may grow, to end level with the columns beside it, in multiples of the text's size. */
const STRETCH = 3.5

export interface Packed {
  /** Infinite if they do not fit. */
  height: number
  /** In the tidiest way that takes no more than `spare` besides. */
  draw(spare: number): Row
}

/** Packs the topics from one place in the list up to another. */
export type Packer = (from: number, to: number) => Packed

interface Tiers {
  tiers: Poured[]
  /** With the space under each tier. */
  height: number
  repeats: number
}

const NO_WAY: Tiers = { tiers: [], height: Infinity, repeats: 0 }

function remembered<Result>(work: (from: number, to: number) => Result) {
  const known = new Map<string, Result>()
  return (from: number, to: number): Result => {
    const key = `${from} ${to}`
    if (!known.has(key)) known.set(key, work(from, to))
    return known.get(key)!
  }
}

/** Each topic must have an entry. */
export function packer(topics: readonly Topic[], room: Size, em: number): Packer {
  const grid = columnsIn(room.width, em)
  const gap = BETWEEN_TOPICS * em
  const wider = columnsIn(room.width, em, Math.max(2, grid.across - 1))
  const setterFor = memoize((it: Columns) =>
    memoize((topic: Topic) => setTopic(topic, it, it.across * room.height)),
  )
  const waysOf = remembered((from, to) => {
    const own = topics.slice(from, to)
    // Cards in a tier of their own may share out better between fewer columns.
    const mayWiden = own.length === 1 && wider.across < grid.across && cardsIn(own).length > 1
    return (mayWiden ? [grid, wider] : [grid]).flatMap((columns) => {
      const set = own.map(setterFor(columns))
      if (!set.every((it) => it !== undefined)) return []
      const ways = own.length > 1 ? [true, false] : [true]
      return ways.flatMap((whole) => shallowest(set, columns, room.height, whole) ?? [])
    })
  })
  const endsInCards = cardsIn(topics.slice(-1)).length > 1
  const [tightest, ...tidier] = REPEATS.map((worth) => {
    const costOf = ({ height, repeats }: Tiers) => height + repeats * worth * em
    const bestOf = remembered((from, to): Tiers => {
      if (from === to) return { tiers: [], height: 0, repeats: 0 }
      let best = NO_WAY
      for (let end = to; end > from; end--) {
        const isShared = end === topics.length && end > from + 1 && endsInCards
        for (const tier of waysOf(from, end)) {
          const rest = bestOf(end, to)
          const tried = {
            tiers: [tier, ...rest.tiers],
            height: tier.depth + gap + rest.height,
            repeats: tier.repeats + rest.repeats + (isShared ? SHARED_FOOT : 0),
          }
          if (costOf(tried) < costOf(best) - 1e-6) best = tried
        }
      }
      return best
    })
    return bestOf
  })

  return (from, to) => {
    const tight = tightest(from, to)
    function draw(spare: number): Row {
      const ways = tidier.map((bestOf) => bestOf(from, to))
      const { tiers, height } = ways.findLast((it) => it.height <= tight.height + spare) ?? tight
      let y = 0
      const shapes = tiers.flatMap((tier) => {
        const top = y
        y += tier.depth + gap
        return tier.columns.flatMap((spots, column) =>
          levelled(spots, tier.depth, { x: column * tier.pitch, y: top }, em),
        )
      })
      return { height: Math.max(0, height - gap), shapes }
    }
    const height = Math.max(0, tight.height - gap)
    return { height: height > room.height ? Infinity : height, draw }
  }
}

/** The topics as one tier, if that can be done within a depth of `most`. */
function shallowest(
  topics: readonly SetTopic[],
  grid: Columns,
  most: number,
  wholeTopics: boolean,
) {
  const { across, em } = grid
  const within = (depth: number) => {
    const poured = pour(topics, grid, () => depth, wholeTopics)
    return poured.columns.length <= across ? poured : undefined
  }
  let tooShallow = topics.reduce((sum, { height }) => sum + height, 0) / across - em
  let best = within(most)
  while (best && best.depth - tooShallow > em / 4) {
    const depth: number = (best.depth + tooShallow) / 2
    const tried = within(depth)
    if (tried) best = tried
    else tooShallow = depth
  }
  return best
}

/** A column's shapes, with its cards grown to reach `depth` if that is not too far. */
function levelled(spots: Poured['columns'][number], depth: number, corner: Point, em: number) {
  const last = spots[spots.length - 1]
  const wanted =
    (depth - last.y - last.row.height) / spots.filter(({ row }) => row.stretched).length
  const growth = wanted <= STRETCH * em ? wanted : 0
  let grown = 0
  return spots.flatMap(({ row, y }) => {
    const place = { x: corner.x, y: corner.y + y + grown }
    if (row.stretched) grown += growth
    return placed(row.stretched?.(row.height + growth) ?? row.shapes, place)
  })
}
