import type { Pool } from '../../../../base/dice/roll'
import type { Attack, Target } from '../../model/schema'
import { WEAPON_TRAITS } from '../../model/weapon-kinds'
import { checkpoint } from '../checkpoint'
import { narrator, pickEntry, rollDice } from '../context'
import { stay } from './moves'
import { OFF_MAP, scopeOf, type ActionContext, type Game } from '../game'
import { creaturesIn, hasStatus, put } from '../position'
import { endTurn, hit, wearOff } from '../health'
import { heroesInReach } from '../reach'
import { springTraps } from '../terrain'

export function enemyPhase(context: ActionContext): void {
  const { game } = context
  narrator(context)?.({ kind: 'phase', phase: 'enemy' })
  for (let enemy = game.mission.heroCount; enemy < game.section.length; enemy++) {
    if (game.section[enemy] === OFF_MAP) continue
    // With no effects, only damage or a move can end the game.
    if (activate(context, enemy) || game.mission.hasEffects || game.mission.usesFormat2)
      checkpoint(context)
    if (game.outcome !== 'playing') return
  }
}

/** A six-sided die, for each chance. */
const FACES = [0, 1, 2, 3, 4, 5].map((chance) =>
  Array.from({ length: 6 }, (_, face) => (face < chance ? 'success' : 'failure')),
)

function pickTactic(context: ActionContext, enemy: number, type: number): number {
  const { game } = context
  const { tactics } = game.mission.types[type]
  for (let tactic = 0; ; tactic++) {
    if (!tactics[tactic].applies(game, enemy)) continue
    const { chance } = tactics[tactic]
    if (chance === 0) return tactic
    const applies =
      pickEntry(context, FACES[chance], () => 'A tactic’s chance must be success or failure') <
      chance
    context.report?.({ kind: 'chance', enemy, type, tactic, applies })
    if (applies) return tactic
  }
}

/** Says whether it moved or attacked. */
function activate(context: ActionContext, enemy: number): boolean {
  const { game } = context
  const type = game.type[enemy]
  const from = game.section[enemy]
  const number = pickTactic(context, enemy, type)
  const tactic = game.mission.types[type].tactics[number]

  const move = hasStatus(game, enemy, 'noMove')
    ? stay(from, 'cannot-move')
    : tactic.mover(game, enemy, tactic)
  narrator(context)?.({ kind: 'activation', enemy, type, tactic: number, from, move })
  if (move.to !== from) {
    put(game, enemy, move.to)
    springTraps(context, enemy)
  }
  const hasAttacked = canAct(game, enemy) && attackHeroes(context, enemy, type, number)
  if (tactic.then && canAct(game, enemy)) tactic.then(context, scopeOf(game, enemy))
  if (game.section[enemy] !== OFF_MAP) endTurn(context, enemy)
  return hasAttacked || move.to !== from
}

const canAct = (game: Game, enemy: number) =>
  game.section[enemy] !== OFF_MAP && !hasStatus(game, enemy, 'noAction')

function attackHeroes(
  context: ActionContext,
  enemy: number,
  type: number,
  number: number,
): boolean {
  const { game } = context
  const tactic = game.mission.types[type].tactics[number]
  const { attack, target, quarry } = tactic
  if (!attack || target === 'none') return false
  const from = game.section[enemy]
  const inReach = heroesInReach(game, tactic, from)
  const hero =
    quarry >= 0 && inReach.includes(quarry) ? quarry : pickedHero(game, from, target, inReach)
  narrator(context)?.({
    kind: 'aim',
    enemy,
    type,
    tactic: number,
    hero,
    inReach,
    tied: hero !== quarry && isTied(game, from, target, inReach),
  })
  if (hero === undefined) return false
  for (const defender of defenders(game, attack, from, hero)) {
    if (game.section[defender] === OFF_MAP) continue
    const roll = rollDice(context, attack.against, defencePool(game, defender, attack))
    context.report?.({ kind: 'defence', enemy, attack, hero: defender, roll })
    if (roll.result === 'failure') hit(context, enemy, defender, attack.damage, tactic)
  }
  wearOff(context, enemy, 'attack')
  return true
}

/** The lower, the sooner a Hero is picked. */
export function targetRank(game: Game, from: number, target: Target, hero: number): number {
  if (target === 'weakest') return game.health[hero]
  if (target === 'strongest') return -game.health[hero]
  const section = game.section[hero]
  return section === from ? 0 : game.routes.joined(from).includes(section) ? 1 : 2
}

/** The first of those who fit the tactic best. */
function pickedHero(
  game: Game,
  from: number,
  target: Target,
  heroes: readonly number[],
): number | undefined {
  let picked: number | undefined
  let lowest = Infinity
  for (let index = 0; index < heroes.length; index++) {
    const rank = targetRank(game, from, target, heroes[index])
    if (rank >= lowest) continue
    picked = heroes[index]
    lowest = rank
  }
  return picked
}

function isTied(game: Game, from: number, target: Target, heroes: readonly number[]): boolean {
  const ranks = heroes.map((hero) => targetRank(game, from, target, hero))
  const lowest = Math.min(...ranks)
  return ranks.indexOf(lowest) !== ranks.lastIndexOf(lowest)
}

function defenders(game: Game, attack: Attack, from: number, hero: number): number[] {
  switch (WEAPON_TRAITS[attack.kind].aim) {
    case 'creature':
      return [hero]
    case 'shot': {
      const shot = game.routes.beamShots(from).find((each) => each.includes(game.section[hero]))!
      return creaturesIn(game, shot).filter((creature) => creature < game.mission.heroCount)
    }
  }
}

function defencePool({ mission }: Game, hero: number, attack: Attack): Pool {
  return { black: mission.heroes[hero].card[attack.against], white: 0, red: attack.strength }
}
