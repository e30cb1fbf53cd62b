// The scenario in words.
import type { Link } from '@shared/map/schema'
import { tagsOf } from '@shared/rulesets/smuggler/plates'
import type { Component, CrewMember, Level, System } from '@shared/rulesets/smuggler/schema'
import { kindText, SIGNS } from '@shared/rulesets/smuggler/signs'
import { SKILLS } from '@shared/rulesets/smuggler/terms'
import { nameOfSystem, signed } from '@shared/rulesets/smuggler/words'
import { capitalised, formatCount, listed } from '@shared/text'
import { linkedTo } from '../../../edit/describe'

const sentence = (...parts: (string | false | undefined)[]) =>
  `${capitalised(parts.filter(Boolean).join('; '))}.`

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
