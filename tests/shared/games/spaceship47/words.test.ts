import { conditionText } from '@shared/games/spaceship47/model/condition-kinds'
import { objectiveText } from '@shared/games/spaceship47/model/objective-kinds'
import * as words from '@shared/games/spaceship47/model/words'
import { describe, expect, test } from 'vitest'
import { levelOf, SHOT } from '../../../support/level'

describe('a condition', () => {
  test.each([
    [{ round: 3 }, 'it is round 3 or later', 'it is before round 3'],
    [{ heroIn: ['A', 'B', 'A'] }, 'a Hero is in A or B', 'no Hero is in A or B'],
    [{ enemyIn: ['C'] }, 'an enemy is in C', 'no enemy is in C'],
    [{ done: 'Hack' }, '“Hack” is complete', '“Hack” is not complete'],
    [{ defeated: 'Boss' }, 'Boss is defeated', 'Boss is not defeated'],
    [
      { wounded: { name: 'Boss', healthAtMost: 2 } },
      'the health of Boss is 2 or less',
      'the health of Boss is above 2',
    ],
    [{ enemiesAtMost: 0 }, 'no enemy is on the map', 'an enemy is on the map'],
    [
      { enemiesAtMost: 2 },
      'at most 2 enemies are on the map',
      'more than 2 enemies are on the map',
    ],
    [{ tracker: { name: 'Alarm', atLeast: 4 } }, 'Alarm is 4 or more', 'Alarm is below 4'],
    [{ healthAtMost: 1 }, 'its health is 1 or less', 'its health is above 1'],
    [{ heroWithin: 0 }, 'a Hero is in its section', 'no Hero is in its section'],
    [{ heroWithin: 1 }, 'a Hero is within 1 link', 'no Hero is within 1 link'],
  ])('%j reads both ways', (when, text, opposite) => {
    expect([when, { not: when }].map(conditionText)).toEqual([text, opposite])
  })

  const [x, y, z] = ['X', 'Y', 'Z'].map((defeated) => ({ defeated }))

  test.each([
    [{}, 'always'],
    [{ any: [x, y] }, 'X is defeated or Y is defeated'],
    [{ all: [x, { not: y }] }, 'X is defeated and Y is not defeated'],
    [{ ...x, any: [y, z] }, 'X is defeated and (Y is defeated or Z is defeated)'],
    [{ any: [x, { all: [y, z] }] }, 'X is defeated or (Y is defeated and Z is defeated)'],
    [{ not: { any: [x, y] } }, 'not (X is defeated or Y is defeated)'],
    [{ not: { ...x, not: y } }, 'not (X is defeated and Y is not defeated)'],
  ])('%j has brackets only where they are needed', (when, text) => {
    expect(conditionText(when)).toBe(text)
  })

  test('takes work in step with its depth', () => {
    let looks = 0
    let when = {
      get round() {
        looks++
        return 1
      },
    }
    for (let depth = 0; depth < 16; depth++) when = { not: when }
    expect(conditionText(when)).toContain('it is before round 1')
    expect(looks).toBeLessThan(16)
  })
})

describe('tactics', () => {
  test.each([
    [{}, 'Hold, and attack the nearest Hero.'],
    [{ move: { goTo: 'K' }, target: 'none' }, 'Go to K, and do not attack.'],
    [
      { move: { patrol: ['B', 'C'] }, attack: 'Claw' },
      'Patrol B, C, and attack the nearest Hero with Claw.',
    ],
    [
      { when: { healthAtMost: 1 }, move: 'flee', target: 'weakest' },
      'When its health is 1 or less, flee, and attack the weakest Hero.',
    ],
  ])('%j', (tactic, text) => {
    expect(words.tacticText(tactic)).toBe(text)
  })

  test('end with the fallback, unless one of them always applies', () => {
    const last = (...tactics) => words.tacticsText({ attacks: [SHOT], tactics }).at(-1)
    expect(last()).toBe('Hold, and attack the nearest Hero.')
    expect(last({ when: { round: 2 } })).toBe('Otherwise hold, and attack the nearest Hero.')
    expect(last({ when: {}, move: 'flee' })).toBe('Flee, and attack the nearest Hero.')
  })

  test('promise no attack from an enemy that has none', () => {
    expect(words.tacticsText({ tactics: [{ move: 'flee' }] })).toEqual(['Flee, and do not attack.'])
  })
})

test.each([
  [{ kind: 'defeat', enemies: [] }, 'Defeat every enemy'],
  [{ kind: 'defeat', enemies: ['Boss', 'Guard'] }, 'Defeat Boss and Guard'],
  [{ kind: 'reach', sections: ['P', 'Q'] }, 'Get every Hero to P or Q'],
  [{ kind: 'reach', sections: ['Q'], heroes: 'any' }, 'Get any Hero to Q'],
  [{ kind: 'reach', sections: ['Q'], heroes: ['Doc'] }, 'Get Doc to Q'],
  [{ kind: 'task', task: 'Hack' }, 'Complete “Hack”'],
  [{ kind: 'survive', rounds: 1 }, 'Survive 1 round'],
])('the objective %j', (objective, text) => {
  expect(objectiveText(objective)).toBe(text)
})

test.each([
  [{ then: [] }, 'At the start: nothing happens.'],
  [{ then: [{ say: 'Run!' }] }, 'At the start: read out “Run!”'],
  [{ then: [{ lose: 'Boom' }] }, 'At the start: the game is lost: “Boom”.'],
  [{ then: [{ spawn: 'Boss' }, { remove: 'Doc' }] }, 'At the start: Boss arrives; Doc is removed.'],
  [
    { when: { round: 2 }, then: [{ link: ['B', 'A'], state: 'closed' }] },
    'When it is round 2 or later: the link A–B closes.',
  ],
  [
    { repeat: true, then: [{ damage: 1, sections: ['A', 'B'] }] },
    'At the end of each round: everyone in A and B takes 1 damage.',
  ],
  [
    { repeat: true, when: { heroIn: ['A'] }, then: [{ tracker: 'Alarm', add: -2 }] },
    'At the end of each round, if a Hero is in A: Alarm falls by 2.',
  ],
  [{ then: [{ heal: 2, sections: ['A'] }] }, 'At the start: Heroes in A regain 2 health.'],
])('the event %j', (event, text) => {
  expect(words.eventText(event)).toBe(text)
})

test('weapons and attacks give their roll and their damage, defaults included', () => {
  const { weapons } = levelOf({ weapons: { Blade: { critical: 5 }, Lance: { uses: 1 } } })
  expect([...weapons.map((it) => words.weaponText(it)), words.attackText(SHOT)]).toEqual([
    'Ranged, Vision against Reflex: 1 damage (critical 2)',
    'Melee, Physique against Fortitude: 2 damage (critical 5)',
    'Beam, Intelligence against Will: 1 damage (critical 2), 1 use',
    'Grenade, Physique: 3 damage in the target and joined sections',
    'Ranged, strength 8 against Vision: 1 damage',
  ])
})

test('a task gives its place, its roll and its condition', () => {
  expect(
    words.taskText({ section: 'J', attribute: 'vision', difficulty: 3, when: { round: 2 } }),
  ).toBe('In J, roll Vision against 3, only when it is round 2 or later.')
})

test('a tracker says what raises it and when it loses the game', () => {
  expect(words.trackerText({ limit: 9, perRound: 1, perFailedTask: 2 })).toBe(
    'Rises by 1 each round and 2 for each failed task. The game is lost at 9.',
  )
  expect(words.trackerText({ perRound: 0 })).toBe('Changed only by events.')
})
