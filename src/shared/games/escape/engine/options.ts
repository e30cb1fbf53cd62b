// What the rules allow next, by number. Bots choose among these; people see `choicesOf`.
import type { Action } from '../model/game-schema'
import { activeHero, distanceTo, type Game } from './game'
import { canMove } from './moves'
import { otherEnd } from './station'
import { rollingEnemy } from './turn'

export type Choice =
  | { do: 'walk' | 'run' | 'flee' | 'wait' | 'initiative' | 'medpac' }
  | { do: 'move'; to: number }
  | { do: 'shoot' | 'strike' | 'throw' | 'enemy-initiative' | 'enemy-attack'; enemy: number }
  | { do: 'hotwire'; door: number }
  | { do: 'repair'; droid: number }
  | { do: 'hack'; computer: number }

export const WEAPON_FOR = { shoot: 'blaster', strike: 'sabre', throw: 'detonator' } as const

/** The enemy's roll that the game is waiting for, if any. */
export function enemyChoice(game: Game): Choice | undefined {
  const enemy = rollingEnemy(game)
  if (enemy === undefined) return undefined
  return { do: game.phase === 'enemy-attack' ? 'enemy-attack' : 'enemy-initiative', enemy }
}

/** Never empty until the game is over. */
export function legalChoices(game: Game): Choice[] {
  switch (game.phase) {
    case 'over':
      return []
    case 'move':
      return game.moves.map(({ to }) => ({ do: 'move', to }))
    case 'initiative':
      return [{ do: 'initiative' }]
    case 'choose':
      return [...attacks(game), ...tasks(game), ...paces(game)]
    case 'enemy-initiative':
    case 'enemy-attack':
      return [enemyChoice(game)!]
  }
}

function paces(game: Game): Choice[] {
  if (!canMove(game)) return [{ do: 'wait' }]
  return activeHero(game).foes.length > 0 ? [{ do: 'flee' }] : [{ do: 'walk' }, { do: 'run' }]
}

export function attacks(game: Game): (Choice & { enemy: number })[] {
  const { foes, blaster, sabre, detonators } = activeHero(game)
  const choices: (Choice & { enemy: number })[] = []
  for (const enemy of foes) {
    if (sabre && distanceTo(game, enemy) === 1) choices.push({ do: 'strike', enemy })
    if (blaster) choices.push({ do: 'shoot', enemy })
    if (detonators > 0) choices.push({ do: 'throw', enemy })
  }
  return choices
}

export function tasks(game: Game): Choice[] {
  const { station, layout } = game
  const { space, wounds, medpacs } = activeHero(game)
  const choices: Choice[] = []
  if (wounds > 0 && medpacs > 0) choices.push({ do: 'medpac' })
  station.blastDoors.forEach(({ ends, link }, door) => {
    if (ends.includes(space) && layout.isClosed(link)) choices.push({ do: 'hotwire', door })
  })
  station.droids.forEach((it, droid) => {
    if (game.broken[droid] && layout.isWithinOne(space, it.space))
      choices.push({ do: 'repair', droid })
  })
  station.computers.forEach((it, computer) => {
    if (it.space === space && !game.hacked[computer]) choices.push({ do: 'hack', computer })
  })
  return choices
}

/** A choice by name, as a saved game holds it. */
export function actionOf(game: Game, choice: Choice): Action {
  const { board, enemies, blastDoors, droids, computers } = game.station
  if ('enemy' in choice) return { do: choice.do, enemy: enemies[choice.enemy].name }
  switch (choice.do) {
    case 'move':
      return { do: 'move', to: board.ids[choice.to] }
    case 'hotwire': {
      const to = otherEnd(blastDoors[choice.door].ends, activeHero(game).space)
      return { do: 'hotwire', to: board.ids[to] }
    }
    case 'repair':
      return { do: 'repair', space: board.ids[droids[choice.droid].space] }
    case 'hack':
      return { do: 'hack', computer: computers[choice.computer].name }
    default:
      return { do: choice.do }
  }
}
