// What the type checker cannot ask of a new kind of weapon, move, effect, condition or objective.
import { capitalised } from '@shared/base/text'
import { CONDITION_TRAITS } from '@shared/games/spaceship47/model/condition-kinds'
import { EFFECT_KINDS, effectKindOf } from '@shared/games/spaceship47/model/effect-kinds'
import { MOVE_TRAITS } from '@shared/games/spaceship47/model/move-kinds'
import { OBJECTIVE_TRAITS } from '@shared/games/spaceship47/model/objective-kinds'
import {
  reaches,
  REACHES,
  sectionsInReach,
  WEAPON_KINDS,
} from '@shared/games/spaceship47/model/weapon-kinds'
import { referencesOf } from '@shared/games/spaceship47/print/rules'
import { compileBoard } from '@shared/map/board'
import { Routes } from '@shared/map/routes'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  arbitraryCondition,
  arbitraryEffects,
  arbitraryObjective,
} from '../../../support/generated/arbitrary-script'
import { frozen, KINDS } from '../../../support/files'
import { bytesOf, levelOf } from '../../../support/level'

const level = KINDS.level.read(bytesOf(frozen('level')))
const hunted = levelOf({
  enemies: { Hound: { section: 'B', tactics: [{ move: { hunt: 'Ines' } }] } },
})

test.each([...WEAPON_KINDS, ...Object.values(MOVE_TRAITS).map(({ verb }) => verb)])(
  'the printed rules explain %s',
  (word) => expect(JSON.stringify(referencesOf([hunted]))).toContain(`"${capitalised(word)}:"`),
)

test.each(REACHES)('the list and the test of the reach %s agree', (reach) => {
  const routes = new Routes(compileBoard(level.map))
  const sections = [...routes.board.ids.keys()]
  for (const from of sections) {
    expect(new Set(sectionsInReach(routes, reach, from))).toEqual(
      new Set(sections.filter((to) => reaches(routes, reach, from, to))),
    )
  }
})

// The property tests hold a row's names and changes to what the engine does, but only for the kinds that they meet.
test('random levels have every kind of effect, condition and objective', () => {
  const names = {
    sections: ['A', 'B'],
    links: [['A', 'B']],
    heroes: ['Ines'],
    enemies: ['Boss'],
    reserves: ['Boss'],
    tasks: ['Hack'],
    trackers: ['Alarm'],
    format2: { statuses: ['Dazed'], terrain: ['Smoke'], gifts: ['Rifle'], types: ['Guard'] },
  }
  const kindsIn = (arbitrary, kindsOf) =>
    new Set(fc.sample(arbitrary, { seed: 1, numRuns: 200 }).flatMap(kindsOf))
  expect(
    kindsIn(arbitraryEffects(names, { extra: true }, 5), (all) => all.map(effectKindOf)),
  ).toEqual(new Set(EFFECT_KINDS))
  expect(kindsIn(arbitraryCondition(names, { isTactic: true }), Object.keys)).toEqual(
    new Set(Object.keys(CONDITION_TRAITS)),
  )
  expect(kindsIn(arbitraryObjective(names), ({ kind }) => kind)).toEqual(
    new Set(Object.keys(OBJECTIVE_TRAITS)),
  )
})
