import type { Fact } from '../../../../level/earliest'
import { unique } from '../../../../text'
import type { Weapon } from '../../schema'
import { inActionPhase, type Facts } from './facts'

const reachOf = ({ kind, blast }: Weapon) =>
  kind === 'grenade' && blast === 'joined-only' ? blast : kind

/** Says which sections the Heroes' weapons might strike. Uses and damage are not counted. */
export function addWeapons(facts: Facts, whereabouts: Map<string, Fact[]>): void {
  const { graph, board, level, struck } = facts
  const reaches = new Map(level.weapons.map((weapon) => [weapon.name, reachOf(weapon)]))

  const toSame = (from: Fact[], to: Fact[]) =>
    from.forEach((fact, section) => graph.rule(to[section], [fact]))
  const toListed = (from: Fact[], to: Fact[], lists: number[][]) =>
    from.forEach((fact, section) => lists[section].forEach((it) => graph.rule(to[it], [fact])))
  const toJoined = (from: Fact[], to: Fact[]) =>
    from.forEach((fact, section) => {
      for (const end of board.ends[section]) {
        const joins = facts.joins[end.link]
        graph.rule(to[end.to], joins === graph.always ? [fact] : [fact, joins])
      }
    })
  const toTargets = (from: Fact[], to: Fact[]) => {
    toSame(from, to)
    toJoined(from, to)
    toListed(from, to, board.extraTargets)
  }

  for (const reach of unique(reaches.values())) {
    const carriers = [...level.heroes, ...level.allies].filter(({ weapons = [] }) =>
      weapons.some((name) => reaches.get(name) === reach),
    )
    if (carriers.length === 0) continue
    const rows = unique(carriers.map(({ name }) => whereabouts.get(name)!))
    const armed = board.ids.map((_, section) =>
      graph.atLeast(
        1,
        rows.map((row) => row[section]),
        inActionPhase,
      ),
    )
    if (reach === 'melee') {
      toSame(
        armed.map((fact, section) => (board.spaces[section] > 1 ? fact : graph.never)),
        struck,
      )
    } else if (reach === 'ranged') {
      toTargets(armed, struck)
    } else if (reach === 'beam') {
      toJoined(armed, struck)
      toListed(
        armed,
        struck,
        board.beams.map((beams) => beams.flat()),
      )
    } else {
      const [aimed, lands] = [facts.perSection(), facts.perSection()]
      toTargets(armed, aimed)
      toSame(aimed, lands)
      // A miss can carry a grenade further than its thrower can aim.
      toJoined(aimed, lands)
      toJoined(lands, struck)
      if (reach === 'grenade') toSame(lands, struck)
    }
  }
}
