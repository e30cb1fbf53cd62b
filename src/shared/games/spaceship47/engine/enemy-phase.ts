import type { Pool } from '../../../base/dice/roll'
import type { Attack, Target } from '../model/schema'
import { WEAPON_TRAITS } from '../model/weapon-kinds'
import { checkpoint } from './checkpoint'
import { hurt, narrator, rollDice } from './context'
import { creaturesIn, OFF_MAP, put, type ActionContext, type Game } from './game'
import { heroesInReach } from './reach'

export function enemyPhase(context: ActionContext): void {
  const { game } = context
  narrator(context)?.({ kind: 'phase', phase: 'enemy' })
  for (let enemy = game.mission.heroCount; enemy < game.section.length; enemy++) {
    if (game.section[enemy] === OFF_MAP) continue
    activate(context, enemy)
    checkpoint(context)
    if (game.outcome !== 'playing') return
  }
}

function activate(context: ActionContext, enemy: number): void {
  const { game } = context
  const { tactics } = game.mission.enemies[enemy - game.mission.heroCount]
  let tactic = 0
  while (!tactics[tactic].applies(game, enemy)) tactic++
  const { attack, target, mover } = tactics[tactic]

  const explain = narrator(context)
  const move = mover(game, enemy, tactics[tactic])
  explain?.({ kind: 'activation', enemy, tactic, from: game.section[enemy], move })
  if (move.to !== game.section[enemy]) put(game, enemy, move.to)

  if (!attack || target === 'none') return
  const inReach = heroesInReach(game, tactics[tactic], move.to)
  const hero = pickedHero(game, move.to, target, inReach)
  explain?.({
    kind: 'aim',
    enemy,
    tactic,
    hero,
    inReach,
    tied: isTied(game, move.to, target, inReach),
  })
  if (hero === undefined) return
  for (const defender of defenders(game, attack, move.to, hero)) {
    const roll = rollDice(context, attack.against, defencePool(game, defender, attack))
    context.report?.({ kind: 'defence', enemy, attack, hero: defender, roll })
    if (roll.result === 'failure') hurt(context, defender, attack.damage, enemy)
  }
}

/** The lower, the sooner a Hero is picked. */
function targetRank(game: Game, from: number, target: Target, hero: number): number {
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
