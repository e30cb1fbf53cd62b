// A Hero's powers. A `slot` counts among the Hero's own. An `aim` is the number of a creature or of
// a section, and for a power that is aimed at itself is the Hero's.
import type { Pool } from '../../../../base/dice/roll'
import { rollDice } from '../context'
import { NO_ONE, OFF_MAP, scopeOf, type ActionContext, type Game } from '../game'
import { defenceOf, powerUsesLeft } from '../position'
import { NONE } from '../reach'

const powerOf = ({ mission }: Game, hero: number, slot: number) => mission.heroes[hero].powers[slot]

export const isForPhase = (game: Game, hero: number, slot: number): boolean =>
  (powerOf(game, hero, slot).card.takes === 'move') === (game.phase === 'movement')

function sectionsInReach(game: Game, hero: number, slot: number): readonly number[] {
  const [from, { reach = 'targetable' }] = [game.section[hero], powerOf(game, hero, slot).card]
  if (reach === 'own') return [from]
  return reach === 'joined' ? game.routes.withJoined(from) : game.routes.targets(from)
}

export function powerAims(game: Game, hero: number, slot: number): readonly number[] {
  if (powerUsesLeft(game, hero, slot) <= 0 || !isForPhase(game, hero, slot)) return NONE
  const { aim = 'self' } = powerOf(game, hero, slot).card
  if (aim === 'self') return [hero]
  const sections = sectionsInReach(game, hero, slot)
  if (aim === 'section') return sections
  const isHero = (creature: number) => creature < game.mission.heroCount
  return [...game.section.keys()].filter(
    (it) => isHero(it) === (aim === 'hero') && sections.includes(game.section[it]),
  )
}

export function powerRefusal(
  game: Game,
  hero: number,
  slot: number,
  aim: number,
): string | undefined {
  if (powerAims(game, hero, slot).includes(aim)) return undefined
  const { board, creatures, heroCount } = game.mission
  const { card } = powerOf(game, hero, slot)
  if (powerUsesLeft(game, hero, slot) <= 0)
    return `${creatures[hero].name} has no use of ${card.name} left.`
  if (card.aim !== 'section') {
    if (aim < heroCount !== (card.aim === 'hero'))
      return `${card.name} is aimed at ${card.aim === 'hero' ? 'a Hero' : 'an enemy'}.`
    if (game.section[aim] === OFF_MAP) return `${creatures[aim].name} is not on the map.`
  }
  const there = board.ids[card.aim === 'section' ? aim : game.section[aim]]
  return `${card.name} does not reach ${there} from ${board.ids[game.section[hero]]}.`
}

export function powerPool(game: Game, hero: number, slot: number, aim: number): Pool | undefined {
  const { heroes, houseRules } = game.mission
  const { roll } = powerOf(game, hero, slot).card
  return (
    roll && {
      black: heroes[hero].card[roll.attribute],
      white: houseRules.criticalDie ? 1 : 0,
      red: defenceOf(game, aim, roll.against),
    }
  )
}

export function usePower(context: ActionContext, hero: number, slot: number, aim: number): void {
  const { game } = context
  const { card, then, critical = then } = powerOf(game, hero, slot)
  game.left[game.mission.heroes[hero].firstPower + slot]--
  const pool = powerPool(game, hero, slot, aim)
  const roll = pool && rollDice(context, card.roll!.attribute, pool)
  context.report?.({ kind: 'power', hero, power: card, aim, roll })
  if (roll?.result === 'failure') return
  const { aim: kind = 'self' } = card
  const scope = scopeOf(game, hero, kind === 'hero' || kind === 'enemy' ? aim : NO_ONE)
  const effects = roll?.result === 'critical' ? critical : then
  effects(context, kind === 'section' ? { ...scope, there: aim } : scope)
}
