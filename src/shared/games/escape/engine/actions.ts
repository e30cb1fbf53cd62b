// What each choice does. Whether it is allowed has been settled already.
import { LIVES, MEDPAC_TARGET, RUN_BONUS, targetFor, woundsFrom } from '../model/numbers'
import { rollAgainst, rollDice, type ActionContext } from './context'
import { activeHero, distanceTo, isGuarded, isStanding, type Game, type Pace } from './game'
import { movesFor } from './moves'
import { WEAPON_FOR, type Choice } from './options'
import {
  answer,
  arrive,
  dropFallen,
  enemyWeapon,
  finish,
  openDoor,
  pickUp,
  rollEnemyInitiative,
  rollInitiative,
  treat,
} from './turn'

/** Carries out one of `legalChoices`. */
export function apply(context: ActionContext, choice: Choice): void {
  switch (choice.do) {
    case 'walk':
    case 'run':
    case 'flee':
      return setOff(context, choice.do)
    case 'move':
      return move(context, choice.to)
    case 'wait':
      context.report?.({ kind: 'wait', hero: context.game.hero })
      return arrive(context, false)
    case 'initiative':
      return rollInitiative(context)
    case 'enemy-initiative':
      return rollEnemyInitiative(context, choice.enemy)
    case 'enemy-attack':
      return enemyAttack(context, choice.enemy)
    case 'shoot':
    case 'strike':
    case 'throw':
      attack(context, choice.do, choice.enemy)
      break
    case 'medpac':
      useMedpac(context)
      break
    case 'hotwire':
      hotwire(context, choice.door)
      break
    case 'repair':
      repair(context, choice.droid)
      break
    case 'hack':
      hack(context, choice.computer)
  }
  answer(context)
}

function setOff(context: ActionContext, pace: Pace): void {
  const { game, report } = context
  const roll = rollDice(context, 1, pace === 'run' ? RUN_BONUS : 0)
  report?.({ kind: 'pace', hero: game.hero, pace, roll })
  game.pace = pace
  game.spaces = roll.total
  game.moves = movesFor(game, roll.total)
  game.phase = 'move'
}

function move(context: ActionContext, to: number): void {
  const { game, report } = context
  const hero = activeHero(game)
  const { path, items } = game.moves.find((it) => it.to === to)!
  report?.({ kind: 'move', hero: game.hero, from: hero.space, to, path })
  hero.space = to
  game.moves = []
  pickUp(context, game.hero, items)
  arrive(context, game.pace === 'run')
}

/** The enemies that a detonator would hurt: its target, and those one space from it. */
export function blastVictims(game: Game, enemy: number): number[] {
  const { enemies, enemyAt } = game.station
  const around = game.layout.beside[enemies[enemy].space].filter((it) => isGuarded(game, it))
  return [enemy, ...around.map((space) => enemyAt[space])]
}

function attack(context: ActionContext, verb: keyof typeof WEAPON_FOR, target: number): void {
  const { game, report } = context
  const [hero, weapon, distance] = [activeHero(game), WEAPON_FOR[verb], distanceTo(game, target)]
  const roll = rollAgainst(context, hero.wounds, targetFor(weapon, distance))
  report?.({ kind: 'attack', hero: game.hero, enemy: target, weapon, distance, roll })
  if (weapon === 'detonator') hero.detonators--
  if (!roll.success) return
  for (const enemy of weapon === 'detonator' ? blastVictims(game, target) : [target]) {
    const { lives } = game.station.enemies[enemy]
    const harm = woundsFrom(weapon, lives)
    const wounds = (game.enemyWounds[enemy] = Math.min(lives, game.enemyWounds[enemy] + harm))
    report?.({ kind: 'enemy-hurt', hero: game.hero, enemy, wounds, defeated: wounds === lives })
  }
  dropFallen(context)
}

function enemyAttack(context: ActionContext, enemy: number): void {
  const { game, report } = context
  const [hero, distance] = [activeHero(game), distanceTo(game, enemy)]
  const weapon = enemyWeapon(game.station.enemies[enemy], distance)!
  const roll = rollAgainst(context, game.enemyWounds[enemy], targetFor(weapon, distance))
  report?.({ kind: 'enemy-attack', hero: game.hero, enemy, weapon, distance, roll })
  if (roll.success) {
    const wounds = (hero.wounds = weapon === 'sabre' ? LIVES.hero : hero.wounds + 1)
    const [defeated, { space }] = [wounds === LIVES.hero, hero]
    report?.({ kind: 'hero-hurt', hero: game.hero, enemy, weapon, space, wounds, defeated })
    if (defeated) return finish(context, 'lost')
  }
  answer(context, game.attackers.slice(1))
}

function useMedpac(context: ActionContext): void {
  const { game, report } = context
  const hero = activeHero(game)
  const roll = rollAgainst(context, hero.wounds, MEDPAC_TARGET)
  report?.({ kind: 'medpac', hero: game.hero, roll })
  if (!roll.success) return
  hero.medpacs--
  hero.wounds = 0
  report?.({ kind: 'healed', hero: game.hero, by: 'medpac' })
}

function hotwire(context: ActionContext, door: number): void {
  const { game, report } = context
  const { link, target } = game.station.blastDoors[door]
  const roll = rollAgainst(context, activeHero(game).wounds, target)
  report?.({ kind: 'hotwire', hero: game.hero, door, roll })
  if (roll.success) openDoor(context, link)
}

function repair(context: ActionContext, droid: number): void {
  const { game, report } = context
  const roll = rollAgainst(context, activeHero(game).wounds, game.station.droids[droid].repair!)
  report?.({ kind: 'repair', hero: game.hero, droid, roll })
  if (!roll.success) return
  game.broken[droid] = false
  treat(context)
}

function hack(context: ActionContext, computer: number): void {
  const { game, report } = context
  const { target, opens, shutsDown } = game.station.computers[computer]
  const roll = rollAgainst(context, activeHero(game).wounds, target)
  report?.({ kind: 'hack', hero: game.hero, computer, roll })
  if (!roll.success) return
  game.hacked[computer] = true
  for (const link of opens) openDoor(context, link)
  for (const enemy of shutsDown.filter((it) => isStanding(game, it))) {
    game.enemyWounds[enemy] = game.station.enemies[enemy].lives
    report?.({ kind: 'shut-down', enemy })
  }
  dropFallen(context)
}
