// A game's first position, from a new character or an on-going one, and what a win hands on.
import { Random } from '../../../base/dice/random'
import { unique } from '../../../base/lists'
import { carriedSchema, type Carried } from '../model/game-schema'
import type { CrewMember, Level } from '../model/schema'
import { CAPTAIN_NAME, IMPROVEMENTS, keyed, type Activity } from '../model/terms'
import { advance } from './advance'
import type { Listener } from './context'
import { next, type Game, type Status } from './game'
import { CAPTAIN, NONE, type Scenario } from './scenario'
import { REALLY_DAMAGED } from './ship'

export const newCharacter = ({ sheet, number }: Level): Carried =>
  carriedSchema.parse({
    points: sheet.points + sheet.pointsPerScenario * (number - 1),
    credits: sheet.credits,
  })

function usualOrders({ skills: { repair = 0, charisma = 0 } = {} }: CrewMember): Activity {
  if (repair > 0 && repair >= charisma) return 'repair'
  return charisma > 0 ? 'cargo' : 'rest'
}

/** 0 if a component is listed as neither Damaged (1) nor Really Damaged (2). */
export const damageIn = ({ damaged, reallyDamaged }: Level['start'], name: string): number =>
  reallyDamaged?.includes(name) ? REALLY_DAMAGED : damaged?.includes(name) ? 1 : 0

export function startGame(scenario: Scenario, seed: number, report?: Listener): Game {
  const { level, names, systems, crew, starts } = scenario
  const character = scenario.carried ?? newCharacter(level)
  const counters = crew.map(({ name }, member) =>
    member === CAPTAIN ? undefined : character.crew.find((it) => it.name === name),
  )
  const status = crew.map(({ name }, member): Status => {
    if (member === CAPTAIN || counters[member]?.isPartner) return 'partner'
    return counters[member] ? 'hired' : character.slain.includes(name) ? 'slain' : 'free'
  })
  const wanted = names.map(() => 0)
  for (const { system, counters } of character.wanted) {
    if (names.includes(system)) wanted[names.indexOf(system)] += counters
  }
  const location = names.findIndex(
    (name, at) => name === character.location && systems[at].hazard !== 'black-holes',
  )
  const game: Game = {
    scenario,
    random: Random.fromSeed(seed),
    outcome: 'playing',
    round: 1,
    stack: [{ at: 'morning' }],
    name: character.name ?? CAPTAIN_NAME,
    levels: keyed(IMPROVEMENTS, (what) => character.levels[what] ?? 0),
    points: character.points,
    luck: character.luck,
    credits: character.credits + (level.start.credits ?? 0),
    notoriety: character.notoriety,
    firsts: character.firsts,
    at: location === NONE ? starts[0] : location,
    ship: 'landed',
    damage: level.components.map(({ name }) =>
      Math.max(damageIn(character, name), level.number === 1 ? damageIn(level.start, name) : 0),
    ),
    wanted,
    loads: [],
    delivered: [],
    crew: status.flatMap((it, member) => (it === 'hired' || it === 'partner' ? member : [])),
    status,
    wounds: counters.map((counter, member) =>
      member === CAPTAIN ? character.wounds : (counter?.wounds ?? 0),
    ),
    orders: crew.map(usualOrders),
    tasks: crew.map(() => undefined),
    portRepairs: 0,
    heat: 0,
    contact: 0,
    groundedUntil: 0,
    tally: {
      troopers: 0,
      fighters: 0,
      smuggled: 0,
      delivered: 0,
      luckSpent: 0,
      run: NONE,
      bestRun: NONE,
    },
  }
  if (location === NONE) next(game, { at: 'start' })
  next(game, { at: 'spend' })
  advance({ game, report })
  return game
}

/** Wanted counters on systems that this map lacks, and the slain of other crews, are handed on too. */
export function carriedFrom(game: Game): Carried {
  const { level, names, crew, homes, carried } = game.scenario
  const at = (damage: number) =>
    level.components.flatMap(({ name }, it) => (game.damage[it] === damage ? name : []))
  return {
    name: game.name,
    levels: { ...game.levels },
    points: game.points,
    luck: game.luck,
    credits: game.credits,
    wounds: game.wounds[CAPTAIN],
    notoriety: game.notoriety,
    location: names[game.at],
    damaged: at(1),
    reallyDamaged: at(REALLY_DAMAGED),
    wanted: [
      ...game.wanted.flatMap((counters, it) =>
        counters > 0 ? { system: names[it], counters } : [],
      ),
      ...(carried?.wanted ?? []).filter(({ system }) => !names.includes(system)),
    ],
    crew: game.crew.slice(1).map((member) => ({
      ...crew[member],
      ...(homes[member] !== NONE && { home: names[homes[member]] }),
      wounds: game.wounds[member],
      isPartner: game.status[member] === 'partner',
    })),
    slain: unique([
      ...(carried?.slain ?? []),
      ...crew.flatMap(({ name }, it) => (game.status[it] === 'slain' ? name : [])),
    ]),
    firsts: [...game.firsts],
  }
}
