import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { linesAbout, linesThrough } from '@shared/games/spaceship47/drawing/causes'
import {
  follow,
  RECIPES,
  subjectsOf,
  type RecipeId,
} from '@shared/games/spaceship47/edits/recipes/recipes'
import { levelSchema, type Level } from '@shared/games/spaceship47/model/schema'
import type { Item } from '@shared/map/items'
import { describe, expect, it } from 'vitest'
import { levelOf, SHOT, type Sketch } from '../../../../support/level'
import { play } from '../../../../support/table'

type Step = [id: RecipeId, ids: string, answer?: string, waitsForAlarm?: boolean]

const GUARD = { section: 'D', attacks: [SHOT], health: 6 }

function built(sketch: Sketch, ...steps: Step[]): Level {
  const base = { map: 'A-B-C-D-E', enemies: { Guard: GUARD }, objectives: [{ kind: 'defeat' }] }
  return steps.reduce(
    (level, [id, ids, answer, waitsForAlarm]) =>
      follow(level, RECIPES[id], { ids: ids.split(','), answer, waitsForAlarm }).level,
    levelOf({ ...base, ...sketch }),
  )
}

const game = (sketch: Sketch, ...steps: Step[]) => play(built(sketch, ...steps))
const messages = (level: Level) => findProblems(level).map(({ message }) => message)
const HARMLESS = { enemies: { Guard: { section: 'E' } } }
const TWO = { enemies: { Guard: GUARD, Other: { ...GUARD, section: 'E' } } }
const SIGHT = { sections: { A: { targets: ['C'] }, C: { targets: ['A'] } } }

const TWICE: Record<RecipeId, [string, string?][]> = {
  exit: [['E'], ['C,D']],
  goalTask: [['B'], ['C,D']],
  prisoner: [['C'], ['E']],
  loot: [
    ['B', 'Medkit'],
    ['C', 'Medkit'],
  ],
  consoleLock: [
    ['B–C', 'A'],
    ['D–E', 'C'],
  ],
  keycardLock: [
    ['B–C', 'A'],
    ['D–E', 'C'],
  ],
  patrol: [
    ['Guard', 'B'],
    ['Other', 'C'],
  ],
  raisesAlarm: [['Guard'], ['Other']],
  ambush: [
    ['A', 'Duct Stalker'],
    ['C', 'Duct Stalker'],
  ],
  ambushBy: [
    ['Guard', 'B'],
    ['Other', 'C'],
  ],
  waves: [
    ['E', 'Guard type'],
    ['C', 'Guard type'],
  ],
  secondPhase: [['Guard'], ['Other']],
  turret: [
    ['C', 'B'],
    ['E', 'E'],
  ],
  asTurret: [
    ['Guard', 'B'],
    ['Other', 'C'],
  ],
  fire: [['B'], ['C,D']],
  cover: [['A'], ['C,D']],
}

it.each(Object.keys(TWICE) as RecipeId[])('%s leaves a sound level, once or twice', (id) => {
  const steps = TWICE[id].map(([ids, answer]): Step => [id, ids, answer])
  for (const level of [
    built({ ...TWO, ...SIGHT }, steps[0]),
    built({ ...TWO, ...SIGHT }, ...steps),
  ]) {
    expect(messages(level)).toEqual([])
    expect(levelSchema.parse(level)).toEqual(level)
  }
})

describe('in play', () => {
  it('an exit wins the game, in place of the usual objective, and holds everyone', () => {
    const heroes = { Ines: {}, Bongo: {} }
    const table = game({ heroes, sections: { B: { spaces: 1 } } }, ['exit', 'B'])
    expect(table.move('Ines', 'B').outcome).toBe('playing')
    expect(table.move('Bongo', 'B').outcome).toBe('won')
  })

  it('tasks to complete win the game once all are done', () => {
    const table = game(HARMLESS, ['goalTask', 'A,B']).endPhase()
    expect(table.task('Ines', 'Work the controls', 'success').outcome).toBe('playing')
    table.endRound().move('Ines', 'B').endPhase()
    expect(table.task('Ines', 'Work the controls 2', 'success').outcome).toBe('won')
  })

  it('a prisoner must be freed and brought back, or to an exit that is marked later', () => {
    const sketch = { ...HARMLESS, heroes: { Ines: {}, Bongo: {} }, sections: { B: { spaces: 2 } } }
    const table = game(sketch, ['prisoner', 'B']).move('Ines', 'B').move('Bongo', 'B').endPhase()
    table.task('Ines', 'Free the prisoner', 'success').endRound()
    expect(table.move('Prisoner', 'A').outcome).toBe('won')
    expect(built({}, ['prisoner', 'B'], ['exit', 'E']).objectives).toEqual([
      { kind: 'reach', sections: ['E'], heroes: ['Prisoner'] },
      { kind: 'reach', sections: ['E'] },
    ])
  })

  it('loot goes to the one who finds it', () => {
    const table = game({ ...HARMLESS, start: ['D'] }, ['loot', 'D', 'Rail Gun']).endPhase()
    expect(table.targets('Ines', 'Rail Gun')).toEqual([])
    table.task('Ines', 'Find the Rail Gun', 'success').endRound().endPhase()
    expect(table.targets('Ines', 'Rail Gun')).toEqual(['Guard'])
  })

  it('a console opens its door, which until then cuts the sight through it', () => {
    const sketch = { ...SIGHT, enemies: { Guard: { section: 'C' } } }
    const table = game(sketch, ['consoleLock', 'A–B', 'A'])
    expect(table.destinations('Ines')).toEqual([])
    expect(table.endPhase().targets('Ines', 'Rifle')).toEqual([])
    table.task('Ines', 'Hack the door', 'success').endRound()
    expect(table.destinations('Ines')).toEqual(['B'])
    expect(table.endPhase().targets('Ines', 'Rifle')).toEqual(['Guard'])
  })

  it('only the holder of a keycard can open its door', () => {
    const sketch = { ...HARMLESS, heroes: { Ines: {}, Bongo: {} } }
    const table = game(sketch, ['keycardLock', 'B–C', 'A']).endPhase()
    table.task('Ines', 'Find the keycard', 'success').endRound()
    table.move('Ines', 'B').move('Bongo', 'B').endPhase()
    expect(() => table.task('Bongo', 'Swipe the keycard')).toThrow('has Keycard')
    table.task('Ines', 'Swipe the keycard', 'success').endRound()
    expect(table.destinations('Bongo')).toEqual(['A', 'C'])
  })

  it('an ambush springs when a Hero comes, with room for all', () => {
    const table = game(
      { sections: { B: { spaces: 1 } } },
      ['ambush', 'B', 'Duct Stalker'],
      ['ambushBy', 'Guard', 'B'],
    )
    const places = () => ['Stalker 1', 'Stalker 2', 'Guard'].map((it) => table.where(it))
    expect(places()).toEqual([null, null, null])
    table.move('Ines', 'B')
    expect(places()).toEqual(['B', 'B', 'D'])
  })

  it('waves come every other round, and take no one from an ambush', () => {
    const type = 'Guard type'
    const table = game(HARMLESS, ['waves', 'D', type], ['ambush', 'C', `Incoming ${type}`])
    const arrived = Array.from({ length: 6 }, () => {
      const all = Object.values(table.endRound().position.creatures)
      return all.filter(({ section }) => section === 'D').length
    })
    expect(arrived).toEqual([0, 1, 1, 2, 2, 2])
  })

  it('a patrol walks there and back, and another of its type stays as it was', () => {
    const before = built({ map: 'A B-C-D-E' })
    const pair = { ...before, enemies: [...before.enemies, { ...before.enemies[0], name: 'Twin' }] }
    const { level } = follow(pair, RECIPES.patrol, { ids: ['Guard'], answer: 'B' })
    const table = play(level)
    expect([1, 2, 3, 4].map(() => table.endRound().where('Guard'))).toEqual(['C', 'B', 'C', 'D'])
    expect([level.enemies[1], level.enemyTypes[0]]).toEqual([pair.enemies[1], pair.enemyTypes[0]])
  })

  it('a guard who sees a Hero raises the alarm, which an ambush waits for, and then fights', () => {
    const table = game(
      { start: ['B'] },
      ['raisesAlarm', 'Guard'],
      ['ambush', 'A', 'Sentry Turret', true],
    )
    expect(table.endRound().position.trackers).toEqual({ Alarm: 0 })
    expect(table.move('Ines', 'C').endRound().where('Turret 1')).toBeNull()
    expect([table.endRound().where('Turret 1'), table.wounds]).toEqual(['A', {}])
    expect(table.endRound('failure').wounds).toEqual({ Ines: 1 })
  })

  it('a second phase begins at half health, and hits harder', () => {
    const table = game({ start: ['D'] }, ['secondPhase', 'Guard']).endPhase()
    table.attack('Ines', 'Blade', 'Guard', 'success').endRound('failure')
    expect(table.wounds.Ines).toBe(1)
    table.endPhase().attack('Ines', 'Blade', 'Guard', 'success').endRound('failure')
    expect(table.wounds.Ines).toBe(3)
  })

  it('a hacked turret fires for the Heroes, cannot move, and burns out', () => {
    const table = game({ enemies: { Guard: { section: 'D' } } }, ['turret', 'C', 'A']).endPhase()
    table
      .task('Ines', 'Hack Turret 1', 'success')
      .attack('Hacked Turret 1', 'Sweeping beam', ['D'], 'success')
    expect([table.where('Turret 1'), table.wounds.Guard]).toEqual([null, 1])
    expect(table.endRound().destinations('Hacked Turret 1')).toEqual([])
    expect(table.endRound().endRound().where('Hacked Turret 1')).toBeNull()
  })

  it('fire burns and spreads, and cover hides', () => {
    const sketch = { ...SIGHT, enemies: { Guard: { section: 'C' } } }
    const table = game(sketch, ['fire', 'A'], ['cover', 'C']).endPhase()
    expect(table.targets('Ines', 'Rifle')).toEqual([])
    expect([table.endRound().wounds, table.position.terrain.Fire]).toEqual([
      { Ines: 1 },
      ['A', 'B'],
    ])
  })
})

it('refuses a key that lies behind its own door, or behind one that it would keep shut', () => {
  expect(() => built({}, ['consoleLock', 'B–C', 'D'])).toThrow('No Hero could get to D while')
  const ring = { map: 'A-B A-C', enemies: {} }
  expect(() => built(ring, ['consoleLock', 'A–B', 'C'], ['keycardLock', 'A–C', 'B'])).toThrow(
    'get to B',
  )
})

it('gives enemies that are changed alike one type, and leaves none over', () => {
  const level = built(
    { enemies: {} },
    ['ambush', 'C', 'Draydun Brute'],
    ['patrol', 'Brute 1', 'B'],
    ['raisesAlarm', 'Brute 1,Brute 2'],
    ['patrol', 'Brute 2', 'E'],
  )
  expect(level.enemyTypes.map(({ name }) => name)).toEqual(['Watchful Patrolling Draydun Brute'])
})

it('moves a section clear of one that has grown, and says so', () => {
  const level = built({
    sections: { B: { spaces: 1 }, C: { x: 195, spaces: 1 } },
    heroes: { P: {}, Q: {}, R: {}, S: {} },
  })
  const crowded = {
    ...level,
    allies: [...'TUVWXY'].map((name) => ({
      ...level.heroes[0],
      name,
      section: name < 'W' ? 'D' : 'E',
    })),
  }
  const made = follow(crowded, RECIPES.exit, { ids: ['B'], answer: '' })
  expect([messages(crowded), messages(made.level)]).toEqual([[], []])
  expect(made.news).toMatch(/B now has 10 spaces\. .* moved to make room/)
})

it('offers each recipe only for what it suits', () => {
  const level = built({}, ['fire', 'B'], ['secondPhase', 'Guard'], ['waves', 'E', 'Duct Stalker'])
  const offered = (...items: Item[]) =>
    Object.entries(RECIPES).flatMap(([id, it]) => (subjectsOf(level, it, items).length ? id : []))
  const [b, c] = ['B', 'C'].map((id): Item => ({ kind: 'section', id }))
  expect(offered(b)).toEqual([
    'exit',
    'goalTask',
    'prisoner',
    'loot',
    'ambush',
    'waves',
    'turret',
    'cover',
  ])
  expect(offered(b, c)).toEqual(['exit', 'goalTask', 'fire', 'cover'])
  expect(offered({ kind: 'link', id: 'A–B' })).toEqual(['consoleLock', 'keycardLock'])
  expect(offered({ kind: 'creature', id: 'Guard' })).toEqual([
    'patrol',
    'raisesAlarm',
    'ambushBy',
    'asTurret',
  ])
  for (const id of ['Ines', 'Stalker 1']) expect(offered({ kind: 'creature', id })).toEqual([])
})

describe('lines of cause and effect', () => {
  const level = built(
    {},
    ['keycardLock', 'B–C', 'A'],
    ['raisesAlarm', 'Guard'],
    ['ambush', 'E', 'Draydun Brute', true],
    ['waves', 'C', 'Duct Stalker'],
  )
  const drawn = (lines: ReturnType<typeof linesAbout>) =>
    lines
      .map(
        ({ from, to, label, isCause }) => `${from?.id} ${isCause ? '⇢' : '→'} ${to?.id} ${label}`,
      )
      .sort()

  it('follow a status, forwards from the keycard and back from the door', () => {
    expect(drawn(linesAbout(level, { kind: 'section', id: 'A' }))).toEqual([
      'A → B Keycard: allows',
      'B → B–C opens',
    ])
    expect(drawn(linesAbout(level, { kind: 'link', id: 'B–C' }))).toEqual([
      'A ⇢ B Keycard: allows',
      'B ⇢ B–C opens',
    ])
  })

  it('follow a tracker and an event, for a reserve or an open card', () => {
    expect(drawn(linesAbout(level, { kind: 'creature', id: 'Brute 1' }))).toEqual([
      'Guard ⇢ Brute 1 Alarm 2: calls',
    ])
    for (const path of [
      ['trackers', 0],
      ['events', 1],
    ])
      expect(drawn(linesThrough(level, path))).toEqual([
        'Guard → Brute 1 Alarm 2: calls',
        'Guard → Brute 2 Alarm 2: calls',
      ])
  })

  it('say when, for a cause with no place, and say nothing of a bystander', () => {
    expect(drawn(linesAbout(level, { kind: 'creature', id: 'Stalker 1' }))).toEqual([
      'undefined ⇢ Stalker 1 every 2 rounds: wave',
    ])
    expect(linesAbout(level, { kind: 'section', id: 'D' })).toEqual([])
  })

  it('come to an end where events set each other off', () => {
    const when = { tracker: { name: 'Heat', atLeast: 1 } }
    const then = [
      { tracker: 'Heat', add: 1 },
      { damage: 1, sections: ['B'] },
    ]
    const loop = built({
      trackers: { Heat: { perFailedTask: 1 } },
      tasks: { Vent: {} },
      events: [{ when, then }],
    })
    expect(drawn(linesAbout(loop, { kind: 'section', id: 'A' }))).toEqual([
      'A → B Heat 1: 1 damage',
    ])
  })
})
