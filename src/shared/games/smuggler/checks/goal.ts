// Whether the goal can be met at all, with all the luck that a captain could have.
import { listedBriefly, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { error, warning, type Problem } from '../../../format/problem'
import { compileBoard } from '../../../map/board'
import { Routes } from '../../../map/routes'
import type { Level } from '../model/schema'
import type { Table } from '../model/tables'
import type { EffectKind } from '../model/terms'
import { nameOfSystem, systemName } from '../model/words'
import { takingOut } from './start'

/** Gives the systems that lanes lead to from any of those, with themselves. */
function reachableIn({ map }: Level) {
  const routes = new Routes(compileBoard(map))
  const { ids, indexOf } = routes.board
  return (from: readonly string[]): Set<string> => {
    const found = new Set(from.map((id) => indexOf.get(id)!))
    // A set's loop takes in what is added on the way.
    for (const system of found) for (const { to } of routes.exits(system)) found.add(to)
    return new Set([...found].map((system) => ids[system]))
  }
}

const offers = ({ rows }: Table, ...kinds: EffectKind[]) =>
  rows.some(({ effects }) => effects?.some(({ kind }) => kinds.includes(kind)))

/** For a scenario with a planet to start on, and no broken references. */
export function goalProblems(level: Level): Problem[] {
  const { sections } = level.map
  const reach = reachableIn(level)
  const planets = sections.filter(({ hazard }) => !hazard).map(({ id }) => id)
  const starts = level.start.systems?.length ? level.start.systems : planets
  const reached = reach(starts)
  // A player who may start anywhere is still stuck in one piece of a map that is in several.
  const cutOff = cutOffFrom(level, starts, reach)
  const problems = impossibleParts(level, reached, reach)
  if (cutOff.length > 0) {
    const message = `No lanes lead to ${listedBriefly(cutOff.map(systemName))} from the rest of the map.`
    const path = ['map', 'sections', sections.indexOf(cutOff[0])]
    const subject = { sections: cutOff.map(({ id }) => id) }
    problems.push(warning('unreachable-section', message, path, subject))
  }
  level.crew.forEach(({ name, home, partner }, index) => {
    if (home === undefined || partner || reached.has(home) || !planets.includes(home)) return
    const message = `${name} can never be hired: no lanes lead from the start to ${nameOfSystem(level, home)}.`
    problems.push(warning('never-hired', message, ['crew', index], { creature: name }))
  })
  return problems
}

type Reach = ReturnType<typeof reachableIn>

/** The systems that even the best-connected start does not lead to. */
function cutOffFrom({ map }: Level, starts: readonly string[], reach: Reach) {
  let widest = new Set<string>()
  const seen = new Set<string>()
  for (const start of starts) {
    if (seen.has(start)) continue
    const found = reach([start])
    for (const id of found) seen.add(id)
    if (found.size > widest.size) widest = found
  }
  return map.sections.filter(({ id }) => !widest.has(id))
}

function impossibleParts(level: Level, reached: Set<string>, reach: Reach): Problem[] {
  const { goal, map, tables, components } = level
  const problems: Problem[] = []
  const report = (why: string, ...keys: Path) => {
    const path = ['goal', ...keys]
    const fix = takingOut(level, path)
    problems.push(error('impossible-goal', `The goal cannot be met: ${why}.`, path, fix))
  }
  const name = (id: string) => nameOfSystem(level, id)
  const stopFault = (id: string) =>
    map.sections.find((it) => it.id === id)?.hazard
      ? `no ship can land at ${name(id)}, which is a hazard`
      : !reached.has(id) && `no lanes lead from the start to ${name(id)}`
  const hasHold = components.some(({ part }) => part === 'cargo-hold' || part === 'secret-hold')

  goal.deliveries?.forEach(({ name: load, kind, from, to }, index) => {
    const fault =
      stopFault(from) ||
      stopFault(to) ||
      (from === to && `${quoted(load)} is to be delivered where it is collected`) ||
      (!reach([from]).has(to) && `no lanes lead from ${name(from)} to ${name(to)}`) ||
      (kind !== 'passage' && !hasHold && `the ship has no hold for ${quoted(load)}`)
    if (fault) report(fault, 'deliveries', index)
  })
  const endFault = goal.endAt !== undefined && stopFault(goal.endAt)
  if (endFault) report(endFault, 'endAt')

  const near = map.sections.filter(({ id }) => reached.has(id))
  if (goal.run && !near.some(({ hazard }) => hazard === 'black-holes'))
    report('there are no black holes within reach to run', 'run')
  const listedLoads = goal.deliveries?.filter(({ kind }) => kind === 'contraband').length ?? 0
  if ((goal.smuggled ?? 0) > listedLoads && !offers(tables.contraband, 'job', 'goods'))
    report('the Contraband table offers no loads', 'smuggled')
  for (const foe of ['troopers', 'fighters'] as const) {
    const isMet = Object.values(tables).some((it) => offers(it, foe))
    if (goal[foe] && !isMet) report(`no table brings any ${foe}`, foe)
  }
  if (goal.fighters && !offers(tables.fighterTarget, 'kill'))
    report('no shot can destroy a fighter', 'fighters')
  return problems
}
