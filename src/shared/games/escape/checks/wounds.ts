// A wounded Hero rolls one die, so some doors and computers are beyond them until they are treated.
import { listed, quoted } from '../../../base/text'
import { setField } from '../../../format/edits'
import { setting, warning, type Problem } from '../../../format/problem'
import { linkKey } from '../../../map/letters'
import { SIDES } from '../../../play/dice-actions'
import type { Game } from '../engine/game'
import { compile, type Station } from '../engine/station'
import { enemyWeapon } from '../engine/turn'
import { TARGET_RANGE } from '../model/schema'
import { isBeyondTheWounded, reach, type Reach } from './reach'

/** The first stage at which a wound can be treated. */
function treatedAt(station: Station, { spaces, links }: Reach, game?: Game): number {
  const droids = station.droids.flatMap(({ space, repair }, droid) => {
    const isBroken = repair !== undefined && (game?.broken[droid] ?? true)
    if (isBroken && isBeyondTheWounded(station, repair)) return []
    const beside = station.board.ends[space].map(({ to, link }) =>
      Math.max(spaces[to], links[link]),
    )
    return [spaces[space], ...beside]
  })
  const medpacs = station.items.flatMap(({ kind, space }, item) =>
    kind === 'medpac' && !game?.taken[item] ? spaces[space] : [],
  )
  return [...droids, ...medpacs].reduce((a, b) => Math.min(a, b), Infinity)
}

/** The first stage at which an enemy can attack. */
function woundedAt({ enemies, layout }: Station, { spaces }: Reach): number {
  return enemies
    .flatMap((enemy) =>
      layout
        .inView(enemy.space)
        .flatMap(({ space, distance }) => (enemyWeapon(enemy, distance) ? spaces[space] : [])),
    )
    .reduce((a, b) => Math.min(a, b), Infinity)
}

/** The doors and computers that end that stage. */
function locksAt(station: Station, { spaces, links }: Reach, stage: number) {
  const { level, blastDoors, computers } = station
  const doors = blastDoors.map(({ link, ends, target }, index) => ({
    stage: Math.min(...ends.map((end) => spaces[end])),
    opens: [link],
    target,
    what: `the blast door ${linkKey(level.blastDoors[index].link)}`,
    path: ['blastDoors', index],
    subject: { link: level.blastDoors[index].link },
  }))
  const desks = computers.map(({ name, space, opens, target }, index) => ({
    stage: spaces[space],
    opens,
    target,
    what: `the computer ${quoted(name)}`,
    path: ['computers', index],
    subject: { section: station.board.ids[space] },
  }))
  return [...doors, ...desks].filter(
    (it) => it.stage === stage && it.opens.some((link) => links[link] === stage + 1),
  )
}

const lastStage = ({ controlRoom, ship }: Station, { spaces }: Reach) =>
  Math.max(spaces[controlRoom], spaces[ship])

/** Each is tried by a pass over the whole station. */
const MOST_TRIED = 10

/** Leaves out the locks of side rooms, where making each easy in turn tells them apart. */
function inTheWay(station: Station, locks: ReturnType<typeof locksAt>, last: number) {
  const needed = locks.slice(0, MOST_TRIED).filter(({ path: [list, index] }) => {
    const eased = setField(station.level, [list, index, 'target'], TARGET_RANGE.min)
    return lastStage(station, reach(compile(eased))) < last
  })
  return needed.length > 0 ? needed : locks
}

/** For a level that can be won. `free` is what can be reached with no enemy in the way. */
export function woundTraps(station: Station, free: Reach): Problem[] {
  const last = lastStage(station, free)
  if (last === 0) return []
  const stage = woundedAt(station, free)
  if (stage >= last || treatedAt(station, free) <= stage) return []
  const easy = SIDES - station.margin
  const unless = station.heroes.length > 1 ? ', unless another is unhurt' : ''
  return inTheWay(station, locksAt(station, free, stage), last).map(
    ({ what, target, path, subject }) => {
      const message = `A wounded Hero rolls one die and cannot beat ${what} (${target}), and nothing before it treats a wound. Such a Hero can never finish${unless}.`
      const fix = setting(`Lower it to ${easy}`, [...path, 'target'], easy)
      return warning('wounded-dead-end', message, path, subject, fix)
    },
  )
}

/** Says why, if wounds have left a game with no way to be won. */
export function deadEndOf(game: Game): string | undefined {
  const { station, heroes } = game
  const canRoll = heroes.some(({ aboard, wounds, medpacs }) => !aboard && (!wounds || medpacs > 0))
  if (game.outcome !== 'playing' || canRoll) return undefined
  const found = reach(station, { game })
  const isBarred = (space: number) => found.spaces[space] > 0 && found.spaces[space] < Infinity
  const isStuck =
    isBarred(station.ship) || (!game.controlRoomReached && isBarred(station.controlRoom))
  if (!isStuck || treatedAt(station, found, game) === 0) return undefined
  const locks = locksAt(station, found, 0).map(({ what, target }) => `${what} (${target})`)
  return `This game can no longer be won. A wounded Hero rolls one die, which cannot beat ${listed(locks.slice(0, 3), 'or')}, and nothing within reach treats a wound.`
}
