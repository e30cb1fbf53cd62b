import { PLAIN_MOVES } from '@shared/games/spaceship47/model/move-kinds'
import { TARGETS } from '@shared/games/spaceship47/model/schema'
import { LINK_STATES } from '@shared/map/schema'
import fc from 'fast-check'
import { anyText, between, naming, object, oneOf, someOf } from './arbitrary-parts'

/** What the conditions, effects and objectives of one level may name. */
export interface Names {
  sections: string[]
  links: string[][]
  heroes: string[]
  enemies: string[]
  reserves: string[]
  tasks: string[]
  trackers: string[]
}

const alternatives = (fields) => Object.entries(fields).map(([key, it]) => object({ [key]: it }))

export function arbitraryCondition(names: Names, inTactic = false, depth = 2) {
  const creature = oneOf([...names.heroes, ...names.enemies])
  const inner = depth > 0 && arbitraryCondition(names, inTactic, depth - 1)
  const clause = fc.oneof(
    ...alternatives({
      round: between(1, 4),
      heroIn: someOf(names.sections),
      enemyIn: someOf(names.sections),
      defeated: creature,
      wounded: object({ name: creature, healthAtMost: between(0, 5) }),
      enemiesAtMost: between(0, 3),
      ...naming(names.tasks, (tasks) => ({ done: oneOf(tasks) })),
      ...naming(names.trackers, (trackers) => ({
        tracker: object({ name: oneOf(trackers), atLeast: between(1, 5) }),
      })),
      ...(inTactic && { healthAtMost: between(1, 4), heroWithin: between(0, 3) }),
      ...(inner && {
        any: fc.array(inner, { minLength: 1, maxLength: 2 }),
        all: fc.array(inner, { minLength: 1, maxLength: 2 }),
        not: inner,
      }),
    }),
  )
  return fc.array(clause, { minLength: 1, maxLength: 2 }).map((all) => Object.assign({}, ...all))
}

export function arbitraryTactic(names: Names, attacks: string[]) {
  const move = fc.oneof(
    { arbitrary: oneOf(PLAIN_MOVES), weight: 4 },
    object({ goTo: oneOf(names.sections) }),
    object({ patrol: someOf(names.sections) }),
  )
  return object(
    {},
    {
      when: arbitraryCondition(names, true, 1),
      move,
      target: oneOf(TARGETS),
      ...naming(attacks, () => ({ attack: oneOf(attacks) })),
    },
  )
}

export function arbitraryEvent(names: Names, name: string) {
  const sections = someOf(names.sections)
  const effects = {
    say: object({ say: anyText }),
    remove: object({ remove: oneOf([...names.enemies, ...names.heroes]) }),
    damage: object({ damage: between(1, 2), sections }),
    heal: object({ heal: between(1, 3), sections }),
    link: object({ link: oneOf(names.links), state: oneOf(LINK_STATES) }),
    ...naming(names.reserves, (reserves) => ({ spawn: object({ spawn: oneOf(reserves) }) })),
    ...naming(names.trackers, (trackers) => ({
      tracker: object({ tracker: oneOf(trackers), add: between(-3, 3) }),
    })),
  }
  // Losing is rare, so that most games run long enough to show something.
  const effect = fc.oneof(
    { arbitrary: fc.oneof(...Object.values(effects)), weight: 30 },
    object({ lose: anyText }),
  )
  return object(
    { then: fc.array(effect, { minLength: 1, maxLength: 3 }) },
    {
      name: fc.constant(name),
      when: arbitraryCondition(names),
      repeat: fc.boolean(),
      secret: fc.boolean(),
    },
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
  )
}
