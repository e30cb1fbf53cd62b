import { compileCondition } from '@shared/games/spaceship47/engine/conditions'
import { describe, expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const YES = { round: 1 }
const NO = { round: 9 }

describe('in round 2', () => {
  // Ines is in A and the ally Doc in B. Foe is in C with 7 health, Gone is defeated, Late is in
  // reserve and Extra takes no part. Hack is complete and Alarm stands at 3.
  const { game } = act({
    map: 'A-B-C-D',
    allies: { Doc: { section: 'B' } },
    enemies: {
      Foe: { section: 'C' },
      Gone: { section: 'D', health: 3 },
      Late: { section: 'D', reserve: true },
      Extra: { section: 'D', minHeroes: 2 },
    },
    tasks: { Hack: {}, Free: {} },
    trackers: { Alarm: { perRound: 3 } },
    events: [{ then: [{ damage: 3, sections: ['C', 'D'] }] }],
  })
    .task('Ines', 'Hack', 'success')
    .endRound()

  test.each([
    [undefined, true],
    [{}, true],
    [{ round: 1 }, true],
    [{ round: 2 }, true],
    [{ round: 3 }, false],
    [{ heroIn: ['D', 'A'] }, true],
    [{ heroIn: ['B'] }, true],
    [{ heroIn: ['C'] }, false],
    [{ heroIn: [] }, false],
    [{ enemyIn: ['A', 'C'] }, true],
    [{ enemyIn: ['B', 'D'] }, false],
    [{ done: 'Hack' }, true],
    [{ done: 'Free' }, false],
    [{ defeated: 'Gone' }, true],
    [{ defeated: 'Foe' }, false],
    [{ defeated: 'Late' }, false],
    [{ defeated: 'Extra' }, false],
    [{ wounded: { name: 'Foe', healthAtMost: 7 } }, true],
    [{ wounded: { name: 'Foe', healthAtMost: 6 } }, false],
    [{ wounded: { name: 'Gone', healthAtMost: 1 } }, true],
    [{ wounded: { name: 'Extra', healthAtMost: 99 } }, false],
    [{ enemiesAtMost: 1 }, true],
    [{ enemiesAtMost: 0 }, false],
    [{ tracker: { name: 'Alarm', atLeast: 3 } }, true],
    [{ tracker: { name: 'Alarm', atLeast: 4 } }, false],
    [{ round: 2, done: 'Hack' }, true],
    [{ round: 2, done: 'Free' }, false],
    [{ any: [NO, YES] }, true],
    [{ any: [NO, NO] }, false],
    [{ any: [] }, false],
    [{ all: [YES, YES] }, true],
    [{ all: [YES, NO] }, false],
    [{ all: [] }, true],
    [{ not: NO }, true],
    [{ not: { any: [NO, { not: NO }] } }, false],
  ])('%j is %s', (when, holds) => {
    expect(compileCondition(when, game.mission)(game)).toBe(holds)
  })
})

describe('in the tactic of an enemy with 10 health, two links from a Hero', () => {
  function applies(when, link = {}, agile = false) {
    const Foe = { section: 'C', agile, tactics: [{ when, move: { goTo: 'D' } }] }
    const game = play({ map: 'A-B-C-D', links: { 'A-B': link }, enemies: { Foe } })
    return game.endRound().where('Foe') === 'D'
  }

  test.each([
    [{ healthAtMost: 10 }, true],
    [{ healthAtMost: 9 }, false],
    [{ heroWithin: 2 }, true],
    [{ heroWithin: 1 }, false],
    [{ any: [{ all: [YES, { not: { heroWithin: 1 } }] }] }, true],
  ])('%j is %s', (when, holds) => {
    expect(applies(when)).toBe(holds)
  })

  test('`heroWithin` counts only the links that this enemy could move along', () => {
    expect(applies({ heroWithin: 1_000_000 }, { physique: 1 })).toBe(false)
    expect(applies({ heroWithin: 2 }, { physique: 1 }, true)).toBe(true)
  })
})
