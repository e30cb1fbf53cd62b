import { aims, attackRefusal } from './attacks'
import { isSpent, OFF_MAP, type Game } from './game'
import { findDestinations, moveRefusal } from './movement'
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
  for (let next; (next = pickChoice(game, hero, () => choices.length));) choices.push(next)
  return choices
}

/** Makes just one of `choicesOf`: `pick` is told how many there are, and a number past the end gives none. */
export function pickChoice(
  game: Game,
  hero: number,
  pick: (count: number) => number,
): HeroChoice | undefined {
  if (!isReady(game, hero)) return undefined
  if (game.phase === 'movement') {
    const { destinations } = game.mission
    const count = findDestinations(game, hero, destinations)
    const number = pick(count)
    return number < count ? { do: 'move', hero, to: destinations[number] } : undefined
  }
  const { heroes, tasks } = game.mission
  const byWeapon = new Array<readonly number[]>(heroes[hero].weapons.length)
  let count = 0
  for (let weapon = 0; weapon < byWeapon.length; weapon++) {
    byWeapon[weapon] = aims(game, hero, weapon)
    count += byWeapon[weapon].length
  }
  for (let task = 0; task < tasks.length; task++) if (canAttempt(game, hero, task)) count++

  let number = pick(count)
  for (let weapon = 0; weapon < byWeapon.length; number -= byWeapon[weapon++].length) {
    if (number < byWeapon[weapon].length)
      return { do: 'attack', hero, weapon, aim: byWeapon[weapon][number] }
  }
  for (let task = 0; task < tasks.length; task++) {
    if (canAttempt(game, hero, task) && number-- === 0) return { do: 'task', hero, task }
  }
  return undefined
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
