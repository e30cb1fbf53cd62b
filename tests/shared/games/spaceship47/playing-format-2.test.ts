import { setField } from '@shared/format/edits'
import { rename } from '@shared/games/spaceship47/edits/names'
import { choicesOf } from '@shared/games/spaceship47/engine/choices'
import { handOf } from '@shared/games/spaceship47/play/hand'
import { enemyForecast, forecastLines } from '@shared/games/spaceship47/play/inspection'
import { isPromising, isPurposeful, offerOf } from '@shared/games/spaceship47/play/offers'
import { nextSlot, rollSlots, withResult } from '@shared/games/spaceship47/play/rolls'
import { onLevel, playedOn, replayed } from '@shared/play/game-in-progress'
import { recordGame } from '@shared/registry/analysts'
import { describe, expect, it } from 'vitest'
import { bytesOf, levelOf, SHOT } from '../../../support/level'
import { gameFile, gameOn, logOf, readGame } from '../../../support/rulesets'

const END = { do: 'end-phase' }
const begin = (sketch, more = {}) => gameOn(levelOf(sketch), { seed: 1, actions: [], ...more })
const play = (game, ...actions) =>
  actions.reduce((sofar, action) => playedOn(sofar, sofar.timeline.play(action)), game)
const offersIn = ({ timeline: { game } }) => choicesOf(game, 0).map((it) => offerOf(game, it))
const TABLE = { roll: [[{ say: 'One' }], [{ say: 'Two' }], [{ say: 'Three' }]] }

describe('an offer', () => {
  it('counts statuses and a changed type', () => {
    const game = begin({
      statuses: [
        { name: 'Aimed', aimed: true },
        { name: 'Plate', resist: 1 },
      ],
      heroes: { Ines: { statuses: ['Aimed'] } },
      enemies: { Foe: { section: 'B', statuses: ['Plate'] }, Slow: { section: 'C', reflex: 1 } },
      events: [{ then: [{ become: 'Slow type', on: ['Foe'] }] }],
    })
    expect(offersIn(play(game, END))[0]).toMatchObject({
      label: 'Foe',
      odds: { success: 0.8, critical: 0.4 },
      hits: [{ damage: 0, critical: 1 }],
    })
  })

  it('tells a power that would do good from one that would not', () => {
    const powers = [
      { name: 'Medkit', aim: 'hero', then: [{ heal: 1, on: 'target' }] },
      { name: 'Wind', uses: 1, then: [{ extra: 2, on: 'self' }] },
    ]
    const game = begin({
      powers,
      heroes: { Ines: { weapons: [], powers: ['Medkit', 'Wind'] }, Bongo: {} },
      events: [{ then: [{ damage: 1, on: ['Bongo'] }] }],
    })
    expect(
      offersIn(play(game, END)).map((it) => [it.label, isPurposeful(it), isPromising(it)]),
    ).toEqual([
      ['Medkit on Ines', false, false],
      ['Medkit on Bongo', true, true],
      ['Wind', true, false],
    ])
  })
})

it('puts loot in hand only once it is carried', () => {
  const sketch = {
    heroes: { Ines: { weapons: [] }, Bongo: {} },
    tasks: { Search: { then: [{ give: 'Rifle', on: 'self' }] } },
  }
  const before = play(begin(sketch), END)
  const after = play(before, { do: 'task', hero: 'Ines', task: 'Search', rolls: ['success'] })
  expect([before, after].map((it) => handOf(it.timeline.game, 0).map(({ name }) => name))).toEqual([
    ['No weapon'],
    ['Rifle'],
  ])
})

describe('a Hero who can do nothing', () => {
  const statuses = [{ name: 'Frozen', noMove: true, noAction: true }]
  const frozen = { statuses: ['Frozen'] }

  it('is not waited for', () => {
    const pass = { do: 'pass', hero: 'Ines' }
    const game = play(begin({ statuses, heroes: { Ines: {}, Bongo: frozen } }), pass, pass)
    expect(game.timeline.game).toMatchObject({ round: 2, phase: 'movement' })
  })

  it('stops each round once, if there is no one else', () => {
    const game = play(begin({ statuses, heroes: { Ines: frozen } }), END, END)
    expect(game.timeline.game).toMatchObject({ round: 2, phase: 'action' })
  })
})

it('forecasts a chance, a table and armour alike on every seed', () => {
  const sketch = {
    statuses: [{ name: 'Soft', vulnerable: 2 }],
    heroes: { Ines: { statuses: ['Soft'] } },
    enemies: {
      Foe: {
        section: 'B',
        attacks: [SHOT],
        tactics: [
          { chance: 2, move: 'flee' },
          { chance: 4, then: [TABLE] },
        ],
      },
    },
  }
  const texts = [1, 2, 3, 4, 5].map((seed) => {
    const { game } = begin(sketch, { seed }).timeline
    return forecastLines(game.mission, enemyForecast(game))
      .map(({ text }) => text)
      .join(' ')
  })
  expect(new Set(texts).size).toBe(1)
  expect(texts[0]).toMatch(
    /33% chance of tactic 1.*If not: .*67% chance of tactic 2\. If it applies:.*to deal 3 damage.*If it gives row 1 of 3: One/,
  )
})

describe('the new rolls', () => {
  const sketch = {
    map: '1-A-2 A-C',
    terrain: [{ name: 'Fire', sections: ['A'], spreads: true }],
    enemies: { Foe: { section: 'C', tactics: [{ chance: 2 }] } },
    events: [{ repeat: true, then: [TABLE] }],
  }
  const played = () => play(begin(sketch), END, { ...END, rolls: ['failure', '2', '2'] })

  it('are asked for in order, on a d12', () => {
    const { timeline } = played()
    const slots = rollSlots(timeline, 2)
    expect(slots.map(({ options }) => options.map((it) => it.faces).join())).toEqual([
      '1–4,5–12',
      '1–4,5–8,9–12',
      '1–4,5–8,9–12',
    ])
    expect(withResult(timeline, slots[2], '3').actions[1].rolls).toEqual(['failure', '2', '3'])
  })

  it('follow a relettered section, but a row of a table does not', () => {
    const game = played()
    const after = replayed(onLevel(game, rename(game.level, ['map', 'sections', 2], 'Z')))
    expect([after.stop, after.saved.actions[1].rolls]).toEqual([undefined, ['failure', 'Z', '2']])
  })
})

describe('a table that is rolled as the game begins', () => {
  const sketch = { events: [{ then: [TABLE] }], objectives: [{ kind: 'reach', sections: ['B'] }] }
  const set = (entry) => {
    const game = begin(sketch)
    return playedOn(game, withResult(game.timeline, nextSlot(game.timeline, 0), entry, 1))
  }

  it.each(['1', '2', '3'])('keeps row %s through a move, an edit and a file', (entry) => {
    const game = play(set(entry), END)
    const edited = replayed(onLevel(game, setField(game.level, ['title'], 'New')))
    const file = readGame(bytesOf(gameFile(edited.saved)), 'game')
    expect([file.rolls, gameOn(file.level, file).timeline.firstRolls]).toEqual([[entry], [entry]])
  })

  it('stops the game if its row has gone', () => {
    const game = set('3')
    const shorter = setField(game.level, ['events', 0, 'then'], [{ roll: [[], []] }])
    expect(replayed(onLevel(game, shorter)).stop).toMatch(
      /cannot begin\. A table’s row must be 1 to 2/,
    )
  })

  it('is in a bot’s recording', () => {
    const recording = recordGame({ level: levelOf(sketch), bot: 'standard', seed: 1 }, 0)
    expect(recording.rolls).toEqual(begin(sketch, { seed: recording.seed }).saved.rolls)
    expect(recording.rolls).toHaveLength(1)
  })
})

it('follows a renamed power, terrain and status, and says which bonuses a win met', () => {
  const game = play(
    begin({
      statuses: [{ name: 'Wet' }],
      terrain: [{ name: 'Fire', clear: { attribute: 'vision', difficulty: 1 } }],
      powers: [{ name: 'Dash', takes: 'move', then: [] }],
      heroes: { Ines: { powers: ['Dash'] } },
      objectives: [
        { kind: 'survive', rounds: 1 },
        { kind: 'reach', sections: ['A'], bonus: true },
        { kind: 'reach', sections: ['C'], bonus: true },
      ],
    }),
    {
      do: 'arrange',
      creatures: [{ name: 'Ines', section: 'A', health: 5, statuses: [{ name: 'Wet', count: 2 }] }],
      terrain: [{ name: 'Fire', sections: ['B'] }],
    },
    { do: 'power', hero: 'Ines', power: 'Dash' },
    { do: 'clear', hero: 'Ines', terrain: 'Fire', section: 'B', rolls: ['success'] },
  )
  const { saved, timeline } = ['statuses', 'terrain', 'powers'].reduce(
    (sofar, list) => replayed(onLevel(sofar, rename(sofar.level, [list, 0], `New ${list}`))),
    game,
  )
  expect(logOf(saved, timeline)).toMatch(
    /uses New powers.*clears New terrain.*Won.*Bonus met: Get every Hero to A.*Bonus missed: Get every Hero to C/s,
  )
})
