// An action is a choice as a saved game writes it: by name, so that it outlives changes to the level.
import { unique } from '../../../base/lists'
import { listed, quoted } from '../../../base/text'
import { Refusal } from '../../../play/rules'
import type { PlayAction } from '../model/game-schema'
import type { Weapon } from '../model/schema'
import { aimTraitsOf, WEAPON_TRAITS } from '../model/weapon-kinds'
import { GAME_OVER, refusal, turnRefusal, type Choice } from './choices'
import { NOT_CARRIED, type Game } from './game'
import { powerUsesLeft, usesLeft } from './position'

export function actionOf(game: Game, choice: Choice): PlayAction {
  if (choice.do === 'end-phase') return { do: 'end-phase' }
  const { board, creatures, heroes, tasks } = game.mission
  const hero = creatures[choice.hero].name
  if (choice.do === 'move') return { do: 'move', hero, to: board.ids[choice.to] }
  if (choice.do === 'task') return { do: 'task', hero, task: tasks[choice.task].card.name }
  if (choice.do === 'clear') {
    const { name } = game.mission.terrain[choice.terrain]
    return { do: 'clear', hero, terrain: name, section: board.ids[choice.section] }
  }
  if (choice.do === 'power') {
    const { name, aim = 'self' } = heroes[choice.hero].powers[choice.power].card
    const target = aim === 'section' ? board.ids[choice.aim] : creatures[choice.aim].name
    return { do: 'power', hero, power: name, ...(aim !== 'self' && { target }) }
  }
  const { name } = heroes[choice.hero].weapons[choice.weapon]
  return { do: 'attack', hero, weapon: name, target: targetOf(game, choice) }
}

function targetOf(game: Game, { hero, weapon, aim }: Choice & { do: 'attack' }): string | string[] {
  const { board, creatures, heroes } = game.mission
  switch (heroes[hero].arms[weapon].aim) {
    case 'creature':
      return creatures[aim].name
    case 'shot':
      return game.routes.beamShots(game.section[hero])[aim].map((section) => board.ids[section])
    case 'landing':
      return board.ids[aim]
  }
}

/** @throws Refusal unless the action is legal. */
export function legalChoice(game: Game, action: PlayAction): Choice {
  if (game.outcome !== 'playing') refuse(GAME_OVER)
  const choice = choiceOf(game, action)
  const reason = refusal(game, choice)
  return reason ? refuse(reason) : choice
}

function refuse(reason: string): never {
  throw new Refusal(reason)
}

/** @throws Refusal unless the Hero of that name may now spend its move, or else its action. */
export function readyHero(game: Game, name: string, moving = game.phase === 'movement'): number {
  const { creatureNumbers, heroCount } = game.mission
  const hero = creatureNumbers.get(name) ?? heroCount
  if (hero >= heroCount) refuse(`No Hero called ${quoted(name)} is in this game.`)
  const notNow = turnRefusal(game, hero, moving)
  return notNow ? refuse(notNow) : hero
}

function choiceOf(game: Game, action: PlayAction): Choice {
  if (action.do === 'end-phase') return { do: 'end-phase' }
  const { heroes, taskNumbers } = game.mission
  if (action.do === 'power') return powerChoice(game, readyHero(game, action.hero), action)
  const hero = readyHero(game, action.hero, action.do === 'move')

  if (action.do === 'move') return { do: 'move', hero, to: sectionNamed(game, action.to) }
  if (action.do === 'task') {
    const task = taskNumbers.get(action.task) ?? refuse(`There is no task ${quoted(action.task)}.`)
    return { do: 'task', hero, task }
  }
  if (action.do === 'clear') {
    const terrain =
      game.mission.terrainNumbers.get(action.terrain) ??
      refuse(`There is no terrain ${quoted(action.terrain)}.`)
    return { do: 'clear', hero, terrain, section: sectionNamed(game, action.section) }
  }
  const weapon = heroes[hero].weapons.findIndex(({ name }) => name === action.weapon)
  if (weapon < 0 || usesLeft(game, hero, weapon) === NOT_CARRIED)
    refuse(`${action.hero} does not carry ${quoted(action.weapon)}.`)
  const aim = aimOf(game, hero, heroes[hero].weapons[weapon], action.target)
  return { do: 'attack', hero, weapon, aim }
}

function powerChoice(game: Game, hero: number, action: PlayAction & { do: 'power' }): Choice {
  const { powers } = game.mission.heroes[hero]
  const power = powers.findIndex(({ card }) => card.name === action.power)
  if (power < 0 || powerUsesLeft(game, hero, power) === NOT_CARRIED)
    refuse(`${action.hero} has no power ${quoted(action.power)}.`)
  const { name, aim = 'self' } = powers[power].card
  if (aim === 'self') return { do: 'power', hero, power, aim: hero }
  const target = action.target ?? refuse(`${name} needs a target.`)
  return {
    do: 'power',
    hero,
    power,
    aim: (aim === 'section' ? sectionNamed : creatureNamed)(game, target),
  }
}

function sectionNamed({ mission }: Game, id: string): number {
  return mission.board.indexOf.get(id) ?? refuse(`There is no section ${quoted(id)}.`)
}

function creatureNamed({ mission }: Game, name: string): number {
  return (
    mission.creatureNumbers.get(name) ?? refuse(`No one called ${quoted(name)} is in this game.`)
  )
}

function aimOf(game: Game, hero: number, weapon: Weapon, target: string | string[]): number {
  const one = () =>
    typeof target === 'string'
      ? target
      : refuse(`${weapon.name} is aimed at one ${aimTraitsOf(weapon.kind).names}, not a list.`)
  switch (WEAPON_TRAITS[weapon.kind].aim) {
    case 'creature':
      return creatureNamed(game, one())
    case 'shot':
      return beamShot(game, game.section[hero], [target].flat())
    case 'landing':
      return sectionNamed(game, one())
  }
}

function beamShot(game: Game, from: number, ids: string[]): number {
  const sections = unique(ids).map((id) => sectionNamed(game, id))
  const aim = game.routes
    .beamShots(from)
    .findIndex(
      (shot) => shot.length === sections.length && sections.every((each) => shot.includes(each)),
    )
  if (aim >= 0) return aim
  const here = game.mission.board.ids[from]
  return refuse(
    `A beam from ${here} hits one joined section or one entry of its beam box, not ${listed(ids) || 'nothing'}.`,
  )
}
