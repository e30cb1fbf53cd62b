// Where a roll can take the Hero whose turn it is.
import type { ItemKind } from '../model/schema'
import { activeHero, isGuarded, type Game, type HeroState, type Move } from './game'

/** Of two paths to one space, the Hero takes the one whose finds are worth more. */
const WORTH: Record<ItemKind, number> = { blaster: 1000, sabre: 900, medpac: 3, detonator: 2 }

/**
 * A board of corridors and rooms has far fewer paths than this. Beyond it, as where every space is
 * linked to every other, each space is tried only a few times more at each length.
 */
const MOST_PATHS = 100_000
const RETRIES = 4

const NO_ITEMS: readonly number[] = []

/** `items` and whatever else the Hero would take from that space. A spare weapon is left lying. */
export function withFinds(game: Game, hero: HeroState, space: number, items = NO_ITEMS) {
  const { station, taken } = game
  for (const item of station.itemsAt[space]) {
    const { kind } = station.items[item]
    const isSpare =
      (kind === 'blaster' || kind === 'sabre') &&
      (hero[kind] || items.some((held) => station.items[held].kind === kind))
    if (!taken[item] && !isSpare) items = [...items, item]
  }
  return items
}

export const canMove = (game: Game): boolean =>
  game.layout.steps[activeHero(game).space].some((to) => !isGuarded(game, to))

/** Whether a move may end there with some of its roll unused, dead ends aside. */
function mayStopAt({ station, layout, hacked }: Game, space: number): boolean {
  if (station.stopShort || space === station.controlRoom || space === station.ship) return true
  for (const droid of station.droids) if (layout.isWithinOne(space, droid.space)) return true
  for (const { ends, link } of station.blastDoors) {
    if (ends.includes(space) && layout.isClosed(link)) return true
  }
  return station.computers.some((it, computer) => it.space === space && !hacked[computer])
}

/** One move for each space that a roll of so many can end on. */
export function movesFor(game: Game, spaces: number): Move[] {
  const { station, layout } = game
  const hero = activeHero(game)
  const worth = (items: readonly number[]) =>
    items.reduce((sum, item) => sum + WORTH[station.items[item].kind], 0)
  const moves = new Map<number, Move>()
  const path = [hero.space]
  let tried = 0
  let retries: Map<number, number> | undefined

  const isWornOut = (space: number) => {
    if (++tried <= MOST_PATHS) return false
    const key = space * (spaces + 2) + path.length
    retries ??= new Map()
    return retries.set(key, (retries.get(key) ?? 0) + 1).get(key)! > RETRIES
  }

  const finish = (to: number, items: readonly number[]) => {
    const known = moves.get(to)
    const gain = known
      ? worth(items) - worth(known.items) || known.path.length + 1 - path.length
      : 1
    if (gain > 0) moves.set(to, { to, path: path.slice(1), items })
  }

  const goOn = (from: number, items: readonly number[]) => {
    let isEnd = true
    if (path.length <= spaces) {
      for (const to of layout.steps[from]) {
        if (path.includes(to) || isGuarded(game, to)) continue
        isEnd = false
        if (isWornOut(to)) continue
        path.push(to)
        goOn(to, withFinds(game, hero, to, items))
        path.pop()
      }
    }
    if (path.length > 1 && (isEnd || mayStopAt(game, from))) finish(from, items)
  }

  goOn(hero.space, NO_ITEMS)
  return [...moves.values()]
}
