import { PLAIN_MOVES } from '@shared/games/spaceship47/model/move-kinds'
import { TARGETS } from '@shared/games/spaceship47/model/schema'
import { LINK_STATES } from '@shared/map/schema'
import fc from 'fast-check'
import { anyText, between, merged, naming, object, oneMade, oneOf, someOf } from './arbitrary-parts'

/** What the conditions, effects and objectives of one level may name. */
export interface Names {
  sections: string[]
  links: string[][]
  heroes: string[]
  enemies: string[]
  reserves: string[]
  tasks: string[]
  trackers: string[]
  /** Without these, only the parts of format 1 are made. */
  format2?: { statuses: string[]; terrain: string[]; gifts: string[]; types: string[] }
}

/** What holds a list of effects or a condition, and so what it may use. */
export interface Holder {
  self?: boolean
  target?: 'creature' | 'section'
  isTactic?: boolean
  extra?: boolean
  isInRoll?: boolean
}

function arbitraryGroup(names: Names, { self, target }: Holder) {
  const words = [self && 'self', target === 'creature' && 'target'].filter(Boolean)
  return fc.oneof(
    { arbitrary: oneOf([...words, ...words, 'heroes', 'enemies']), weight: 3 },
    someOf([...names.heroes, ...names.enemies], 2),
  )
}

function arbitraryPlace(names: Names, { self, target }: Holder) {
  const words = [self && 'here', target && 'target'].filter(Boolean)
  return fc.oneof(someOf(names.sections), ...words.map((word) => fc.constant(word)))
}

export function arbitraryCondition(names: Names, holder: Holder = {}, depth = 2) {
  const creature = oneOf([...names.heroes, ...names.enemies])
  const inner = () => arbitraryCondition(names, holder, depth - 1)
  const several = () => fc.array(inner(), { minLength: 1, maxLength: 2 })
  const clause = oneMade({
    round: () => between(1, 4),
    heroIn: () => someOf(names.sections),
    enemyIn: () => someOf(names.sections),
    defeated: () => creature,
    wounded: () => object({ name: creature, healthAtMost: between(0, 5) }),
    enemiesAtMost: () => between(0, 3),
    ...naming(names.tasks, (tasks) => ({ done: () => oneOf(tasks) })),
    ...naming(names.trackers, (trackers) => ({
      tracker: () => object({ name: oneOf(trackers), atLeast: between(1, 5) }),
    })),
    ...naming(names.format2?.statuses, (statuses) => ({
      status: () => object({ name: oneOf(statuses), on: arbitraryGroup(names, holder) }),
    })),
    ...naming(names.format2?.terrain, (terrain) => ({
      terrain: () =>
        object(
          { name: oneOf(terrain) },
          { sections: someOf(names.sections), atLeast: between(1, 3) },
        ),
    })),
    ...(holder.isTactic && {
      healthAtMost: () => between(1, 4),
      heroWithin: () => between(0, 3),
      ...(names.format2 && { seesHero: fc.boolean }),
    }),
    ...(depth > 0 && { any: several, all: several, not: inner }),
  })
  return fc
    .array(clause, { minLength: 1, maxLength: 2 })
    .map((all) => Object.fromEntries(all.map(({ key, value }) => [key, value])))
}

function arbitraryEffect(names: Names, holder: Holder, depth: number) {
  const { format2 } = names
  const section = oneOf(names.sections)
  const sections = () => arbitraryPlace(names, holder)
  const onSome = (fields) =>
    oneMade({
      sections: () => object({ ...fields, sections: sections() }),
      ...(format2 && { on: () => object({ ...fields, on: arbitraryGroup(names, holder) }) }),
    }).map(({ value }) => value)
  const makers = {
    say: () => object({ say: anyText }),
    remove: () => object({ remove: oneOf([...names.enemies, ...names.heroes]) }),
    damage: () => onSome({ damage: between(1, 2) }),
    heal: () => onSome({ heal: between(1, 3) }),
    link: () => object({ link: oneOf(names.links), state: oneOf(LINK_STATES) }),
    ...naming(names.reserves, (reserves) => ({ spawn: () => object({ spawn: oneOf(reserves) }) })),
    ...naming(names.trackers, (trackers) => ({
      tracker: () => object({ tracker: oneOf(trackers), add: between(-3, 3) }),
    })),
    ...naming(format2?.statuses, (statuses) => ({
      status: () =>
        fc.oneof(
          onSome({ status: oneOf(statuses) }),
          onSome({ status: oneOf(statuses), count: between(2, 3) }),
        ),
      cure: () => onSome({ cure: someOf(statuses) }),
    })),
    ...naming(format2?.terrain, (terrain) => ({
      place: () => object({ place: oneOf(terrain), sections: sections() }),
      clear: () => object({ clear: oneOf(terrain), sections: sections() }),
    })),
    ...(format2 && {
      moveTo: () => onSome({ moveTo: section }),
      give: () => onSome({ give: oneOf(format2.gifts) }),
      become: () => onSome({ become: oneOf(format2.types) }),
      wave: () => object({ wave: oneOf(format2.types), section }),
    }),
    ...(holder.extra && { extra: () => onSome({ extra: between(1, 3) }) }),
    ...(format2 &&
      depth > 0 && {
        if: () =>
          object({
            if: arbitraryCondition(names, holder, 1),
            then: arbitraryEffects(names, holder, 2, depth - 1),
          }),
        ...(!holder.isInRoll && {
          roll() {
            const row = arbitraryEffect(names, { ...holder, isInRoll: true }, depth - 1)
            const rows = fc.array(fc.array(row, { maxLength: 1 }), { minLength: 2, maxLength: 3 })
            return object({ roll: rows })
          },
        }),
      }),
  }
  // Endings are rare, so that most games run long enough to show something.
  return fc.oneof(
    {
      arbitrary: oneMade(makers, Array(8).fill('extra')).map(({ value }) => value),
      weight: format2 ? 60 : 30,
    },
    object({ lose: anyText }),
    ...(format2 ? [object({ win: anyText })] : []),
  )
}

export const arbitraryEffects = (names: Names, holder: Holder, most = 2, depth = 2) =>
  fc.array(arbitraryEffect(names, holder, depth), { minLength: 1, maxLength: most })

/** One or none of those optional lists of effects, as fields. They are built only when drawn. */
export function arbitraryLists(names: Names, lists: Record<string, Holder>) {
  const keys = names.format2 ? Object.keys(lists) : []
  return oneOf([...keys, '', '']).chain((key) =>
    object(key ? { [key]: arbitraryEffects(names, lists[key]) } : {}),
  )
}

export function arbitraryTactic(names: Names, attacks: string[]) {
  const holder = { self: true, isTactic: true }
  const move = fc.oneof(
    { arbitrary: oneOf(PLAIN_MOVES.filter((it) => names.format2 || it !== 'patrol')), weight: 4 },
    object({ goTo: oneOf(names.sections) }),
    object({ patrol: someOf(names.sections) }),
    ...(names.format2 ? [object({ hunt: oneOf(names.heroes) })] : []),
  )
  const tactic = object(
    {},
    {
      when: arbitraryCondition(names, holder, 1),
      move,
      target: oneOf(TARGETS),
      ...naming(attacks, () => ({ attack: oneOf(attacks) })),
    },
  )
  const chance = oneOf(names.format2 ? [{}, {}, { chance: 1 }, { chance: 5 }] : [{}])
  return merged(tactic, chance, arbitraryLists(names, { then: holder }))
}

export function arbitraryEvent(names: Names, name: string) {
  const timings = [{}, { repeat: false }, { repeat: true }, { repeat: true }]
  const later = [{ delay: 1 }, { delay: 2 }, { repeat: true, every: 2 }]
  return merged(
    object(
      { then: arbitraryEffects(names, {}, 3) },
      { name: fc.constant(name), when: arbitraryCondition(names), secret: fc.boolean() },
    ),
    oneOf([...timings, ...(names.format2 ? later : [])]),
  )
}

export function arbitraryObjective(names: Names) {
  const kind = (name: string) => ({ kind: fc.constant(name) })
  const who = fc.oneof(oneOf(['all', 'any']), someOf(names.heroes))
  return fc.oneof(
    object(kind('defeat'), { enemies: someOf(names.enemies) }),
    object({ ...kind('reach'), sections: someOf(names.sections, 2) }, { heroes: who }),
    object({ ...kind('survive'), rounds: between(2, 8) }),
    ...names.tasks.map((task) => object({ ...kind('task'), task: fc.constant(task) })),
    ...(names.format2
      ? [object({ ...kind('when'), when: arbitraryCondition(names, {}, 1) }, { text: anyText })]
      : []),
  )
}

/** The first is always needed, so that the level has an objective. */
export const arbitraryObjectives = (names: Names) =>
  fc
    .array(fc.tuple(arbitraryObjective(names), fc.boolean()), { minLength: 1, maxLength: 3 })
    .map((all) =>
      all.map(([it, bonus], at) => (names.format2 && at > 0 && bonus ? { ...it, bonus } : it)),
    )
