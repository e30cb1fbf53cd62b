import { linkBetween, sectionNumbers } from '../../../map/board'
import type { Effect } from '../model/script-schema'
import { defeat, hurt, raiseTracker } from './context'
import { creaturesIn, type ActionContext, type Consequence, type Index } from './game'

export function compileEffect(effect: Effect, index: Index): Consequence {
  const { board } = index
  if ('say' in effect) return ({ report }) => report?.({ kind: 'say', text: effect.say })
  if ('spawn' in effect) return toCreature(effect.spawn, index, call)
  if ('remove' in effect) return toCreature(effect.remove, index, defeat)
  if ('link' in effect) {
    const [from, to] = sectionNumbers(board, effect.link)
    const { link } = linkBetween(board, from, to)!
    return ({ game, report }) => {
      game.routes = game.routes.withLink(link, effect.state)
      report?.({ kind: 'link', link, state: effect.state })
    }
  }
  if ('damage' in effect) {
    const sections = sectionNumbers(board, effect.sections)
    return (context) => {
      for (const creature of creaturesIn(context.game, sections))
        hurt(context, creature, effect.damage)
    }
  }
  if ('heal' in effect) {
    const sections = sectionNumbers(board, effect.sections)
    return (context) => {
      for (const creature of creaturesIn(context.game, sections)) {
        if (creature < index.heroCount) heal(context, creature, effect.heal)
      }
    }
  }
  if ('tracker' in effect) {
    const tracker = index.trackerNumbers.get(effect.tracker)!
    return (context) => raiseTracker(context, tracker, effect.add)
  }
  return ({ game }) => void (game.ending ??= { cause: 'event', text: effect.lose })
}

/** An effect on one who takes no part does nothing. */
function toCreature(
  name: string,
  index: Index,
  act: (context: ActionContext, creature: number) => void,
): Consequence {
  const creature = index.creatureNumbers.get(name)
  return (context) => {
    if (creature !== undefined && context.game.health[creature] > 0) act(context, creature)
  }
}

function call({ game, report }: ActionContext, creature: number): void {
  if (game.standing[creature] !== 'in-reserve') return
  game.standing[creature] = 'called'
  report?.({ kind: 'call', creature })
}

function heal({ game, report }: ActionContext, hero: number, most: number): void {
  const amount = Math.min(most, game.mission.creatures[hero].health - game.health[hero])
  if (amount === 0) return
  game.health[hero] += amount
  report?.({ kind: 'heal', hero, amount, health: game.health[hero] })
}
