// What each choice does. Whether it is allowed has been settled already.
import { DETONATOR_WOUNDS, LIVES, MEDPAC_TARGET, RUN_BONUS, targetFor } from '../model/numbers'
import { rollAgainst, rollDice, type Step } from './context'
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
export function apply(step: Step, choice: Choice): void {
  switch (choice.do) {
    case 'walk':
    case 'run':
    case 'flee':
      return setOff(step, choice.do)
    case 'move':
      return move(step, choice.to)
    case 'wait':
      step.report?.({ kind: 'wait', hero: step.game.hero })
      return arrive(step, false)
    case 'initiative':
      return rollInitiative(step)
    case 'enemy-initiative':
      return rollEnemyInitiative(step, choice.enemy)
    case 'enemy-attack':
      return enemyAttack(step, choice.enemy)
    case 'shoot':
    case 'strike':
    case 'throw':
      attack(step, choice.do, choice.enemy)
      break
    case 'medpac':
      useMedpac(step)
      break
    case 'hotwire':
      hotwire(step, choice.door)
      break
    case 'repair':
      repair(step, choice.droid)
      break
    case 'hack':
      hack(step, choice.computer)
  }
  answer(step)
}

function setOff(step: Step, pace: Pace): void {
  const { game, report } = step
  const roll = rollDice(step, 1, pace === 'run' ? RUN_BONUS : 0)
  report?.({ kind: 'pace', hero: game.hero, pace, roll })
  game.pace = pace
  game.spaces = roll.total
  game.moves = movesFor(game, roll.total)
  game.phase = 'move'
}

function move(step: Step, to: number): void {
  const { game, report } = step
  const hero = activeHero(game)
  const { path, items } = game.moves.find((it) => it.to === to)!
  report?.({ kind: 'move', hero: game.hero, from: hero.space, to, path })
  hero.space = to
  game.moves = []
  pickUp(step, game.hero, items)
  arrive(step, game.pace === 'run')
}

/** The enemies that a detonator would hurt: its target, and those one space from it. */
export function blastVictims(game: Game, enemy: number): number[] {
  const { enemies, enemyAt } = game.station
  const around = game.layout.beside[enemies[enemy].space].filter((it) => isGuarded(game, it))
  return [enemy, ...around.map((space) => enemyAt[space])]
}

function attack(step: Step, deed: keyof typeof WEAPON_FOR, target: number): void {
  const { game, report } = step
  const [hero, weapon, distance] = [activeHero(game), WEAPON_FOR[deed], distanceTo(game, target)]
  const roll = rollAgainst(step, hero.wounds, targetFor(weapon, distance))
  report?.({ kind: 'attack', hero: game.hero, enemy: target, weapon, distance, roll })
  if (weapon === 'detonator') hero.detonators--
  if (!roll.success) return
  for (const enemy of weapon === 'detonator' ? blastVictims(game, target) : [target]) {
    const { lives } = game.station.enemies[enemy]
    const harm = weapon === 'sabre' ? lives : weapon === 'blaster' ? 1 : DETONATOR_WOUNDS
    const wounds = (game.enemyWounds[enemy] = Math.min(lives, game.enemyWounds[enemy] + harm))
    report?.({ kind: 'enemy-hurt', hero: game.hero, enemy, wounds, defeated: wounds === lives })
  }
  dropFallen(step)
}

function enemyAttack(step: Step, enemy: number): void {
  const { game, report } = step
  const [hero, distance] = [activeHero(game), distanceTo(game, enemy)]
  const weapon = enemyWeapon(game.station.enemies[enemy], distance)!
  const roll = rollAgainst(step, game.enemyWounds[enemy], targetFor(weapon, distance))
  report?.({ kind: 'enemy-attack', hero: game.hero, enemy, weapon, distance, roll })
  if (roll.success) {
    const wounds = (hero.wounds = weapon === 'sabre' ? LIVES.hero : hero.wounds + 1)
    const [defeated, { space }] = [wounds === LIVES.hero, hero]
    report?.({ kind: 'hero-hurt', hero: game.hero, enemy, weapon, space, wounds, defeated })
    if (defeated) return finish(step, 'lost')
  }
  answer(step, game.attackers.slice(1))
}

function useMedpac(step: Step): void {
  const { game, report } = step
  const hero = activeHero(game)
  const roll = rollAgainst(step, hero.wounds, MEDPAC_TARGET)
  report?.({ kind: 'medpac', hero: game.hero, roll })
  if (!roll.success) return
  hero.medpacs--
  hero.wounds = 0
  report?.({ kind: 'healed', hero: game.hero, by: 'medpac' })
}

function hotwire(step: Step, door: number): void {
  const { game, report } = step
  const { link, target } = game.station.blastDoors[door]
  const roll = rollAgainst(step, activeHero(game).wounds, target)
  report?.({ kind: 'hotwire', hero: game.hero, door, roll })
  if (roll.success) openDoor(step, link)
}

function repair(step: Step, droid: number): void {
  const { game, report } = step
  const roll = rollAgainst(step, activeHero(game).wounds, game.station.droids[droid].repair!)
  report?.({ kind: 'repair', hero: game.hero, droid, roll })
  if (!roll.success) return
  game.broken[droid] = false
  treat(step)
}

function hack(step: Step, computer: number): void {
  const { game, report } = step
  const { target, opens, shutsDown } = game.station.computers[computer]
  const roll = rollAgainst(step, activeHero(game).wounds, target)
  report?.({ kind: 'hack', hero: game.hero, computer, roll })
  if (!roll.success) return
  game.hacked[computer] = true
  for (const link of opens) openDoor(step, link)
  for (const enemy of shutsDown.filter((it) => isStanding(game, it))) {
    game.enemyWounds[enemy] = game.station.enemies[enemy].lives
    report?.({ kind: 'shut-down', enemy })
  }
  dropFallen(step)
}
