// What sets off what in a level, as lines between the things on its map. The level may be broken.
import { groupBy } from '../../../base/lists'
import { memoize } from '../../../base/memoize'
import { clipped } from '../../../base/text'
import { valueAt, type Path } from '../../../format/path'
import { isSameItem, type Item } from '../../../map/items'
import { linkKey } from '../../../map/letters'
import { clausesOf, isUnconditional, type Clauses, type Condition } from '../model/condition-kinds'
import { changesOf, type Change, type ChangeOf } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import { everyScript, type Script } from '../model/scripts'
import type { Where, Whom } from '../model/whom'

/** A line ends at a thing on the map, or at something with no place, such as the round. */
interface Node {
  key: string
  item?: Item
  /** A line passes through it, as it does through an event or a tracker. */
  isOnTheWay?: true
}

/** With what a line says of it. */
type Mention = [node: Node, label?: string]

interface Step {
  from: Node
  to: Node
  /** What `to` waits for, or what `from` does. */
  cause?: string
  effect?: string
  /** Of the entry whose rule it is. */
  path: Path
}

export interface CauseLine {
  /** Either end is absent where it has no place on the map. */
  from?: Item
  to?: Item
  label: string
  /** Whether it leads towards what is selected, and not away from it. */
  isCause: boolean
}

export const MOST_LINES = 60

const [ELSEWHERE, ENDING]: Node[] = [{ key: 'elsewhere' }, { key: 'ending' }]
/** One thing is several nodes, so that to call an enemy is not taken to defeat it. */
const at = (what: string, kind: 'section' | 'link' | 'creature', id: string): Node => ({
  key: `${what} ${kind} ${id}`,
  item: { kind, id },
})
const via = (...words: unknown[]): Node => ({ key: words.join(' '), isOnTheWay: true })
const state = (list: string, name: string, rises: boolean) => via(list, rises, name)

function taskNode({ tasks }: Level, name: string): Node[] {
  const task = tasks.find((it) => it.name === name)
  return task ? [at(`task ${name}`, 'section', task.section)] : []
}

/** What must happen for a clause to come to hold, or where `holds` is false, to cease to. */
const CAUSES: {
  [Kind in keyof Clauses]: (value: Clauses[Kind], holds: boolean, level: Level) => Mention[]
} = {
  round: (round, holds) => (holds ? [[ELSEWHERE, `round ${round}`]] : []),
  heroIn: (ids, holds) =>
    holds ? ids.map((id) => [at('entered', 'section', id), 'Hero enters']) : [],
  enemyIn: (ids, holds) =>
    holds ? ids.map((id) => [at('entered', 'section', id), 'enemy enters']) : [],
  done: (name, holds, level) => (holds ? taskNode(level, name).map((it) => [it]) : []),
  defeated: (name, holds) => (holds ? [[at('hurt', 'creature', name), 'defeated']] : []),
  wounded: ({ name, healthAtMost }, holds) =>
    holds ? [[at('hurt', 'creature', name), `health ${healthAtMost}`]] : [],
  enemiesAtMost: (most, holds) => (holds ? [[ELSEWHERE, `enemies down to ${most}`]] : []),
  tracker: ({ name, atLeast }, holds) => [
    [state('trackers', name, holds), `${name} ${holds ? '' : 'below '}${atLeast}`],
  ],
  status: ({ name }, holds) => [[state('statuses', name, holds), holds ? name : `no ${name}`]],
  terrain: ({ name }, holds) => [[state('terrain', name, holds), holds ? name : `no ${name}`]],
  // These are about the enemy whose tactic it is, where its lines begin anyway.
  healthAtMost: () => [],
  heroWithin: () => [],
  seesHero: () => [],
  any: (parts, holds, level) => parts.flatMap((it) => causesOf(level, it, holds)),
  all: (parts, holds, level) => parts.flatMap((it) => causesOf(level, it, holds)),
  not: (part, holds, level) => causesOf(level, part, !holds),
}

const causesOf = (level: Level, when: Condition | undefined, holds = true): Mention[] =>
  clausesOf(when, CAUSES).flatMap(({ row, value }) => row(value, holds, level))

const inSections = (sections: Where | undefined, label: string): Mention[] =>
  Array.isArray(sections) ? sections.map((id) => [at('changed', 'section', id), label]) : []

const onWhom = ({ on, sections }: Whom, label: string, what = 'changed'): Mention[] =>
  Array.isArray(on)
    ? on.map((name) => [at(what, 'creature', name), label])
    : inSections(sections, label)

const EFFECTS: { [Kind in Change['kind']]: (change: ChangeOf<Kind>, level: Level) => Mention[] } = {
  story: () => [],
  call: ({ creature }) => [[at('changed', 'creature', creature), 'calls']],
  wave: ({ type, section }, { enemies }) => {
    const spares = enemies.filter((it) => it.reserve && it.type === type)
    const here = spares.filter((it) => it.section === section)
    const figures = spares.map(({ name }): Mention => [at('changed', 'creature', name), 'wave'])
    return here.length > 0
      ? figures.filter((_, index) => here.includes(spares[index]))
      : [...inSections([section], 'wave'), ...figures]
  },
  defeat: ({ creature }) => [[at('hurt', 'creature', creature), 'removes']],
  link: ({ between, state }) => [
    [
      at('changed', 'link', linkKey(between)),
      { open: 'opens', closed: 'closes', blocked: 'blocks' }[state],
    ],
  ],
  damage: ({ whom, amount }) => onWhom(whom, `${amount} damage`, 'hurt'),
  healing: ({ whom, amount }) => onWhom(whom, `heals ${amount}`),
  status: ({ whom, status }) => [[state('statuses', status, true)], ...onWhom(whom, status)],
  cure: ({ whom, statuses }) =>
    statuses.flatMap((it): Mention[] => [
      [state('statuses', it, false)],
      ...onWhom(whom, `ends ${it}`),
    ]),
  move: ({ whom, section }) => onWhom(whom, `moves to ${section}`),
  gift: ({ whom, equipment }) => onWhom(whom, `gives ${equipment}`),
  type: ({ whom }) => onWhom(whom, 'changes type'),
  extra: () => [],
  terrain: ({ terrain, sections, isPlaced }) => [
    [state('terrain', terrain, isPlaced)],
    ...inSections(sections, isPlaced ? terrain : `clears ${terrain}`),
  ],
  tracker: ({ tracker, add }) => [[state('trackers', tracker, add > 0)]],
  win: () => [[ENDING, 'wins']],
  loss: () => [[ENDING, 'loses']],
}

/** Where a list of effects is set off, and what that waits for. */
function originOf(level: Level, { source }: Script): { nodes: Node[]; causes: Mention[] } {
  const unplaced = (name: string) => ({
    nodes: [via(source.kind, name)],
    causes: [[ELSEWHERE, name] as Mention],
  })
  switch (source.kind) {
    case 'event': {
      const { when, repeat, every = 1, delay } = level.events[source.event]
      const causes = causesOf(level, when)
      const rounds = every > 1 ? `every ${every} rounds` : 'each round'
      const clock = repeat ? rounds : delay ? `round ${delay}` : 'at the start'
      const always: Mention[] = isUnconditional(when) ? [[ELSEWHERE, clock]] : []
      return { nodes: [via('event', source.event)], causes: [...causes, ...always] }
    }
    case 'task': {
      const { name, section, when } = level.tasks[source.task]
      return source.key === 'then'
        ? { nodes: taskNode(level, name), causes: causesOf(level, when) }
        : { nodes: [at(`failed ${name}`, 'section', section)], causes: [] }
    }
    case 'weapon':
      return unplaced(level.weapons[source.weapon].name)
    case 'power':
      return unplaced(level.powers![source.power].name)
    case 'attack':
    case 'tactic': {
      const { name: type } = level.enemyTypes[source.type]
      const enemies = level.enemies.filter((it) => it.type === type)
      return { nodes: enemies.map(({ name }) => at('acts', 'creature', name)), causes: [] }
    }
  }
}

function stepsIn(level: Level, script: Script): Step[] {
  const path = script.path.slice(0, 2)
  const isFailure = script.source.kind === 'task' && script.source.key === 'onFailure'
  const rises = level.trackers.flatMap(({ name, perFailedTask: add }): Change[] =>
    isFailure && add ? [{ kind: 'tracker', tracker: name, add }] : [],
  )
  const changes = [...changesOf(script.effects), ...rises]
  if (changes.length === 0 && script.source.kind !== 'task') return []
  const { nodes, causes } = originOf(level, script)
  const waits = (mentions: Mention[], to: Node, effect?: string) =>
    mentions.map(([from, cause]): Step => ({ from, to, cause, effect, path }))
  const outcomes = changes.flatMap((change) =>
    EFFECTS[change.kind](change as never, level).map(([to, effect]) => ({ to, effect, change })),
  )
  return [
    ...nodes.flatMap((node) => waits(causes, node, node.item && 'allows')),
    ...outcomes.flatMap(({ to, effect, change }) => [
      ...nodes.map((from) => ({ from, to, cause: isFailure ? 'fails' : undefined, effect, path })),
      ...waits(causesOf(level, { all: change.conditions }), to, effect),
    ]),
  ]
}

const graphOf = memoize((level: Level) => {
  const ticks = level.trackers.flatMap(({ name, perRound }, index): Step[] =>
    perRound
      ? [{ from: ELSEWHERE, to: state('trackers', name, true), path: ['trackers', index] }]
      : [],
  )
  const steps = [...everyScript(level).flatMap((it) => stepsIn(level, it)), ...ticks]
  return {
    steps,
    leaving: groupBy(steps, ({ from }) => from.key),
    arriving: groupBy(steps, ({ to }) => to.key),
  }
})

/** Those steps, and all that they lead on to, or with `way` as "from", all that lead to them. */
function chainOf(level: Level, first: Step[], way: 'from' | 'to'): Set<Step> {
  const next = graphOf(level)[way === 'to' ? 'leaving' : 'arriving']
  const [found, passed] = [new Set(first), new Set<string>()]
  for (const { [way]: node } of found) {
    if (passed.has(node.key)) continue
    passed.add(node.key)
    for (const step of next.get(node.key) ?? []) found.add(step)
  }
  return found
}

/** Joins the steps end to end, past all that is not on the map. */
function linesOf(level: Level, causes: Step[], effects: Step[]): CauseLine[] {
  const [before, after] = [chainOf(level, causes, 'from'), chainOf(level, effects, 'to')]
  const steps = [...new Set([...effects, ...causes, ...after, ...before])]
  const leaving = groupBy(steps, ({ from }) => from.key)
  const lines = new Map<string, CauseLine>()
  for (const [{ from: start }] of leaving.values()) {
    if (start.isOnTheWay) continue
    const passed = new Set<Step>()
    const queue: Mention[] = [[start]]
    for (const [node, earlier] of queue) {
      for (const step of leaving.get(node.key) ?? []) {
        if (passed.has(step) || lines.size >= MOST_LINES) continue
        passed.add(step)
        const cause = step.cause ?? earlier
        if (step.to.isOnTheWay) queue.push([step.to, cause])
        else if (start.item ?? step.to.item) {
          const label = [cause && clipped(cause, 24), clipped(step.effect!, 24)]
            .filter(Boolean)
            .join(': ')
          const line = { from: start.item, to: step.to.item, label }
          const isCause = causes.includes(step) || !after.has(step)
          lines.set(JSON.stringify(line), { ...line, isCause })
        }
      }
    }
  }
  return [...lines.values()]
}

/** What sets off a thing on the map, and what it sets off. */
export function linesAbout(level: Level, item: Item): CauseLine[] {
  const ending = (end: 'from' | 'to') =>
    graphOf(level).steps.filter((step) => isSameItem(step[end].item, item))
  return linesOf(level, ending('to'), ending('from'))
}

/** The same for an entry of one of the level's lists, such as a task, an event or a tracker. */
export function linesThrough(level: Level, [list, index]: Path): CauseLine[] {
  const { name = '' } = (valueAt(level, [list, index]) ?? {}) as { name?: string }
  const keys = new Set([
    ...[true, false].map((rises) => state(`${list}`, name, rises).key),
    ...(list === 'tasks' ? taskNode(level, name).map(({ key }) => key) : []),
  ])
  const { steps } = graphOf(level)
  const own = steps.filter(({ path }) => path[0] === list && path[1] === index)
  const isWait = ({ to }: Step) => keys.has(to.key) || to.key === via('event', index).key
  return linesOf(
    level,
    [...own.filter(isWait), ...steps.filter(({ to }) => keys.has(to.key))],
    [...own.filter((it) => !isWait(it)), ...steps.filter(({ from }) => keys.has(from.key))],
  )
}

/** The paths of the tasks and events that wait for a thing on the map or act on it, or lie in it. */
export function rulesAbout(level: Level, item: Item): ['tasks' | 'events', number][] {
  const touching = graphOf(level).steps.filter(({ from, to }) =>
    [from, to].some((it) => isSameItem(it.item, item)),
  )
  const paths = new Set(touching.map(({ path }) => `${path}`))
  level.tasks.forEach(({ section: id }, index) => {
    if (isSameItem({ kind: 'section', id }, item)) paths.add(`${['tasks', index]}`)
  })
  return (['tasks', 'events'] as const).flatMap((list) =>
    level[list]
      .map((_, index): [typeof list, number] => [list, index])
      .filter((path) => paths.has(`${path}`)),
  )
}
