// What the type checker cannot ask of a new weapon kind or move.
import { capitalised } from '@shared/base/text'
import { MOVE_TRAITS } from '@shared/games/spaceship47/model/move-kinds'
import {
  reaches,
  REACHES,
  sectionsInReach,
  WEAPON_KINDS,
} from '@shared/games/spaceship47/model/weapon-kinds'
import { referencesOf } from '@shared/games/spaceship47/print/rules'
import { compileBoard } from '@shared/map/board'
import { Routes } from '@shared/map/routes'
import { expect, test } from 'vitest'
import { frozen, KINDS } from '../../../support/files'
import { bytesOf } from '../../../support/level'

const level = KINDS.level.read(bytesOf(frozen('level')))

test.each([...WEAPON_KINDS, ...Object.values(MOVE_TRAITS).map(({ verb }) => verb)])(
  'the printed rules explain %s',
  (word) => expect(JSON.stringify(referencesOf([level]))).toContain(`"${capitalised(word)}:"`),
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
