import { unique } from '../base/lists'
import type { LevelMap, LinkState } from './schema'
import { letterOrderOf } from './section-order'

/** A link as seen from one of its ends. */
export interface LinkEnd {
  link: number
  to: number
  /** 0 where the link has no difficulty. */
  physique: number
  /** True at the foot of a one-way link. */
  wrongWay: boolean
  /** True at its head. */
  noWayBack: boolean
}

/** A map as tables indexed by section number. Broken references are left out. */
export interface Board {
  ids: string[]
  indexOf: Map<string, number>
  spaces: number[]
  /** In letter order of the far end. */
  ends: LinkEnd[][]
  extraTargets: number[][]
  beams: number[][][]
  startingStates: LinkState[]
  /** For each section, the sight lines from it that a link cuts while it is closed. */
  doorways: { to: number; link: number }[][]
}

export function compileBoard(map: LevelMap): Board {
  const ids = map.sections.map((section) => section.id)
  const indexOf = new Map<string, number>()
  ids.forEach((id, index) => indexOf.has(id) || indexOf.set(id, index))

  const ends = ids.map((): LinkEnd[] => [])
  map.links.forEach(({ between, physique = 0, oneWay = false }, link) => {
    const [first, second] = between.map((id) => indexOf.get(id))
    if (first === undefined || second === undefined || first === second) return
    ends[first].push({ link, to: second, physique, wrongWay: false, noWayBack: oneWay })
    ends[second].push({ link, to: first, physique, wrongWay: oneWay, noWayBack: false })
  })
  const doorways = ids.map((): Board['doorways'][0] => [])
  map.links.forEach(({ blocksSight = [] }, link) => {
    for (const [a, b] of blocksSight.map((pair) => pair.map((id) => indexOf.get(id)))) {
      if (a === undefined || b === undefined) continue
      doorways[a].push({ to: b, link })
      doorways[b].push({ to: a, link })
    }
  })
  const byLetter = letterOrderOf(map)
  for (const list of ends) list.sort((a, b) => byLetter(ids[a.to], ids[b.to]))

  return {
    ids,
    indexOf,
    ends,
    doorways,
    spaces: map.sections.map(({ spaces = 1 }) => spaces),
    extraTargets: map.sections.map(({ targets = [] }) => sectionNumbers({ indexOf }, targets)),
    beams: map.sections.map(({ beams = [] }) =>
      beams.map((beam) => sectionNumbers({ indexOf }, beam)).filter((beam) => beam.length > 0),
    ),
    startingStates: map.links.map((link) => link.state ?? 'open'),
  }
}

export function sectionNumbers(board: Pick<Board, 'indexOf'>, ids: readonly string[]): number[] {
  return unique(ids).flatMap((id) => board.indexOf.get(id) ?? [])
}

export function linkBetween(board: Board, from: number, to: number): LinkEnd | undefined {
  const ends = board.ends[from]
  for (let index = 0; index < ends.length; index++) if (ends[index].to === to) return ends[index]
  return undefined
}
