import { aims, attackRefusal } from './heroes/attacks'
import { countOf, hasStatus, isSpent, OFF_MAP, type Game } from './game'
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
  if (!isReady(game, hero)) return []
  const choices: HeroChoice[] = []
  const { destinations, heroes, tasks, isElaborate } = game.mission
  if (game.phase === 'movement') {
    const count = findDestinations(game, hero, destinations)
    for (let at = 0; at < count; at++) choices.push({ do: 'move', hero, to: destinations[at] })
  } else {
    if (hasStatus(game, hero, 'noAction')) return choices
    for (let weapon = 0; weapon < heroes[hero].arms.length; weapon++)
      for (const aim of aims(game, hero, weapon)) choices.push({ do: 'attack', hero, weapon, aim })
    for (let task = 0; task < tasks.length; task++)
      if (canAttempt(game, hero, task)) choices.push({ do: 'task', hero, task })
  }
  return isElaborate ? choices.concat(powersAndClearings(game, hero)) : choices
}

/** Makes just one of `choicesOf`: `pick` is told how many there are, and a number past the end gives none. */
export function pickChoice(
  game: Game,
  hero: number,
  pick: (count: number) => number,
): HeroChoice | undefined {
  if (!isReady(game, hero)) return undefined
  const others = game.mission.isElaborate ? powersAndClearings(game, hero) : NO_CHOICES
  if (game.phase === 'movement') {
    const { destinations } = game.mission
    const count = findDestinations(game, hero, destinations)
    const number = pick(count + others.length)
    return number < count
      ? { do: 'move', hero, to: destinations[number] }
      : others.at(number - count)
  }
  if (hasStatus(game, hero, 'noAction')) return undefined
  const { heroes, tasks } = game.mission
  const byWeapon = new Array<readonly number[]>(heroes[hero].weapons.length)
  let count = 0
  for (let weapon = 0; weapon < byWeapon.length; weapon++) {
    byWeapon[weapon] = aims(game, hero, weapon)
    count += byWeapon[weapon].length
  }
  for (let task = 0; task < tasks.length; task++) if (canAttempt(game, hero, task)) count++

  let number = pick(count + others.length)
  for (let weapon = 0; weapon < byWeapon.length; number -= byWeapon[weapon++].length) {
    if (number < byWeapon[weapon].length)
      return { do: 'attack', hero, weapon, aim: byWeapon[weapon][number] }
  }
  for (let task = 0; task < tasks.length; task++) {
    if (canAttempt(game, hero, task) && number-- === 0) return { do: 'task', hero, task }
  }
  return others.at(number)
}

const NO_CHOICES: HeroChoice[] = []

function powersAndClearings(game: Game, hero: number): HeroChoice[] {
  const choices: HeroChoice[] = []
  const { heroes, terrain: all } = game.mission
  for (let power = 0; power < heroes[hero].powers.length; power++)
    for (const aim of powerAims(game, hero, power)) choices.push({ do: 'power', hero, power, aim })
  for (let terrain = 0; game.phase === 'action' && terrain < all.length; terrain++)
    for (const section of clearable(game, hero, terrain))
      choices.push({ do: 'clear', hero, terrain, section })
  return choices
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
