import { counted, listedBriefly, quoted } from '../../../base/text'
import { Refusal } from '../../../play/rules'
import type { Action } from '../model/game-schema'
import { isSameAction, promptOf } from './choices'
import { activeHero, isGuarded, isStanding, type Game } from './game'
import { canMove } from './moves'
import { actionOf, legalChoices, type Choice } from './options'

/** @throws Refusal, with a reason that a child can follow. */
export function legalChoice(game: Game, action: Action): Choice {
  const choice = legalChoices(game).find((it) => isSameAction(actionOf(game, it), action))
  if (!choice) throw new Refusal(reason(game, action))
  return choice
}

function reason(game: Game, action: Action): string {
  const { station, phase } = game
  const [hero, name] = [activeHero(game), station.heroes[game.hero]]
  const notNow = `Not now. ${promptOf(game)}`
  if (phase === 'over') return 'The game is over.'
  if (phase === 'move' && action.do === 'move') return whyNotThere(game, action.to)
  if (phase !== 'choose') return notNow

  switch (action.do) {
    case 'walk':
    case 'run':
    case 'flee':
      if (!canMove(game)) return `${name} has nowhere to go.`
      if (action.do === 'flee') return `${name} is not in a fight, and can walk or run.`
      return `${name} is in a fight, and can only move by fleeing, with one die and no bonus.`
    case 'move':
      return `${name} must roll before moving.`
    case 'wait':
      return `${name} can stay put only when there is nowhere to go.`
    case 'shoot':
    case 'strike':
    case 'throw':
      return whyNoAttack(game, action.do, action.enemy)
    case 'medpac':
      return hero.medpacs === 0 ? `${name} has no medpac.` : `${name} is not wounded.`
    case 'hotwire':
      return `There is no closed blast door between ${name} and ${quoted(action.to)}.`
    case 'repair':
      return `${name} is not next to a broken droid on ${quoted(action.space)}.`
    case 'hack': {
      const computer = station.computers.findIndex((it) => it.name === action.computer)
      if (computer < 0) return `There is no computer called ${quoted(action.computer)}.`
      if (game.hacked[computer]) return `${action.computer} has been hacked already.`
      return `${name} must stand at ${action.computer} to hack it.`
    }
    default:
      return notNow
  }
}

function whyNotThere(game: Game, id: string): string {
  const { board, enemies, enemyAt, heroes } = game.station
  const space = board.indexOf.get(id)
  if (space === undefined) return `There is no space ${quoted(id)}.`
  if (isGuarded(game, space)) return `${enemies[enemyAt[space]].name} is standing on ${id}.`
  const ends = listedBriefly(game.moves.map(({ to }) => board.ids[to]))
  const move = `A move of ${counted(game.spaces, 'space')}`
  return `${move} cannot end on ${id}. ${heroes[game.hero]} can reach ${ends}.`
}

function whyNoAttack(game: Game, verb: 'shoot' | 'strike' | 'throw', target: string): string {
  const [hero, name] = [activeHero(game), game.station.heroes[game.hero]]
  const enemy = game.station.enemies.findIndex((it) => it.name === target)
  if (enemy < 0) return `There is no enemy called ${quoted(target)}.`
  if (!isStanding(game, enemy)) return `${target} is already out of the game.`
  if (verb === 'shoot' && !hero.blaster) return `${name} must pick up a blaster first.`
  if (verb === 'strike' && !hero.sabre) return `${name} must pick up a sabre first.`
  if (verb === 'throw' && hero.detonators === 0) return `${name} has no detonator.`
  if (!hero.foes.includes(enemy)) {
    return `${name} is not fighting ${target}. End a move within 3 spaces, and in view, to start.`
  }
  return `A sabre reaches only one space, and ${target} is further away.`
}
