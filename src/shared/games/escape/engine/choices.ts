// What may be done next, in words for the players.
import { unique } from '../../../base/lists'
import { counted, listed } from '../../../base/text'
import type { Action } from '../model/game-schema'
import {
  chanceOf,
  chanceOfGoingFirst,
  diceFor,
  MEDPAC_TARGET,
  RUN_BONUS,
  targetFor,
} from '../model/numbers'
import { activeHero, distanceTo, threatsAt, type Game } from './game'
import { actionOf, legalChoices, WEAPON_FOR, type Choice } from './options'
import { otherEnd } from './station'
import { enemyWeapon, shipGuards } from './turn'

/** The roll that a choice makes. */
export interface PendingRoll {
  side: 'hero' | 'enemy'
  /** The name of who rolls. */
  who: string
  dice: number
  /** To follow "Wren rolls": "to shoot Trooper 1". */
  purpose: string
  /** The least total that succeeds, where there is one. */
  needs?: number
}

export interface Offer {
  action: Action
  label: string
  /** The space to click: a move's end, or where the enemy, droid or computer stands. */
  space?: string
  enemy?: string
  /** Of the roller's success. For initiative that is going first. */
  chance?: number
  roll?: PendingRoll
  /** For a move: the spaces entered, and the enemies who would fight at its end. */
  path?: string[]
  fights?: string[]
}

/** Every legal action. While an enemy is to roll, that is the only one. */
export const choicesOf = (game: Game): Offer[] =>
  legalChoices(game).map((choice) => ({ action: actionOf(game, choice), ...offer(game, choice) }))

function objectOf(action: Action): string | undefined {
  if (action.do === 'move' || action.do === 'hotwire') return action.to
  if (action.do === 'repair') return action.space
  if (action.do === 'hack') return action.computer
  return 'enemy' in action ? action.enemy : undefined
}

/** `offered` is a legal action. The other may carry keys that mean nothing. */
export const isSameAction = (offered: Action, action: Action): boolean =>
  offered.do === action.do && [undefined, objectOf(action)].includes(objectOf(offered))

function offer(game: Game, choice: Choice): Omit<Offer, 'action'> {
  const { station } = game
  const { ids } = station.board
  const [hero, name] = [activeHero(game), station.heroes[game.hero]]
  const heroRoll = (dice: number, purpose: string) =>
    ({ side: 'hero', who: name, dice, purpose }) satisfies PendingRoll
  const against = (roll: PendingRoll, needs: number) => ({
    roll: { ...roll, needs },
    chance: chanceOf(roll.dice, needs),
  })
  const test = (purpose: string, target: number) =>
    against(heroRoll(diceFor(hero.wounds), purpose), target + station.margin)

  if ('enemy' in choice) {
    const guard = station.enemies[choice.enemy]
    const distance = distanceTo(game, choice.enemy)
    const at = { enemy: guard.name, space: ids[guard.space] }
    const label = `Roll for ${guard.name}`
    const roller = { side: 'enemy', who: guard.name } as const
    if (choice.do === 'enemy-initiative') {
      const roll = { ...roller, dice: 2, purpose: 'to see who goes first' }
      return { label, ...at, ...against(roll, hero.initiative + 1) }
    }
    if (choice.do === 'enemy-attack') {
      const weapon = enemyWeapon(guard, distance)!
      const purpose = `to ${weapon === 'sabre' ? 'strike' : 'shoot'} ${name}`
      const roll = { ...roller, dice: diceFor(game.enemyWounds[choice.enemy]), purpose }
      return { label, ...at, ...against(roll, targetFor(weapon, distance) + station.margin) }
    }
    const verb = { shoot: 'Shoot', strike: 'Strike', throw: 'Throw a detonator at' }[choice.do]
    const target = targetFor(WEAPON_FOR[choice.do], distance)
    const purpose = `to ${verb.toLowerCase()} ${guard.name}`
    return { label: `${verb} ${guard.name}`, ...at, ...test(purpose, target) }
  }

  switch (choice.do) {
    case 'walk':
      return { label: 'Walk', roll: heroRoll(1, 'to walk') }
    case 'run':
      return { label: 'Run', roll: heroRoll(1, `to run, adding ${RUN_BONUS}`) }
    case 'flee':
      return { label: 'Flee or move', roll: heroRoll(1, 'to flee or move') }
    case 'wait':
      return { label: 'Stay here' }
    case 'initiative':
      return {
        label: 'Roll to go first',
        roll: heroRoll(2, 'to see who goes first'),
        chance: chanceOfGoingFirst(game.newcomers.length),
      }
    case 'move':
      return moveOffer(game, choice.to)
    case 'medpac':
      return { label: 'Use a medpac', ...test('to use a medpac', MEDPAC_TARGET) }
    case 'hotwire': {
      const { ends, target } = station.blastDoors[choice.door]
      const space = ids[otherEnd(ends, hero.space)]
      return {
        label: `Hotwire the door to ${space}`,
        space,
        ...test('to hotwire the door', target),
      }
    }
    case 'repair': {
      const { space, repair } = station.droids[choice.droid]
      return {
        label: 'Repair the droid',
        space: ids[space],
        ...test('to repair the droid', repair!),
      }
    }
    case 'hack': {
      const { name, space, target } = station.computers[choice.computer]
      return { label: `Hack ${name}`, space: ids[space], ...test(`to hack ${name}`, target) }
    }
  }
}

function moveOffer(game: Game, to: number): Omit<Offer, 'action'> {
  const { board, enemies, ship, controlRoom, hangarDoor } = game.station
  const isControl = to === controlRoom
  // The hangar door opens before the enemies behind it are looked for.
  const then = isControl ? { ...game, layout: game.layout.opening(hangarDoor) } : game
  const isShip = to === ship && (game.controlRoomReached || isControl)
  const boards = isShip && shipGuards(then).length === 0
  const place = isShip ? 'the ship' : isControl ? 'the control room' : board.ids[to]
  return {
    label: boards ? 'Board the ship' : `Go to ${place}`,
    space: board.ids[to],
    path: game.moves.find((it) => it.to === to)!.path.map((space) => board.ids[space]),
    fights: boards ? [] : threatsAt(then, to).map(({ enemy }) => enemies[enemy].name),
  }
}

export const diceText = (dice: number): string => (dice === 1 ? 'one die' : 'two dice')

/** One sentence that says whose turn it is and what to do. */
export function promptOf(game: Game): string {
  const { heroes, enemies, ship, fightAtShip } = game.station
  const name = heroes[game.hero]
  switch (game.phase) {
    case 'over':
      return game.outcome === 'won'
        ? `${listed(heroes)} ${heroes.length > 1 ? 'have' : 'has'} escaped!`
        : `${name} is defeated, and the game is over.`
    case 'move':
      return `${name} can move ${counted(game.spaces, 'space')}: choose where to stop.`
    case 'initiative': {
      const met = listed(game.newcomers.map(({ enemy }) => enemies[enemy].name))
      return `${name} meets ${met}: roll two dice to see who goes first.`
    }
    case 'choose': {
      const { space, foes } = activeHero(game)
      const isHeldUp = fightAtShip && game.controlRoomReached && space === ship && foes.length > 0
      const why = isHeldUp ? ', and there is a fight to win before boarding' : ''
      return `${name}’s turn${why}: ${listed(verbs(game), 'or')}.`
    }
    case 'enemy-initiative':
    case 'enemy-attack': {
      const { who, dice, purpose } = choicesOf(game)[0].roll!
      return `${who} rolls ${diceText(dice)} ${purpose}.`
    }
  }
}

const VERBS: Partial<Record<Choice['do'], string>> = {
  shoot: 'attack',
  strike: 'attack',
  throw: 'attack',
  medpac: 'use a medpac',
  hotwire: 'hotwire the door',
  repair: 'repair the droid',
  hack: 'hack the computer',
  wait: 'stay here',
}

const verbs = (game: Game) => unique(legalChoices(game).map((it) => VERBS[it.do] ?? it.do))
