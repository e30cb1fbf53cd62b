import { describe, expect, it } from 'vitest'
import { asked, folded } from '../../../src/renderer/rulesets/smuggler/play/luck'
import { groupsOf, optionsOf } from '../../../src/renderer/rulesets/smuggler/play/options'
import { phaseOf } from '../../../src/shared/rulesets/smuggler/engine/game'
import { compile, startTimeline } from '../../../src/shared/rulesets/smuggler/engine/play'
import { newLevel } from '../../../src/shared/rulesets/smuggler/presets'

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
