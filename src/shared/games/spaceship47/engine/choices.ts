import { attackRefusal, findAims } from './heroes/attacks'
import { OFF_MAP, type Game } from './game'
import { countOf, hasStatus, isSpent } from './position'
import { findDestinations, moveRefusal } from './heroes/movement'
import { powerAims, powerRefusal } from './heroes/powers'
import { canAttempt, taskRefusal } from './heroes/tasks'
import { clearable, clearRefusal } from './terrain'

/** What a Hero does, by number. `weapon` and `power` count among that Hero's own. */
export type HeroChoice =
  | { do: 'move'; hero: number; to: number }
  | { do: 'attack'; hero: number; weapon: number; aim: number }
  | { do: 'task'; hero: number; task: number }
  | { do: 'power'; hero: number; power: number; aim: number }
  | { do: 'clear'; hero: number; terrain: number; section: number }

export type Choice = HeroChoice | { do: 'end-phase' }

/** Whether a Hero still has its move, or its action, in this phase. */
export function isReady(game: Game, hero: number): boolean {
  return game.outcome === 'playing' && game.section[hero] !== OFF_MAP && !isSpent(game, hero)
}

/** The names of the statuses that keep a Hero from moving, or else acting, in this phase. */
export function hindrancesOf(game: Game, hero: number): string[] {
  const sort = game.phase === 'movement' ? 'noMove' : 'noAction'
  return game.mission.statuses.flatMap((it, status) =>
    it[sort] && countOf(game, hero, status) > 0 ? it.name : [],
  )
}

/** All that a Hero may legally do now. */
export function choicesOf(game: Game, hero: number): HeroChoice[] {
  const choices = new Array<HeroChoice>(findChoices(game, hero))
  for (let at = 0; at < choices.length; at++) choices[at] = foundChoice(game, hero, at)
  return choices
}

/** Counts a Hero's choices, and keeps them for `foundChoice` until it is next called. A bot that wants only one is spared the rest. */
export function findChoices(game: Game, hero: number): number {
  if (!isReady(game, hero)) return 0
  const { found, heroes, tasks, usesFormat2 } = game.mission
  found.count = 0
  if (game.phase === 'movement') findDestinations(game, hero, found.of('move', 0))
  else {
    if (hasStatus(game, hero, 'noAction')) return 0
    for (let weapon = 0; weapon < heroes[hero].arms.length; weapon++)
      findAims(game, hero, weapon, found.of('attack', weapon))
    for (let task = 0; task < tasks.length; task++)
      if (canAttempt(game, hero, task)) found.of('task', task).push(0)
  }
  if (usesFormat2) findPowersAndClearings(game, hero)
  return found.count
}

function findPowersAndClearings(game: Game, hero: number): void {
  const { found, heroes, terrain: all } = game.mission
  for (let power = 0; power < heroes[hero].powers.length; power++)
    for (const aim of powerAims(game, hero, power)) found.of('power', power).push(aim)
  for (let terrain = 0; game.phase === 'action' && terrain < all.length; terrain++)
    for (const section of clearable(game, hero, terrain)) found.of('clear', terrain).push(section)
}

export function foundChoice({ mission: { found } }: Game, hero: number, at: number): HeroChoice {
  const slot = found.slots[at]
  const aim = found.aims[at]
  switch (found.kinds[at]) {
    case 'move':
      return { do: 'move', hero, to: aim }
    case 'attack':
      return { do: 'attack', hero, weapon: slot, aim }
    case 'task':
      return { do: 'task', hero, task: slot }
    case 'power':
      return { do: 'power', hero, power: slot, aim }
    case 'clear':
      return { do: 'clear', hero, terrain: slot, section: aim }
  }
}

export const GAME_OVER = 'The game is over.'

/** Why a choice is illegal, if it is. */
export function refusal(game: Game, choice: Choice): string | undefined {
  if (game.outcome !== 'playing') return GAME_OVER
  if (choice.do === 'end-phase') return undefined
  const { hero } = choice
  const power =
    choice.do === 'power' ? game.mission.heroes[hero].powers[choice.power].card : undefined
  return (
    turnRefusal(game, hero, choice.do === 'move' || power?.takes === 'move', power?.name) ??
    aimRefusal(game, choice)
  )
}

function aimRefusal(game: Game, choice: HeroChoice): string | undefined {
  const { hero } = choice
  if (game.phase === 'action' && hasStatus(game, hero, 'noAction'))
    return `${game.mission.creatures[hero].name} cannot act.`
  switch (choice.do) {
    case 'move':
      return moveRefusal(game, hero, choice.to)
    case 'attack':
      return attackRefusal(game, hero, choice.weapon, choice.aim)
    case 'task':
      return taskRefusal(game, hero, choice.task)
    case 'power':
      return powerRefusal(game, hero, choice.power, choice.aim)
    case 'clear':
      return clearRefusal(game, hero, choice.terrain, choice.section)
  }
}

/** Why a Hero cannot now spend its move, or else its action. `power` is the name of one to spend it on. */
export function turnRefusal(
  game: Game,
  hero: number,
  moving: boolean,
  power?: string,
): string | undefined {
  const { name } = game.mission.creatures[hero]
  if (game.health[hero] === 0) return `${name} is defeated.`
  if (game.section[hero] === OFF_MAP) return `${name} has not arrived yet.`
  if (moving && game.phase === 'action') return 'The Movement phase is over for this round.'
  if (!moving && game.phase === 'movement')
    return `${power ? `${power} waits` : 'Attacks and tasks wait'} for the Action phase.`
  if (isSpent(game, hero)) return `${name} has already ${moving ? 'moved' : 'acted'} this round.`
  return undefined
}
