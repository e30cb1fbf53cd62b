import type { Fact } from '../../../../base/earliest'
import { unique } from '../../../../base/lists'
import type { Weapon } from '../../model/schema'
import { WEAPON_TRAITS, type Aim, type Reach } from '../../model/weapon-kinds'
import { inActionPhase, type Facts } from './facts'
import { stepsMaking } from './steps'

/** Says that where `from` holds of a section, `to` holds of some others. */
type Spread = (from: Fact[], to: Fact[]) => void

/** Weapons that agree in this strike the same sections. */
const sortOf = ({ kind, blast }: Weapon) => `${kind} ${blast === 'joined-only'}`

/** Says which sections the Heroes' weapons might strike. Uses and damage are not counted. */
export function addWeapons(facts: Facts, whereabouts: Map<string, Fact[]>): void {
  const { graph, board, level, struck } = facts
  const sorts = new Map(level.weapons.map((weapon) => [weapon.name, sortOf(weapon)]))
  const gifts = stepsMaking(facts.steps, 'gift').map(({ change }) => change.equipment)
  for (const fact of struck) graph.rule(fact, [facts.struckAnywhere])

  const toSame: Spread = (from, to) =>
    from.forEach((fact, section) => graph.rule(to[section], [fact]))
  const toListed = (from: Fact[], to: Fact[], lists: number[][]) =>
    from.forEach((fact, section) => lists[section].forEach((it) => graph.rule(to[it], [fact])))
  const toJoined: Spread = (from, to) => facts.toJoined(from, to)
  const toReach: Record<Reach, Spread> = {
    own: toSame,
    targets(from, to) {
      toSame(from, to)
      toJoined(from, to)
      toListed(from, to, board.extraTargets)
    },
    beams(from, to) {
      toJoined(from, to)
      toListed(
        from,
        to,
        board.beams.map((beams) => beams.flat()),
      )
    },
  }
  const strikes: Record<Aim, (armed: Fact[], reach: Reach, weapon: Weapon) => void> = {
    creature(armed, reach) {
      const hasRoomForTwo = (section: number) => reach !== 'own' || board.spaces[section] > 1
      toReach[reach](
        armed.map((fact, section) => (hasRoomForTwo(section) ? fact : graph.never)),
        struck,
      )
    },
    shot: (armed, reach) => toReach[reach](armed, struck),
    landing(armed, reach, { blast }) {
      const [aimed, lands] = [facts.perSection(), facts.perSection()]
      toReach[reach](armed, aimed)
      toSame(aimed, lands)
      // A miss can carry a grenade further than its thrower can aim.
      toJoined(aimed, lands)
      toJoined(lands, struck)
      if (blast !== 'joined-only') toSame(lands, struck)
    },
  }

  for (const [sort, weapon] of new Map(level.weapons.map((it) => [sortOf(it), it]))) {
    const carriers = [...level.heroes, ...level.allies].filter(({ weapons = [] }) =>
      weapons.some((name) => sorts.get(name) === sort),
    )
    const rows = unique(carriers.map(({ name }) => whereabouts.get(name)!))
    const loot = gifts.filter((name) => sorts.get(name) === sort)
    if (loot.length > 0) {
      const found = graph.any(loot.map(facts.given))
      rows.push(facts.heroIn.map((there) => graph.all([there, found])))
    }
    if (rows.length === 0) continue
    const armed = board.ids.map((_, section) =>
      graph.atLeast(
        1,
        rows.map((row) => row[section]),
        inActionPhase,
      ),
    )
    const { aim, reach } = WEAPON_TRAITS[weapon.kind]
    strikes[aim](armed, reach, weapon)
  }
}
