// A level and a party, compiled into tables. Spaces, links and pieces go by their numbers.
import { memoize } from '../../../base/memoize'
import { unique } from '../../../base/text'
import { compileBoard, linkBetween, type Board } from '../../../map/board'
import { LIVES } from '../model/numbers'
import type { ItemKind, Level } from '../model/schema'
import { Layout } from './layout'

/** For a piece that is not on the board, or a door that is not one of its links. */
export const NOWHERE = -1

export interface Guard {
  name: string
  space: number
  blaster: boolean
  sabre: boolean
  boss: boolean
  /** The wounds that defeat it. */
  lives: number
}

export interface Station {
  level: Level
  board: Board
  /** The party's names, in turn order. */
  heroes: string[]
  start: number
  controlRoom: number
  hangarDoor: number
  ship: number
  enemies: Guard[]
  items: { kind: ItemKind; space: number }[]
  droids: { space: number; repair?: number }[]
  blastDoors: { link: number; ends: number[]; target: number }[]
  computers: { name: string; space: number; target: number; opens: number[]; shutsDown: number[] }[]
  /** By space. */
  enemyAt: number[]
  itemsAt: number[][]
  /** The doors as they are at the start. */
  layout: Layout
  /** What a roll must add to a target number: 1, or 0 where an equal roll hits. */
  margin: number
  stopShort: boolean
  fightAtShip: boolean
}

/** Any level compiles, but only one without `blockers` can be played. */
export function compile(level: Level, party?: readonly string[]): Station {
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
    enemyAt,
    itemsAt,
    layout: new Layout({ map: level.map, board, enemyAt, known: new Map() }),
    margin: level.houseRules?.equalHits ? 0 : 1,
    stopShort: !!level.houseRules?.stopShort,
    fightAtShip: !!level.houseRules?.fightAtShip,
  }
}

interface FightSpace {
  space: string
  distance: number
}

const compiled = memoize(compile)

/** Where ending a move starts a fight with the enemy of that name or number, before any door opens. */
export function fightSpaces(level: Level, enemy: string | number): FightSpace[] {
  const { enemies, board, layout } = compiled(level)
  const guard = typeof enemy === 'number' ? enemies[enemy] : enemies.find((it) => it.name === enemy)
  if (!guard || guard.space === NOWHERE) return []
  return layout
    .inView(guard.space)
    .map(({ space, distance }) => ({ space: board.ids[space], distance }))
}
