import { linkBetween, sectionNumbers } from '../../../map/board'
import { effectKindOf, type Effect, type EffectKind, type Effects } from '../model/effect-kinds'
import { defeat, hurt, raiseTracker } from './context'
import { creaturesIn, type ActionContext, type Consequence, type Index } from './game'

type Compilers = { [Kind in EffectKind]: (effect: Effects[Kind], index: Index) => Consequence }

const COMPILERS: Compilers = {
  say: (effect) => (context) => context.report?.({ kind: 'say', text: effect.say }),
  spawn: ({ spawn }, index) => toCreature(spawn, index, call),
  remove: ({ remove }, index) => toCreature(remove, index, defeat),
  link({ link: between, state }, { board }) {
    const [from, to] = sectionNumbers(board, between)
    const { link } = linkBetween(board, from, to)!
    return ({ game, report }) => {
      game.routes = game.routes.withLink(link, state)
      report?.({ kind: 'link', link, state })
    }
  },
  damage: ({ damage, sections }, index) =>
    toEveryoneIn(sections, index, (context, creature) => hurt(context, creature, damage)),
  heal: (effect, index) =>
    toEveryoneIn(effect.sections, index, (context, creature) => {
      if (creature < index.heroCount) heal(context, creature, effect.heal)
    }),
  tracker({ tracker: name, add }, index) {
    const tracker = index.trackerNumbers.get(name)!
    return (context) => raiseTracker(context, tracker, add)
  },
  lose: (effect) => (context) =>
    void (context.game.ending ??= { cause: 'event', text: effect.lose }),
}

export const compileEffect = (effect: Effect, index: Index): Consequence =>
  COMPILERS[effectKindOf(effect)](effect as never, index)

type Act = (context: ActionContext, creature: number) => void

function toEveryoneIn(ids: string[], { board }: Index, act: Act): Consequence {
  const sections = sectionNumbers(board, ids)
  return (context) => {
    for (const creature of creaturesIn(context.game, sections)) act(context, creature)
  }
}

/** An effect on one who takes no part does nothing. */
function toCreature(name: string, index: Index, act: Act): Consequence {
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
