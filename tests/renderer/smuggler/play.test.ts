import { asked, folded } from '@renderer/games/smuggler/play/luck'
import { groupsOf, optionsOf } from '@renderer/games/smuggler/play/options'
import { leftToDo } from '@renderer/games/smuggler/play/pieces'
import { screenReferences } from '@renderer/games/smuggler/play/references'
import { describe, expect, it } from 'vitest'
import { tagsOf } from '../../../src/shared/games/smuggler/drawing/plates'
import { phaseOf } from '../../../src/shared/games/smuggler/engine/game'
import { compile, startTimeline } from '../../../src/shared/games/smuggler/engine/play'
import { newLevel } from '../../../src/shared/games/smuggler/model/presets'

/** The captain, who has Luck, and Tamsin Oake are about to make repairs in a quiet port. */
function atWork() {
  const level = newLevel()
  for (const id of ['portEncounter', 'portEntanglement']) level.tables[id].rows = [{ name: 'Calm' }]
  return startTimeline(compile(level), 1).replay([
    { do: 'improve', what: 'luck' },
    { do: 'done' },
    { do: 'start', system: 'A' },
    { do: 'hire', member: 'Tamsin Oake' },
    { do: 'work', activity: 'repair' },
  ]).timeline
}

/** It needs 4 or more. */
const repair = (...rolls) => ({ do: 'repair', who: ['Captain'], component: 'Fore Shield', rolls })

describe('asking about Luck', () => {
  it.each([
    ['matters', [1, 2], 'luck'],
    ['matters', [2, 2], 'work'],
    ['always', [2, 2], 'luck'],
    ['never', [1, 2], 'work'],
  ])('set to %s, a repair roll of %j leads to %s', (asking, rolls, phase) => {
    expect(phaseOf(asked(atWork(), asking).play(repair(...rolls)).game)).toBe(phase)
  })

  it('undoes a roll that was kept unasked with its cause, also in a reopened game', () => {
    const before = atWork()
    const after = asked(before, 'matters').play(repair(2, 2))
    expect(after.actions.at(-1)).toEqual({ do: 'keep' })
    expect(after.undo().position).toBe(before.position)
    const reopened = before.at(0).replay(after.actions).timeline
    expect(folded(reopened, 'matters').undo().position).toBe(before.position)
  })
})

it('lists each repair once, for those chosen to roll and the extra that can be afforded', () => {
  const { game } = atWork()
  const [{ title, options }] = groupsOf(game, optionsOf(game, { apart: [0], extra: 2 }))
  expect(title).toBe('Repair, by Tamsin Oake')
  const costs = options.map(({ label, cost }) => `${label} ${cost}`)
  expect(costs).toHaveLength(11)
  expect(costs).toEqual(expect.arrayContaining(['Fore Shield 150', 'Cockpit 1000']))
})

it('drops a system’s tags as the captain starts there and collects its delivery', () => {
  const deliveries = [{ name: 'Seed', kind: 'cargo', from: 'A', to: 'B' }]
  const level = { ...newLevel(), start: { systems: ['A'] }, goal: { deliveries } }
  const actions = [
    { do: 'done' },
    { do: 'start', system: 'A' },
    { do: 'collect', delivery: 'Seed' },
  ]
  const { moments } = startTimeline(compile(level), 1).replay(actions).timeline
  const tags = moments.slice(1).map(({ game }) => tagsOf(leftToDo(game), level.map.sections[0]))
  expect(tags).toEqual([['start', 'collect'], ['collect'], []])
})

it('gives a playtester the character and the ship without the paper sheet’s directions', () => {
  const page = JSON.stringify(screenReferences(newLevel())[2])
  expect(page).toMatch(/Character and ship/)
  expect(page).toMatch(/1 point for 3 circles, each.*Fore Shield:/)
  expect(page).not.toMatch(/pencil|cross out|box once|"blank"/)
})
