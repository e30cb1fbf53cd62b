// An action is a choice as a saved game writes it: by name, so that it outlives changes to the level.
import { Refusal } from '../../../playtest/rules'
import { listed, quoted, unique } from '../../../text'
import type { PlayAction } from '../game-schema'
import type { Weapon } from '../schema'
import { GAME_OVER, refusal, turnRefusal, type Choice } from './choices'
import type { Game } from './game'

export function actionOf(game: Game, choice: Choice): PlayAction {
  if (choice.do === 'end-phase') return { do: 'end-phase' }
  const { board, creatures, heroes, tasks } = game.mission
  const hero = creatures[choice.hero].name
  if (choice.do === 'move') return { do: 'move', hero, to: board.ids[choice.to] }
  if (choice.do === 'task') return { do: 'task', hero, task: tasks[choice.task].card.name }
  const { name, kind } = heroes[choice.hero].weapons[choice.weapon]
  const attack = { do: 'attack', hero, weapon: name } as const
  if (kind === 'grenade') return { ...attack, target: board.ids[choice.aim] }
  if (kind !== 'beam') return { ...attack, target: creatures[choice.aim].name }
  const shot = game.routes.beamShots(game.section[choice.hero])[choice.aim]
  return { ...attack, target: shot.map((section) => board.ids[section]) }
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

function choiceOf(game: Game, action: PlayAction): Choice {
  if (action.do === 'end-phase') return { do: 'end-phase' }
  const { creatureNumbers, heroCount, heroes, taskNumbers } = game.mission
  const hero = creatureNumbers.get(action.hero) ?? heroCount
  if (hero >= heroCount) refuse(`No Hero called ${quoted(action.hero)} is in this game.`)
  const notNow = turnRefusal(game, hero, action.do)
  if (notNow) refuse(notNow)

  if (action.do === 'move') return { do: 'move', hero, to: sectionNamed(game, action.to) }
  if (action.do === 'task') {
    const task = taskNumbers.get(action.task) ?? refuse(`There is no task ${quoted(action.task)}.`)
    return { do: 'task', hero, task }
  }
  const weapon = heroes[hero].weapons.findIndex(({ name }) => name === action.weapon)
  if (weapon < 0) refuse(`${action.hero} does not carry ${quoted(action.weapon)}.`)
  const aim = aimOf(game, hero, heroes[hero].weapons[weapon], action.target)
  return { do: 'attack', hero, weapon, aim }
}

function sectionNamed({ mission }: Game, id: string): number {
  return mission.board.indexOf.get(id) ?? refuse(`There is no section ${quoted(id)}.`)
}

function aimOf(game: Game, hero: number, weapon: Weapon, target: string | string[]): number {
  if (weapon.kind === 'beam') return beamShot(game, game.section[hero], [target].flat())
  const wanted = weapon.kind === 'grenade' ? 'section' : 'creature'
  if (typeof target !== 'string') refuse(`${weapon.name} is aimed at one ${wanted}, not a list.`)
  if (weapon.kind === 'grenade') return sectionNamed(game, target)
  return (
    game.mission.creatureNumbers.get(target) ??
    refuse(`No one called ${quoted(target)} is in this game.`)
  )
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
