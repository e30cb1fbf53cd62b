// A level and a party, compiled into tables. Spaces, links and pieces go by their numbers.
import { unique } from '../../../base/lists'
import { memoize } from '../../../base/memoize'
import { compileBoard, linkBetween } from '../../../map/board'
import { LIVES } from '../model/numbers'
import type { Level } from '../model/schema'
import { Layout } from './layout'

/** For a piece that is not on the board, or a door that is not one of its links. */
export const NOWHERE = -1

export type Station = ReturnType<typeof compile>
export type Guard = Station['enemies'][number]

/** Any level compiles, but only one without `blockers` can be played. */
export function compile(level: Level, party?: readonly string[]) {
  const board = compileBoard(level.map)
  const at = (id?: string) => (id === undefined ? NOWHERE : (board.indexOf.get(id) ?? NOWHERE))
  const linkOf = (pair?: [string, string]) =>
    pair && at(pair[0]) !== NOWHERE
      ? (linkBetween(board, at(pair[0]), at(pair[1]))?.link ?? NOWHERE)
      : NOWHERE

  // These are shut at the start, whatever their links say.
  for (const door of [level.hangarDoor, ...level.blastDoors.map(({ link }) => link)].map(linkOf)) {
    if (door !== NOWHERE) board.startingStates[door] = 'closed'
  }

  const enemies = level.enemies.map(({ name, space, weapons, boss = false }) => ({
    name,
    space: at(space),
    blaster: weapons.includes('blaster'),
    sabre: weapons.includes('sabre'),
    boss,
    /** The wounds that defeat it. */
    lives: boss ? LIVES.boss : LIVES.enemy,
  }))
  const enemyAt = board.ids.map(() => NOWHERE)
  enemies.forEach(({ space }, enemy) => enemyAt[space] === NOWHERE && (enemyAt[space] = enemy))
  const enemyCalled = new Map(enemies.map(({ name }, enemy) => [name, enemy]))

  const items = level.items.map(({ kind, space }) => ({ kind, space: at(space) }))
  const itemsAt = board.ids.map((): number[] => [])
  items.forEach(({ space }, item) => itemsAt[space]?.push(item))

  const names = level.heroes.map(({ name }) => name)
  return {
    level,
    board,
    /** The party's names, in turn order. */
    heroes: party ? unique(party).filter((name) => names.includes(name)) : names,
    start: at(level.start),
    controlRoom: at(level.controlRoom),
    hangarDoor: linkOf(level.hangarDoor),
    ship: at(level.ship),
    enemies,
    items,
    droids: level.droids.map(({ space, repair }) => ({ space: at(space), repair })),
    blastDoors: level.blastDoors.map(({ link, target }) => ({
      link: linkOf(link),
      ends: link.map(at),
      target,
    })),
    computers: level.computers.map(({ name, space, target, opens = [], shutsDown = [] }) => ({
      name,
      space: at(space),
      target,
      opens: opens.map(linkOf).filter((link) => link !== NOWHERE),
      shutsDown: unique(shutsDown).flatMap((enemy) => enemyCalled.get(enemy) ?? []),
    })),
    /** By space. */
    enemyAt,
    itemsAt,
    /** The doors as they are at the start. */
    layout: new Layout({ map: level.map, board, enemyAt, known: new Map() }),
    /** What a roll must add to a target number: 1, or 0 where an equal roll hits. */
    margin: level.houseRules?.equalHits ? 0 : 1,
    stopShort: !!level.houseRules?.stopShort,
    fightAtShip: !!level.houseRules?.fightAtShip,
  }
}

/** The space on the far side of a door from one of its `ends`. */
export const otherEnd = (ends: number[], here: number): number =>
  ends[0] === here ? ends[1] : ends[0]

const compiled = memoize(compile)

/** Where ending a move starts a fight with the enemy of that name or number, before any door opens. */
export function fightSpaces(level: Level, enemy: string | number) {
  const { enemies, board, layout } = compiled(level)
  const guard = typeof enemy === 'number' ? enemies[enemy] : enemies.find((it) => it.name === enemy)
  if (!guard || guard.space === NOWHERE) return []
  return layout
    .inView(guard.space)
    .map(({ space, distance }) => ({ space: board.ids[space], distance }))
}
