import { logText, rollText } from '@shared/games/spaceship47/play/log'
import { describe, expect, test } from 'vitest'
import { SHOT } from '../../../support/level'
import { act, play } from '../../../support/table'

const crates = { 'A-B': { physique: 2 } }

describe('a Hero’s turn', () => {
  test('a move names the ability that spared a roll', () => {
    const moved = (Ines, to, ...rolls) =>
      play({ links: crates, sections: { A: { targets: ['C'] } }, heroes: { Ines } }).move(
        'Ines',
        to,
        ...rolls,
      ).log[0]
    expect(moved({}, 'B', 'success')).toBe('Ines moves from A to B.')
    expect(moved({}, 'B', 'failure')).toBe('Ines fails to cross from A to B, and stays.')
    expect(moved({ species: 'Chimpanzee' }, 'B')).toBe('Ines moves from A to B (sure-footed).')
    expect(moved({ profession: 'Scout' }, 'C')).toBe('Ines moves from A to C (scouting).')
  })

  test('an attack gives its result, the damage and the ending', () => {
    const sketch = {
      enemies: { Foe: { section: 'B', health: 2 } },
      objectives: [{ kind: 'defeat' }],
    }
    expect(act(sketch).attack('Ines', 'Rifle', 'Foe', 'success').log).toEqual([
      'Ines attacks Foe with Rifle: a hit.',
      'Foe takes 1 damage and has 1 health left.',
    ])
    expect(act(sketch).attack('Ines', 'Rifle', 'Foe', 'critical').log).toEqual([
      'Ines attacks Foe with Rifle: a critical hit.',
      'Foe takes 2 damage.',
      'Foe is defeated.',
      'Won. The objective is met.',
    ])
  })

  test('a grenade says where it strayed', () => {
    expect(act().attack('Ines', 'Bomb', 'B', 'failure', 'C').log).toEqual([
      'Ines throws Bomb at B: a miss, landing in C.',
    ])
  })

  test('a failed task shows what it cost', () => {
    const game = act({ tasks: { Hack: {} }, trackers: { Alarm: { perFailedTask: 2, limit: 2 } } })
    expect(game.task('Ines', 'Hack', 'failure').log).toEqual([
      'Ines fails at “Hack”.',
      'Alarm: rises to 2 of 2.',
      'Lost. Alarm reached the limit of 2.',
    ])
  })
})

describe('an enemy’s turn', () => {
  /** The lines between "Enemy phase" and the next round. */
  const turn = (section, tactics, sketch = {}) =>
    play({ ...sketch, enemies: { Foe: { section, attacks: [SHOT], tactics } } })
      .endRound('success')
      .log.slice(1, -1)

  test('says which tactic applied, and why that target', () => {
    const tactics = [{ when: { round: 2 }, move: 'flee' }, { target: 'weakest' }]
    expect(turn('B', tactics, { heroes: { Ines: {}, Bongo: {} } })).toEqual([
      'Foe stays in B.',
      'Tactic 2: Hold, and attack the weakest Hero.',
      'Of Ines and Bongo, Ines is the weakest, and first in the Heroes’ order.',
      'Ines avoids its Shot.',
    ])
  })

  test('says when no tactic applied', () => {
    expect(turn('C', [{ when: { round: 2 } }])).toEqual([
      'Foe stays in C.',
      'No tactic applies: Hold, and attack the nearest Hero.',
      'No Hero is in reach.',
    ])
  })

  test.each([
    ['A-B', 'approach', 'stays in B, as a Hero is already in reach.'],
    ['A B', 'approach', 'stays in B, as near to the Heroes as it can get (no route to a Hero).'],
    [
      'A-D-B-C-A',
      'approach',
      'moves from B to C, as near to the Heroes as it can get (1 link from a Hero; a tie with D goes to the first letter).',
    ],
    [
      'A-B-C-A',
      'flee',
      'stays in B, as far from the Heroes as it can get (1 link from a Hero; a tie with C goes to staying).',
    ],
    [
      'A-B-C',
      'skirmish',
      'stays in B, as far away as it can get with a Hero in reach (1 link from a Hero).',
    ],
    ['A-B-C-D', { goTo: 'D' }, 'moves from B to C, heading for D (1 link to go).'],
    ['A-B-C', { goTo: 'C' }, 'moves from B to C, heading for C (now there).'],
    ['A B C', { goTo: 'C' }, 'stays in B, heading for C (no route there).'],
  ])('says why that section: on %s, %j', (map, move, text) => {
    expect(turn('B', [{ move }], { map })[0]).toBe(`Foe ${text}`)
  })
})

test('an event is named, and its effects follow', () => {
  const game = play({
    enemies: { Late: { section: 'C', reserve: true } },
    events: [
      { name: 'Breach', then: [{ say: 'Sirens.' }, { link: ['A', 'B'], state: 'blocked' }] },
      { then: [{ damage: 3, sections: ['A'] }, { heal: 1, sections: ['A'] }, { spawn: 'Late' }] },
    ],
  })
  expect(game.log).toEqual([
    'Round 1',
    'Event: Breach',
    'Sirens.',
    'The link A–B is blocked.',
    'Event 2',
    'Ines takes 3 damage and has 7 health left.',
    'Ines regains 1 health and has 8.',
    'Late is called.',
    'Late arrives in C.',
  ])
})

describe('dice', () => {
  const die = (colour) => (face) => ({ colour, face })
  const [black, white, red] = ['black', 'white', 'red'].map(die)

  test('are shown by colour, with each re-roll', () => {
    const throws = [
      [black(3), black(9), white(7), red(9)],
      [black(2), red(1)],
    ]
    expect(rollText({ attribute: 'vision', throws })).toBe(
      'Vision: black 3 9, white 7, red 9; tie re-rolled: black 2, red 1',
    )
  })

  test('follow their line in the plain-text log', () => {
    const lines = [
      { role: 'round', text: 'Round 1' },
      { role: 'line', text: 'Ines moves.', roll: { attribute: 'physique', throws: [] } },
    ]
    expect(logText(lines)).toBe('Round 1\n    Ines moves. [Physique: result set by hand]\n')
  })
})
