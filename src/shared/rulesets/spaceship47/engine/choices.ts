import { aims, attackRefusal } from './attacks'
import { isSpent, OFF_MAP, type Game } from './game'
import { destinations, moveRefusal } from './movement'
import { canAttempt, taskRefusal } from './tasks'

/** What a Hero does, by number. `weapon` counts among that Hero's own. */
export type HeroChoice =
  | { do: 'move'; hero: number; to: number }
  | { do: 'attack'; hero: number; weapon: number; aim: number }
  | { do: 'task'; hero: number; task: number }

export type Choice = HeroChoice | { do: 'end-phase' }

/** Whether a Hero still has its move, or its action, in this phase. */
export function isReady(game: Game, hero: number): boolean {
  return game.outcome === 'playing' && game.section[hero] !== OFF_MAP && !isSpent(game, hero)
}

/** All that a Hero may legally do now. */
export function choicesOf(game: Game, hero: number): HeroChoice[] {
  const choices: HeroChoice[] = []
  if (!isReady(game, hero)) return choices
  if (game.phase === 'movement') {
    for (const to of destinations(game, hero)) choices.push({ do: 'move', hero, to })
    return choices
  }
  const { heroes, tasks } = game.mission
  for (let weapon = 0; weapon < heroes[hero].weapons.length; weapon++) {
    for (const aim of aims(game, hero, weapon)) choices.push({ do: 'attack', hero, weapon, aim })
  }
  for (let task = 0; task < tasks.length; task++) {
    if (canAttempt(game, hero, task)) choices.push({ do: 'task', hero, task })
  }
  return choices
}

export const GAME_OVER = 'The game is over.'

/** Why a choice is illegal, if it is. */
export function refusal(game: Game, choice: Choice): string | undefined {
  if (game.outcome !== 'playing') return GAME_OVER
  if (choice.do === 'end-phase') return undefined
  const { hero } = choice
  const notNow = turnRefusal(game, hero, choice.do)
  if (notNow) return notNow
  if (choice.do === 'move') return moveRefusal(game, hero, choice.to)
  if (choice.do === 'task') return taskRefusal(game, hero, choice.task)
  return attackRefusal(game, hero, choice.weapon, choice.aim)
}

/** Why a Hero cannot do that kind of thing now, whatever its target. */
export function turnRefusal(game: Game, hero: number, kind: HeroChoice['do']): string | undefined {
  const { name } = game.mission.creatures[hero]
  const moving = kind === 'move'
  if (game.health[hero] === 0) return `${name} is defeated.`
  if (game.section[hero] === OFF_MAP) return `${name} has not arrived yet.`
  if (moving && game.phase === 'action') return 'The Movement phase is over for this round.'
  if (!moving && game.phase === 'movement') return 'Attacks and tasks wait for the Action phase.'
  if (isSpent(game, hero)) return `${name} has already ${moving ? 'moved' : 'acted'} this round.`
  return undefined
}
