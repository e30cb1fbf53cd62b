import { Random } from '../../../base/dice/random'
import { memoize } from '../../../base/memoize'
import { attack } from './attacks'
import { checkpoint } from './checkpoint'
import type { Choice } from './choices'
import { narrator, raiseTracker } from './context'
import { enemyPhase } from './enemy-phase'
import type { Listener } from './events'
import {
  copyGame,
  hasRoom,
  OFF_MAP,
  put,
  type ActionContext,
  type Game,
  type Mission,
} from './game'
import { move } from './movement'
import { attempt } from './tasks'

const setUpOnce = memoize(setUp)

/** Sets a game up and begins round 1. */
export function startGame(mission: Mission, seed: number, report?: Listener): Game {
  const game = copyGame(setUpOnce(mission))
  game.random = Random.fromSeed(seed)
  beginRound({ game, report })
  return game
}

function setUp(mission: Mission): Game {
  const { creatures, board, level } = mission
  const game: Game = {
    mission,
    random: Random.fromSeed(0),
    routes: mission.routes,
    round: 0,
    roundsSurvived: 0,
    phase: 'movement',
    outcome: 'playing',
    ending: undefined,
    section: creatures.map(() => OFF_MAP),
    health: creatures.map(({ health }) => health),
    standing: creatures.map(({ reserve }) => (reserve ? 'in-reserve' : 'in-play')),
    waypoint: creatures.map(() => 0),
    crowd: board.ids.map(() => 0),
    spent: 0,
    used: mission.heroes.flatMap(({ weapons }) => weapons.map(() => 0)),
    done: level.tasks.map(() => false),
    trackers: level.trackers.map(() => 0),
    fired: level.events.map(() => false),
  }
  creatures.forEach(({ home, reserve }, creature) => {
    if (home !== undefined && !reserve) put(game, creature, home)
  })
  for (let hero = 0; hero < mission.partySize; hero++) {
    const start = mission.start.find((section) => hasRoom(game, section))!
    put(game, hero, start)
  }
  return game
}

/** Resolves a choice, which must be legal: see `refusal`. */
export function apply(context: ActionContext, choice: Choice): void {
  if (choice.do === 'end-phase') return endPhase(context)
  context.game.spent |= 1 << choice.hero
  if (choice.do === 'move') move(context, choice.hero, choice.to)
  else if (choice.do === 'attack') attack(context, choice.hero, choice.weapon, choice.aim)
  else attempt(context, choice.hero, choice.task)
  checkpoint(context)
}

export function beginRound(context: ActionContext, round = context.game.round + 1): void {
  const { game } = context
  game.round = round
  game.phase = 'movement'
  game.spent = 0
  narrator(context)?.({ kind: 'round', round: game.round })
  checkpoint(context)
}

function endPhase(context: ActionContext): void {
  const { game } = context
  if (game.phase === 'movement') {
    game.phase = 'action'
    game.spent = 0
    narrator(context)?.({ kind: 'phase', phase: 'action' })
    return
  }
  enemyPhase(context)
  if (game.outcome === 'playing') endRound(context)
  if (game.outcome === 'playing') beginRound(context)
}

function endRound(context: ActionContext): void {
  const { trackers } = context.game.mission.level
  for (let tracker = 0; tracker < trackers.length; tracker++) {
    raiseTracker(context, tracker, trackers[tracker].perRound ?? 0)
  }
  context.game.roundsSurvived++
  checkpoint(context, true)
}
