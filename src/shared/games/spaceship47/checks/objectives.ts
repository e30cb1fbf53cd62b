// An objective is an error only if no party can meet it, and there is no winning without it.
import type { Fact } from '../../../base/earliest'
import { unique } from '../../../base/lists'
import { capitalised, clipped, listed, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { error, removing, warning, type Problem } from '../../../format/problem'
import { sectionNumbers } from '../../../map/board'
import { linkKey } from '../../../map/letters'
import { conditionText } from '../model/condition-kinds'
import {
  neededOf,
  objectiveText,
  type Objective,
  type ObjectiveKind,
  type ObjectiveOf,
} from '../model/objective-kinds'
import type { Hero } from '../model/schema'
import { countdownErrors } from './countdown'
import { firesAtStart } from './effects'
import { surelyHoldsFrom } from './outlook/conditions'
import { FORCING, latest } from './outlook/facts'
import type { Outlook } from './outlook/outlook'
import { stepsMaking } from './outlook/steps'
import { whyTooLate } from './why-never'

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
}

interface ObjectiveChecks<Of> {
  needs(outlook: Outlook, objective: Of, index: number): Needs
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
    needs: (outlook, { rounds }, index) => toAwait(outlook, index, `round ${rounds} never ends`),
    whyEmpty: (_, { rounds }) => rounds === 0 && 'that takes no time',
  },
  when: {
    needs: (outlook, { when }, index) =>
      toAwait(outlook, index, `it is never true that ${clipped(conditionText(when), 120)}`),
    whyEmpty: ({ facts }, { when }) =>
      surelyHoldsFrom(facts, when) <= 1 && 'its condition is always true',
  },
}

const checksOf = ({ kind }: Objective): ObjectiveChecks<Objective> => CHECKS[kind]

const nameOf = (objective: Objective) => quoted(clipped(objectiveText(objective), 80))

export function emptyObjectives(outlook: Outlook): Problem[] {
  const { objectives } = outlook.facts.level
  return objectives.flatMap((objective, index) => {
    const reason = checksOf(objective).whyEmpty(outlook, objective)
    if (!reason) return []
    const path = ['objectives', index]
    const message = `The objective ${nameOf(objective)} holds from the start: ${reason}.`
    const fix =
      objective.bonus || neededOf(objectives).length > 1
        ? removing('Remove the objective', path)
        : undefined
    return warning('objective-already-met', message, path, { name: objective.kind }, fix)
  })
}

/** `soonest` is the time of the best win. */
export function objectiveProblems(outlook: Outlook): { problems: Problem[]; soonest: number } {
  const { facts, happens } = outlook
  const { level, graph } = facts
  const needs = level.objectives.map((it, index) => checksOf(it).needs(outlook, it, index))
  const needed = needs.filter((_, index) => !level.objectives[index].bonus)
  const demands = needed.flatMap((it) => it.demands)
  const soonest = Math.min(
    needed.length > 0 ? latest(demands.map(({ fact }) => graph.timeOf(fact))) : Infinity,
    graph.timeOf(facts.won),
  )
  const hasOtherWin = happens(facts.won)
  const unmet = hasOtherWin ? [] : demands.filter(({ fact }) => !facts.isPossible(fact))
  const found = [
    ...unmet.map((demand) => explained(outlook, demand)),
    ...(needed.length === 0 ? winsOutOfReach(outlook) : []),
    ...(soonest < FORCING ? countdownErrors(outlook, soonest) : []),
    ...(hasOtherWin ? [] : needed.flatMap((it) => it.warnings)),
    ...needs.flatMap(({ demands }, index) =>
      hasOtherWin || level.objectives[index].bonus ? neverMet(outlook, demands, index) : [],
    ),
  ]
  // One door, or one enemy, may stand in the way of several objectives.
  const distinct = new Map<string, Problem>()
  for (const problem of found) {
    const key = `${problem.code} ${problem.path.join()} ${problem.subject?.creature}`
    if (!distinct.has(key)) distinct.set(key, problem)
  }
  return { problems: [...distinct.values()], soonest }
}

/** For a level that only an effect can win. */
function winsOutOfReach(outlook: Outlook): Problem[] {
  const { facts } = outlook
  const first = stepsMaking(facts.steps, 'win').at(0)
  if (!first || facts.isPossible(facts.won)) return []
  const failure = 'no effect that wins the game can ever happen'
  const message = `The level cannot be won: it has no objective that wins it, and ${failure}.`
  const code = 'unreachable-objective'
  return [explained(outlook, { fact: facts.won, code, failure, message, path: first.path })]
}

/** For an objective that the Heroes can win without. */
function neverMet(outlook: Outlook, demands: Demand[], index: number): Problem[] {
  const { facts, happens } = outlook
  const [objective, path] = [facts.level.objectives[index], ['objectives', index]]
  const unmet = demands.find(({ fact }) => !happens(fact))
  if (!unmet) return []
  const reason = facts.isPossible(unmet.fact) ? whyTooLate(outlook, unmet.fact) : unmet.failure
  const message = objective.bonus
    ? `The bonus ${nameOf(objective)} can never be met: ${reason}.`
    : `The objective ${nameOf(objective)} can never be met: ${reason}. Only an effect can win the game.`
  const fix = removing('Remove the objective', path)
  return [
    warning(
      'objective-never-met',
      message,
      path,
      { name: objective.kind },
      objective.bonus ? fix : undefined,
    ),
  ]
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

function toAwait({ awaited, facts }: Outlook, index: number, failure: string): Needs {
  const message = `The objective ${nameOf(facts.level.objectives[index])} can never be met: ${failure}.`
  const [fact, path] = [awaited[index], ['objectives', index]]
  return {
    demands: [{ fact, code: 'unreachable-objective', failure, message, path }],
    warnings: [],
  }
}

function toReach(
  { facts, whereabouts }: Outlook,
  objective: ObjectiveOf<'reach'>,
  index: number,
): Needs {
  const path = ['objectives', index]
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
  const calledAtOnce = stepsMaking(facts.steps, 'call').flatMap(
    ({ script: { source }, isSure, change }) =>
      isSure && source.kind === 'event' && firesAtStart(level.events[source.event])
        ? change.creature
        : [],
  )
  const wanted = new Set(named.length > 0 ? named : calledAtOnce)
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
      ? `No Hero can try ${task}: it is never true that ${clipped(conditionText(when, 'the Hero'), 120)}.`
      : `No Hero can reach ${section} to do ${task}.`,
    path: ['tasks', index],
  }
}
