// The scenario in words.
import { linkedTo, sentence } from '@renderer/features/edit/describe'
import { capitalised, formatCount, listed } from '@shared/base/text'
import { tagsOf } from '@shared/games/smuggler/drawing/plates'
import { kindText, SIGNS } from '@shared/games/smuggler/drawing/signs'
import type { CrewMember, Level, System } from '@shared/games/smuggler/model/schema'
import type { Component } from '@shared/games/smuggler/model/ship'
import { SKILLS } from '@shared/games/smuggler/model/terms'
import { nameOfSystem, signed } from '@shared/games/smuggler/model/words'
import type { Link } from '@shared/map/schema'

export function describeSection(level: Level, system: System): string {
  const lanes = linkedTo(level.map, system.id)
  const tags = tagsOf(level, system)
  const where = lanes.length > 0 ? `lanes to ${listed(lanes)}` : 'no lanes'
  return sentence(kindText(system), tags.map((it) => SIGNS[it].name).join(', '), where)
}

export function describeLink(level: Level, { between, state, oneWay, label }: Link): string {
  const [from, to] = between.map((id) => nameOfSystem(level, id))
  const ends = oneWay ? `only from ${from} to ${to}` : `between ${from} and ${to}`
  return sentence(ends, state !== 'open' && state, label)
}

export function describeMember(level: Level, { home, wage, skills, kind }: CrewMember): string {
  const known = SKILLS.filter((it) => skills?.[it])
  return sentence(
    kind,
    known.map((it) => `${capitalised(it)} ${signed(skills![it]!)}`).join(', '),
    home === undefined ? 'no home' : `${formatCount(wage)} a day at ${nameOfSystem(level, home)}`,
  )
}

export const describeComponent = ({ needs, cost, price }: Component): string =>
  `Own repair ${needs}+ for ${formatCount(cost)}; port ${formatCount(price)}.`
