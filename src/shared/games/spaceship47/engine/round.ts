import { Random } from '../../../base/dice/random'
import { memoize } from '../../../base/memoize'
import { attack } from './heroes/attacks'
import { checkpoint } from './checkpoint'
import type { Choice } from './choices'
import { narrator, raiseTracker } from './context'
import { enemyPhase } from './enemies/phase'
import type { Listener, Phase } from './events'
import { NOT_CARRIED, OFF_MAP, type ActionContext, type Game, type Mission } from './game'
import { hasRoom, put } from './position'
import { copyGame } from './copy'
import { endTurn } from './health'
import { move } from './heroes/movement'
import { usePower } from './heroes/powers'
import { attempt } from './heroes/tasks'
import { clear, terrainActs, updateCover } from './terrain'

const setUpOnce = memoize(setUp)

/** Sets a game up and begins round 1, with any `rolls` in place of the dice. @throws Refusal */
export function startGame(
  mission: Mission,
  seed: number,
  report?: Listener,
  rolls?: string[],
): Game {
  const game = copyGame(setUpOnce(mission))
  game.random = Random.fromSeed(seed)
  beginRound({ game, report, forced: rolls })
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
    win: undefined,
    section: creatures.map(() => OFF_MAP),
    health: creatures.map(({ health }) => health),
    standing: creatures.map(({ reserve }) => (reserve ? 'in-reserve' : 'in-play')),
    waypoint: creatures.map(() => 0),
    crowd: board.ids.map(() => 0),
    spent: 0,
    left: mission.heroes.flatMap(({ card, weapons, powers }) => {
      const own = [...(card.weapons ?? []), ...(card.powers ?? [])]
      const cards = [...weapons, ...powers.map(({ card }) => card)]
      return cards.map(({ name, uses = Infinity }) => (own.includes(name) ? uses : NOT_CARRIED))
    }),
    done: level.tasks.map(() => false),
    trackers: level.trackers.map(() => 0),
    fired: level.events.map(() => false),
    statuses: creatures.flatMap(({ counts }) => counts),
    terrain: mission.terrain.flatMap(({ sections }) => {
      const placed = new Set(sections)
      return board.ids.map((id) => Number(placed.has(id)))
    }),
    type: creatures.map(({ type = -1 }) => type),
    home: creatures.map(({ home = OFF_MAP }) => home),
    extra: mission.heroes.map(() => 0),
    due: level.events.map(() => 0),
  }
  if (mission.terrain.some(({ cover }) => cover)) updateCover(game)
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
  const { game } = context
  const { hero } = choice
  if (game.extra[hero] > 0) game.extra[hero]--
  else game.spent |= 1 << hero
  if (choice.do === 'move') move(context, hero, choice.to)
  else if (choice.do === 'attack') attack(context, hero, choice.weapon, choice.aim)
  else if (choice.do === 'task') attempt(context, hero, choice.task)
  else if (choice.do === 'power') usePower(context, hero, choice.power, choice.aim)
  else clear(context, hero, choice.terrain, choice.section)
  checkpoint(context)
}

export function beginRound(context: ActionContext, round = context.game.round + 1): void {
  const { game } = context
  game.round = round
  beginPhase(game, 'movement')
  narrator(context)?.({ kind: 'round', round: game.round })
  checkpoint(context)
}

function beginPhase(game: Game, phase: Phase): void {
  game.phase = phase
  game.spent = 0
  if (game.mission.usesFormat2) game.extra.fill(0)
}

function endHeroesTurns(context: ActionContext): void {
  const { mission, section } = context.game
  let isAnyHurt = false
  for (let hero = 0; hero < mission.heroCount; hero++)
    if (section[hero] !== OFF_MAP && endTurn(context, hero)) isAnyHurt = true
  if (isAnyHurt) checkpoint(context)
}

function endPhase(context: ActionContext): void {
  const { game } = context
  if (game.phase === 'movement') {
    beginPhase(game, 'action')
    narrator(context)?.({ kind: 'phase', phase: 'action' })
    return
  }
  if (game.mission.usesFormat2) endHeroesTurns(context)
  if (game.outcome === 'playing') enemyPhase(context)
  if (game.outcome === 'playing') endRound(context)
  if (game.outcome === 'playing') beginRound(context)
}

function endRound(context: ActionContext): void {
  const { trackers } = context.game.mission.level
  if (context.game.mission.usesFormat2) terrainActs(context)
  for (let tracker = 0; tracker < trackers.length; tracker++) {
    raiseTracker(context, tracker, trackers[tracker].perRound ?? 0)
  }
  context.game.roundsSurvived++
  checkpoint(context, true)
}
