import { choicesOf, compile, startTimeline } from '@shared/games/escape/engine/play'
import { describe, expect, test } from 'vitest'
import { boss, carrying, corridor, meeting, play, shotBy, trooper } from './corridor'

const armed = (enemies, parts = {}) =>
  corridor({ items: carrying('blaster', 'sabre'), enemies, ...parts })
const MISS = 'enemy-attack Trooper 1'

describe('initiative', () => {
  const level = armed([trooper('D')])
  const phaseAfter = (ours, theirs) =>
    play(level, 'walk 1', 'move B', `initiative ${ours}`, `enemy-initiative Trooper ${theirs}`)
      .phase

  test('goes to the higher roll, and to the Hero on a tie', () => {
    expect(phaseAfter('4 4', '3 4')).toBe('choose')
    expect(phaseAfter('3 4', '4 4')).toBe('enemy-attack')
    expect(phaseAfter('3 4', '6 1')).toBe('choose')
    expect(play(level, 'walk 1', 'move B').offers[0].chance).toBeCloseTo(721 / 1296, 12)
  })

  test('is lost by running', () => {
    expect(play(level, 'run 1', 'move C').prompt).toBe('Trooper rolls two dice to shoot Wren.')
  })

  test('is each enemy’s own, and stands for the whole fight', () => {
    const two = armed([trooper('D', 'Quick'), trooper('E', 'Slow')])
    const opening = [
      'walk 1',
      'move B',
      'initiative 3 4',
      'enemy-initiative Quick 6 6',
      'enemy-initiative Slow 1 1',
      'enemy-attack Quick 1 1',
    ]
    const round = ['shoot Slow 1 1', 'enemy-attack Slow 1 1', 'enemy-attack Quick 1 1']
    expect(play(two, opening, round, round).phase).toBe('choose')
    expect(() => play(two, opening, round[0], round[2])).toThrow('Not now. Slow rolls')
  })

  test('is rolled only by a newcomer to a fight that goes on', () => {
    const two = armed([trooper('E'), trooper('F', 'Late')])
    const after = play(two, meeting(), 'flee 1', 'move C')
    expect(after.offers[0].action).toEqual({ do: 'enemy-initiative', enemy: 'Late' })
  })
})

describe('attacks', () => {
  test.each([
    ['shoot', 'C', '2 2', '2 3', 30, 'Wounded'],
    ['shoot', 'D', '3 3', '3 4', 21, 'Wounded'],
    ['shoot', 'E', '4 4', '4 5', 10, 'Wounded'],
    ['strike', 'C', '2 3', '3 3', 26, 'Defeated'],
  ])('to %s from B to %s, %s is not enough but %s is', (deed, space, equal, more, ways, status) => {
    const after = (rolls, parts) =>
      play(armed([trooper(space)], parts), meeting(), `${deed} Trooper ${rolls}`).enemies.Trooper
        .status
    expect([after(equal), after(more)]).toEqual(['Healthy', status])
    expect(after(equal, { houseRules: { equalHits: true } })).toBe(status)
    const { offers } = play(armed([trooper(space)]), meeting())
    expect(offers.find(({ action }) => action.do === deed).chance).toBe(ways / 36)
  })

  test('enemies have the same target numbers', () => {
    const after = (rolls) =>
      play(armed([trooper('D')]), meeting(), 'shoot Trooper 1 1', `enemy-attack Trooper ${rolls}`)
        .hero.status
    expect([after('3 3'), after('3 4')]).toEqual(['Healthy', 'Wounded'])
  })

  test('a sabre reaches one space, and removes even a boss or a Hero at once', () => {
    expect(() => play(armed([boss('D')]), meeting('Boss'), 'strike Boss')).toThrow(
      'A sabre reaches only one space',
    )
    expect(play(armed([boss('C')]), meeting('Boss'), 'strike Boss 3 3').enemies.Boss).toEqual({
      space: null,
      status: 'Defeated',
    })
    expect(play(armed([boss('C')]), shotBy('Boss')).outcome).toBe('lost')
    expect(play(armed([boss('D')]), shotBy('Boss')).hero.status).toBe('Wounded')
  })

  test('an enemy with only a sabre does nothing from further off', () => {
    const after = play(
      armed([{ ...trooper('D'), weapons: ['sabre'] }]),
      meeting(),
      'shoot Trooper 1 1',
    )
    expect(after.log).toContain('Trooper cannot reach Wren.')
    expect(after.phase).toBe('choose')
  })

  test('the wounded roll one die, on both sides', () => {
    const level = armed([trooper('C')])
    expect(play(level, shotBy()).offers.map((it) => it.chance)).toEqual([1 / 6, 2 / 6, undefined])
    expect(() => play(level, shotBy(), 'shoot Trooper 3 3')).toThrow(
      'That takes only one die, not 2.',
    )
    expect(play(level, shotBy(), 'shoot Trooper 5').prompt).toBe(
      'Trooper rolls one die to shoot Wren.',
    )
    expect(play(armed([trooper('E')]), shotBy()).offers[0].chance).toBe(0)
  })
})

describe('wounds', () => {
  test('three shots defeat a Hero, which loses the game', () => {
    const level = armed([trooper('C')])
    const again = ['shoot Trooper 1', 'enemy-attack Trooper 6 6']
    expect(play(level, shotBy(), again).hero.status).toBe('Wounded Twice')
    expect(play(level, shotBy(), again, again)).toMatchObject({
      outcome: 'lost',
      hero: { status: 'Defeated', space: null },
    })
  })

  test('two defeat an enemy, which ends the fight and clears the way', () => {
    const script = [...meeting(), 'shoot Trooper 6 6', MISS, 'shoot Trooper 6 6']
    expect(play(armed([trooper('C')]), script).labels).toEqual(['Walk', 'Run'])
    expect(play(armed([trooper('C')]), script, 'walk 2').ends).toContain('D')
  })

  test('three defeat a boss', () => {
    const level = armed([boss('D')])
    const shot = ['shoot Boss 6 6', 'enemy-attack Boss 1']
    expect(play(level, meeting('Boss'), shot, shot).enemies.Boss.status).toBe('Wounded Twice')
    expect(play(level, meeting('Boss'), shot, shot, shot[0]).enemies.Boss.status).toBe('Defeated')
  })

  test('the droid treats a Hero who stops within one space, out of combat', () => {
    const after = (enemy, droid) =>
      play(armed([trooper(enemy)], { droids: [{ space: droid }] }), shotBy(), 'flee 1', 'move A')
        .hero.status
    expect([after('E', 'A'), after('E', 'B'), after('E', 'C')]).toEqual([
      'Healthy',
      'Healthy',
      'Wounded',
    ])
    expect(after('D', 'A')).toBe('Wounded')
  })
})

describe('fleeing', () => {
  const level = armed([trooper('G')])
  const closed = ['run 3', 'move F', 'enemy-attack Trooper 1 1']

  test('has no running bonus', () => {
    expect(play(level, closed, 'flee 3').ends).toEqual(['C'])
    expect(() => play(level, closed, 'run')).toThrow('can only move by fleeing')
    expect(() => play(level, 'flee')).toThrow('is not in a fight')
  })

  test('ends the fight out of range, but gives a parting shot within it', () => {
    expect(play(level, closed, 'flee 3', 'move C').labels).toEqual(['Walk', 'Run'])
    const { offers } = play(level, closed, 'flee 1', 'move E')
    expect(offers).toMatchObject([{ action: { do: 'enemy-attack' }, chance: 21 / 36 }])
  })

  test('can close to sabre range', () => {
    const after = play(
      armed([trooper('E')]),
      meeting(),
      'flee 5',
      'move D',
      'enemy-attack Trooper 1 1',
    )
    expect(after.labels).toContain('Strike Trooper')
  })
})

describe('dice', () => {
  const start = startTimeline(compile(armed([trooper('E')])), 5)
  const met = start.play({ do: 'run', rolls: [1] }).play({ do: 'move', to: 'D' })

  test('the app rolls for the enemies, and every face is recorded', () => {
    expect(met.actions[2]).toEqual({
      do: 'enemy-attack',
      enemy: 'Trooper',
      rolls: [expect.any(Number), expect.any(Number)],
    })
    expect(met.undo().game.phase).toBe('move')
    expect(choicesOf(met.moments[2].game)[0].roll).toEqual({
      side: 'enemy',
      who: 'Trooper',
      dice: 2,
      purpose: 'to shoot Wren',
      needs: 5,
    })
  })

  test('the seed supplies the faces that are left out, and notes are kept', () => {
    const { timeline } = met
      .at(2)
      .replay([{ do: 'enemy-attack', enemy: 'Trooper', rolls: [1], note: 'Phew' }])
    expect(timeline.actions[2]).toMatchObject({ rolls: [1, met.actions[2].rolls[1]], note: 'Phew' })
    expect(() => start.play({ do: 'walk', rolls: [7] })).toThrow('A die shows 1 to 6, not 7.')
  })
})
