import { RANGES } from '../../../base/limits'
import { linkBetween, sectionNumbers } from '../../../map/board'
import { effectKindOf, type Effect, type EffectKind, type Effects } from '../model/effect-kinds'
import type { Where, Whom } from '../model/whom'
import { compileCondition, compileGroup } from './conditions'
import { pickEntry, raiseTracker } from './context'
import { OFF_MAP, type ActionContext, type Consequence, type Index, type Scope } from './game'
import { countOf, creaturesIn, hasRoom, isSpent, put } from './position'
import { defeat, heal, hurt, setCount } from './health'
import { setTerrain } from './terrain'

type Compilers = { [Kind in EffectKind]: (effect: Effects[Kind], index: Index) => Consequence }

const COMPILERS: Compilers = {
  say: (effect) => (context) => context.report?.({ kind: 'say', text: effect.say }),
  spawn: ({ spawn }, index) =>
    toCreature(spawn, index, (context, creature) => {
      if (context.game.standing[creature] === 'in-reserve') call(context, creature)
    }),
  wave({ wave, section }, index) {
    const [type, to] = [index.typeNumbers.get(wave)!, index.board.indexOf.get(section)!]
    return (context) => callWave(context, type, to)
  },
  remove: ({ remove }, index) => toCreature(remove, index, defeat),
  link({ link: between, state }, { board }) {
    const [from, to] = sectionNumbers(board, between)
    const { link } = linkBetween(board, from, to)!
    return ({ game, report }) => {
      game.routes = game.routes.withLink(link, state)
      report?.({ kind: 'link', link, state })
    }
  },
  damage: (effect, index) =>
    toEach(effect, index, (context, creature) => hurt(context, creature, effect.damage)),
  heal: (effect, index) =>
    toEach(effect, index, (context, creature) => {
      if (effect.on || creature < index.heroCount) heal(context, creature, effect.heal)
    }),
  status({ status: name, count = 1, ...whom }, index) {
    const status = index.statusNumbers.get(name)!
    return toEach(whom, index, (context, creature) => {
      const sum = countOf(context.game, creature, status) + count
      setCount(context, creature, status, Math.min(RANGES.amount.max, sum))
    })
  },
  cure(effect, index) {
    const statuses = effect.cure.map((name) => index.statusNumbers.get(name)!)
    return toEach(effect, index, (context, creature) => {
      for (const status of statuses) setCount(context, creature, status, 0)
    })
  },
  moveTo(effect, index) {
    const to = index.board.indexOf.get(effect.moveTo)!
    return toEach(effect, index, ({ game, report }, creature) => {
      const from = game.section[creature]
      if (from === to || !hasRoom(game, to)) return
      put(game, creature, to)
      report?.({ kind: 'moved', creature, from, to })
    })
  },
  give: (effect, index) =>
    toEach(effect, index, (context, creature) => {
      if (creature < index.heroCount) give(context, creature, effect.give)
    }),
  become(effect, index) {
    const type = index.typeNumbers.get(effect.become)!
    return toEach(effect, index, ({ game, report }, enemy) => {
      if (enemy < index.heroCount) return
      game.type[enemy] = type
      report?.({ kind: 'become', enemy, type })
    })
  },
  extra: (effect, index) =>
    toEach(effect, index, ({ game, report }, hero) => {
      if (hero >= index.heroCount) return
      // A Hero who had none left takes one back.
      game.extra[hero] += effect.extra - Number(isSpent(game, hero))
      game.spent &= ~(1 << hero)
      report?.({ kind: 'extra', hero, count: effect.extra })
    }),
  place: ({ place, sections }, index) => toSections(place, sections, index, true),
  clear: ({ clear, sections }, index) => toSections(clear, sections, index, false),
  tracker({ tracker: name, add }, index) {
    const tracker = index.trackerNumbers.get(name)!
    return (context) => raiseTracker(context, tracker, add)
  },
  win: (effect) => (context) => void (context.game.win ??= effect.win),
  lose: (effect) => (context) =>
    void (context.game.ending ??= { cause: 'event', text: effect.lose }),
  if(effect, index) {
    const [holds, then] = [compileCondition(effect.if, index), compileEffects(effect.then, index)]
    return (context, scope) => {
      if (holds(context.game, scope.self, scope.target)) then(context, scope)
    }
  },
  roll({ roll }, index) {
    const rows = roll.map((effects) => compileEffects(effects, index))
    const entries = roll.map((_, row) => String(row + 1))
    return (context, scope) => {
      const row = pickEntry(context, entries, () => `A table’s row must be 1 to ${rows.length}`)
      context.report?.({ kind: 'table', row, rows: roll })
      rows[row](context, scope)
    }
  },
}

export function compileEffects(effects: readonly Effect[], index: Index): Consequence {
  const all = effects.map((effect) => COMPILERS[effectKindOf(effect)](effect as never, index))
  return (context, scope) => {
    for (const effect of all) effect(context, scope)
  }
}

/** Undefined for none, so that a game need not work out their scope. */
export const compileIfAny = (effects: readonly Effect[] | undefined, index: Index) =>
  effects?.length ? compileEffects(effects, index) : undefined

type Act = (context: ActionContext, creature: number) => void

function compileWhere(sections: Where, { board }: Index): (scope: Scope) => number[] {
  if (Array.isArray(sections)) {
    const numbers = sectionNumbers(board, sections)
    return () => numbers
  }
  return ({ here, there }) => [sections === 'here' ? here : there].filter((it) => it !== OFF_MAP)
}

function toEach({ on, sections = [] }: Whom, index: Index, act: Act): Consequence {
  const [group, where] = [on && compileGroup(on, index), compileWhere(sections, index)]
  return (context, scope) => {
    const { game } = context
    const creatures = group
      ? group(game, scope.self, scope.target)
      : creaturesIn(game, where(scope))
    for (const creature of creatures) act(context, creature)
  }
}

function toSections(name: string, sections: Where, index: Index, isPlaced: boolean): Consequence {
  const [terrain, where] = [index.terrainNumbers.get(name)!, compileWhere(sections, index)]
  return (context, scope) => {
    for (const section of where(scope)) setTerrain(context, terrain, section, isPlaced)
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
  game.standing[creature] = 'called'
  report?.({ kind: 'call', creature })
}

/** The first spare figure of that type comes back as new. */
function callWave(context: ActionContext, type: number, section: number): void {
  const { game } = context
  const { creatures, statuses } = game.mission
  const enemy = creatures.findIndex(
    (it, at) => it.type === type && (game.health[at] === 0 || game.standing[at] === 'in-reserve'),
  )
  if (enemy < 0) return
  game.health[enemy] = creatures[enemy].health
  game.waypoint[enemy] = 0
  game.type[enemy] = type
  game.home[enemy] = section
  creatures[enemy].counts.forEach(
    (count, status) => (game.statuses[enemy * statuses.length + status] = count),
  )
  call(context, enemy)
}

function give({ game, report }: ActionContext, hero: number, name: string): void {
  const { weapons, powers, firstWeapon } = game.mission.heroes[hero]
  const cards = [...weapons, ...powers.map(({ card }) => card)]
  const slot = cards.findIndex((card) => card.name === name)
  game.left[firstWeapon + slot] = cards[slot].uses ?? Infinity
  report?.({ kind: 'gift', hero, name })
}
