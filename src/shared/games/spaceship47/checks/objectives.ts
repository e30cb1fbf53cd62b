// An objective is an error only if no party can meet it. If some party can, it is a warning.
import type { Fact } from '../../../base/earliest'
import { capitalised, clipped, listed, quoted, unique } from '../../../base/text'
import type { Path } from '../../../format/path'
import { error, removing, warning, type Problem } from '../../../format/problem'
import { sectionNumbers } from '../../../map/board'
import { linkKey } from '../../../map/letters'
import { conditionText, isUnconditional } from '../model/condition-kinds'
import { calledBy } from '../model/effect-kinds'
import {
  objectiveText,
  type Objective,
  type ObjectiveKind,
  type ObjectiveOf,
} from '../model/objective-kinds'
import type { Hero } from '../model/schema'
import { countdownErrors } from './countdown'
import { endOfRound, latest } from './outlook/facts'
import type { Outlook } from './outlook/outlook'

/** Something that every party must bring about, and what to say if it cannot. */
interface Demand {
  fact: Fact
  code: string
  /** Without a full stop, and fit to follow "so". */
  failure: string
  /** For when no door is to blame. */
  message: string
  path: Path
}

interface Needs {
  demands: Demand[]
  warnings: Problem[]
  /** Before which it cannot be met, whatever else comes about. */
  time?: number
}

interface ObjectiveChecks<Of> {
  needs(outlook: Outlook, objective: Of, path: Path): Needs
  /** Why it holds throughout, if it does. Coming back to the start, or beating an ambush, does not. */
  whyEmpty(outlook: Outlook, objective: Of): string | false
}

const CHECKS: { [Kind in ObjectiveKind]: ObjectiveChecks<ObjectiveOf<Kind>> } = {
  defeat: {
    needs: toDefeat,
    whyEmpty: ({ facts, happens }, { enemies }) =>
      enemies?.length
        ? !enemies.some((it) => facts.enemies.has(it)) && 'no party meets them'
        : ![...facts.enemies.values()].some((it) => happens(facts.onMap(it))) &&
          'no enemy is ever on the map',
  },
  reach: {
    needs: toReach,
    whyEmpty: ({ facts }, { sections }) =>
      new Set(sections).size === facts.board.ids.length && 'that is everywhere',
  },
  task: {
    needs: (outlook, objective) => ({ demands: [toDo(outlook, objective)], warnings: [] }),
    whyEmpty: () => false,
  },
  survive: {
    needs: (_, { rounds }) => ({ demands: [], warnings: [], time: endOfRound(rounds) }),
    whyEmpty: (_, { rounds }) => rounds === 0 && 'that takes no time',
  },
}

const checksOf = ({ kind }: Objective): ObjectiveChecks<Objective> => CHECKS[kind]

export function emptyObjectives(outlook: Outlook): Problem[] {
  const { objectives } = outlook.facts.level
  return objectives.flatMap((objective, index) => {
    const reason = checksOf(objective).whyEmpty(outlook, objective)
    if (!reason) return []
    const path = ['objectives', index]
    const message = `The objective ${quoted(clipped(objectiveText(objective), 80))} holds from the start: ${reason}.`
    const fix = objectives.length > 1 ? removing('Remove the objective', path) : undefined
    return warning('objective-already-met', message, path, { name: objective.kind }, fix)
  })
}

/** `soonest` is the time of the best win. */
export function objectiveProblems(outlook: Outlook): { problems: Problem[]; soonest: number } {
  const { facts } = outlook
  const { level, graph } = facts
  const needs = level.objectives.map((it, index) =>
    checksOf(it).needs(outlook, it, ['objectives', index]),
  )
  const demands = needs.flatMap((it) => it.demands)
  const unmet = demands.filter(({ fact }) => !facts.isPossible(fact))
  const soonest = latest([
    ...demands.map(({ fact }) => graph.timeOf(fact)),
    ...needs.map(({ time = 0 }) => time),
  ])
  const found = [
    ...unmet.map((demand) => explained(outlook, demand)),
    ...(unmet.length === 0 && needs.length > 0 ? countdownErrors(outlook, soonest) : []),
    ...needs.flatMap((it) => it.warnings),
  ]
  // One door, or one enemy, may stand in the way of several objectives.
  const distinct = new Map<string, Problem>()
  for (const problem of found) {
    const key = `${problem.code} ${problem.path.join()} ${problem.subject?.creature}`
    if (!distinct.has(key)) distinct.set(key, problem)
  }
  return { problems: [...distinct.values()], soonest }
}

function explained({ facts }: Outlook, { fact, code, failure, message, path }: Demand): Problem {
  const link = facts.doorBefore(fact)
  if (link === undefined) return error(code, message, path)
  const door = linkKey(facts.level.map.links[link].between)
  const at = ['map', 'links', link]
  return error(
    'door-never-opens',
    `Nothing that the Heroes can reach opens the door ${door}, so ${failure}.`,
    at,
    removing('Start it open', [...at, 'state']),
  )
}

function toReach(
  { facts, whereabouts }: Outlook,
  objective: ObjectiveOf<'reach'>,
  path: Path,
): Needs {
  const { level, graph, board } = facts
  const { sections, heroes: who = 'all' } = objective
  const exits = sectionNumbers(board, sections)
  if (exits.length === 0) return { demands: [], warnings: [] }
  const exit = clipped(listed(unique(sections), 'or'), 60)
  const soonest = (heroes: Hero[]) =>
    heroes
      .flatMap(({ name }) => exits.map((section) => whereabouts.get(name)![section]))
      .reduce((a, b) => (graph.timeOf(b) < graph.timeOf(a) ? b : a), graph.never)
  const demand = (heroes: Hero[], failure: string): Demand => {
    const message = `${capitalised(failure)}.`
    return { fact: soonest(heroes), code: 'unreachable-exit', failure, message, path }
  }
  const noRoute = (name: string) => `no route takes ${name} to ${exit}`
  const isNamed = ({ name }: Hero) => Array.isArray(who) && who.includes(name)

  // The fallen need not arrive unless they are named, and a named Hero can be left out of the party.
  const demands = level.allies.filter(isNamed).map((ally) => demand([ally], noRoute(ally.name)))
  if (who === 'any' || who === 'all' || level.heroes.every(isNamed)) {
    const heroes = who === 'any' ? [...level.heroes, ...level.allies] : level.heroes
    demands.unshift(demand(heroes, `no Hero can reach ${exit}`))
  }
  if (who === 'any' || demands.some(({ fact }) => !facts.isPossible(fact))) {
    return { demands, warnings: [] }
  }
  const arriving = level.allies.filter((ally) => facts.isPossible(facts.onMap(ally)))
  const expected = who === 'all' ? [...level.heroes, ...arriving] : level.heroes.filter(isNamed)
  const warnings = expected
    .filter((hero) => !facts.isPossible(soonest([hero])))
    .map(({ name }) => {
      const outcome =
        who === 'all' ? `only if ${name} is defeated or absent` : `only without ${name}`
      const message = `${name} cannot reach ${exit}, so the level can be won ${outcome}.`
      return warning('stranded-hero', message, path, { creature: name, sections: unique(sections) })
    })
  return { demands, warnings }
}

function toDefeat({ facts }: Outlook, { enemies: named = [] }: ObjectiveOf<'defeat'>): Needs {
  const { level } = facts
  const atOnce = level.events.filter(({ when, repeat }) => !repeat && isUnconditional(when))
  const wanted = named.length > 0 ? new Set(named) : calledBy(atOnce)
  const needs: Needs = { demands: [], warnings: [] }
  level.enemies.forEach((enemy, index) => {
    const { name, section, reserve, minHeroes = 1 } = enemy
    if (!facts.enemies.has(name) || !(wanted.has(name) || (named.length === 0 && !reserve))) return
    const [fact, path] = [facts.beaten(name), ['enemies', index]]
    const failure = `nothing can hurt ${name} in ${section}`
    const reason = facts.isPossible(facts.onMap(enemy))
      ? `Nothing can ever hurt ${name} in ${section}`
      : `${name} is a reserve who is never called`
    if (minHeroes <= 1) {
      const message = `${reason}, so the level cannot be won.`
      needs.demands.push({ fact, code: 'invulnerable-enemy', failure, message, path })
    } else if (!facts.isPossible(fact)) {
      const message = `${reason}, so a party of ${minHeroes} or more cannot win.`
      needs.warnings.push(warning('large-party-cannot-win', message, path, { creature: name }))
    }
  })
  return needs
}

function toDo({ facts }: Outlook, { task: name }: ObjectiveOf<'task'>): Demand {
  const index = facts.level.tasks.findIndex((task) => task.name === name)
  const { section, when } = facts.level.tasks[index]
  const task = `the task ${quoted(name)}`
  return {
    fact: facts.done(name),
    code: 'unreachable-task',
    failure: `no Hero can do ${task}`,
    message: facts.isPossible(facts.heroIn[facts.place(section)])
      ? `No Hero can try ${task}: it is never true that ${clipped(conditionText(when), 120)}.`
      : `No Hero can reach ${section} to do ${task}.`,
    path: ['tasks', index],
  }
}
