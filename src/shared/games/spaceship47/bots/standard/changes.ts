// What a level's lists of effects would do, as far as its players can tell before a game. Costs are in rounds.
import { groupBy } from '../../../../base/lists'
import { compileCondition } from '../../engine/conditions'
import type { Game, Mission, Test } from '../../engine/game'
import type { Condition } from '../../model/condition-kinds'
import { changesOf, type Change, type ChangeOf, type Effect } from '../../model/effect-kinds'
import { isHiddenEffect, isHiddenEvent } from '../../model/hidden-trackers'
import type { Tactic, Tracker } from '../../model/schema'
import { scriptsOf, type Source } from '../../model/scripts'
import type { Whom } from '../../model/whom'

export const RUIN = 400
export const COST_OF_A_REINFORCEMENT = 1.5
export const WORTH_OF_A_BONUS = 3
/** Of a tracker's whole way to its limit. */
const COST_OF_A_LIMIT = 12
/** A loss that is still some way off must not crowd out all other work. */
const MOST_FEARED = 30

export interface Area {
  sections: string[]
  damage?: number
  healing?: number
}

interface Appraisal<Of> {
  /** Whether to stop an enemy that is on its way to set it off. */
  isThreat(change: Of): boolean
  /** Of setting it off by ending a move in the wrong place. */
  cost(change: Of, mission: Mission): number
  /** Where it is bad or good to be. `triggers` are where a Hero sets it off. */
  areas(change: Of, triggers: string[]): Area[]
}

const NEUTRAL = { isThreat: () => false, cost: () => 0, areas: () => [] }

/** What befalls all the Heroes is counted where it is set off. */
const idsOf = ({ on, sections }: Whom, triggers: string[]) =>
  on === 'heroes' ? triggers : Array.isArray(sections) ? sections : []

const APPRAISALS: { [Kind in Change['kind']]: Appraisal<ChangeOf<Kind>> } = {
  call: {
    ...NEUTRAL,
    isThreat: () => true,
    cost: ({ creature }, { creatureNumbers, heroCount }) =>
      (creatureNumbers.get(creature) ?? 0) >= heroCount ? COST_OF_A_REINFORCEMENT : 0,
  },
  wave: { ...NEUTRAL, isThreat: () => true, cost: () => COST_OF_A_REINFORCEMENT },
  defeat: {
    ...NEUTRAL,
    cost: ({ creature }, { creatureNumbers, heroCount }) =>
      (creatureNumbers.get(creature) ?? heroCount) < heroCount ? RUIN / 20 : 0,
  },
  damage: {
    ...NEUTRAL,
    areas: ({ whom, amount, chance = 1 }, triggers) => [
      {
        sections: idsOf(whom, triggers).filter(
          (id) => triggers.length === 0 || triggers.includes(id),
        ),
        damage: amount * chance,
      },
    ],
  },
  healing: {
    ...NEUTRAL,
    areas: ({ whom, amount, chance = 1 }, triggers) => [
      { sections: idsOf(whom, triggers), healing: amount * chance },
    ],
  },
  status: {
    ...NEUTRAL,
    cost({ status, whom }, { statuses, statusNumbers }) {
      const { damage, noMove, noAction } = statuses[statusNumbers.get(status)!]
      return whom.on === 'enemies' ? 0 : damage + Number(noMove) + Number(noAction)
    },
  },
  tracker: {
    ...NEUTRAL,
    isThreat: ({ add }) => add > 0,
    cost({ tracker, add }, { level, trackerNumbers }) {
      const { limit = Infinity } = level.trackers[trackerNumbers.get(tracker)!]
      return add >= limit ? RUIN : (COST_OF_A_LIMIT * Math.max(0, add)) / limit
    },
  },
  loss: { ...NEUTRAL, isThreat: () => true, cost: () => RUIN },
  story: NEUTRAL,
  link: NEUTRAL,
  cure: NEUTRAL,
  move: NEUTRAL,
  gift: NEUTRAL,
  type: NEUTRAL,
  extra: NEUTRAL,
  terrain: NEUTRAL,
  win: NEUTRAL,
}

export const appraisalOf = ({ kind }: Change): Appraisal<Change> => APPRAISALS[kind]

export const costOfAll = (changes: readonly Change[], mission: Mission): number =>
  changes.reduce((sum, it) => sum + (it.chance ?? 1) * appraisalOf(it).cost(it, mission), 0)

/** The parts of a condition that help it to hold, however deep. */
export function positiveParts(condition: Condition | undefined): Condition[] {
  if (!condition) return []
  return [condition, ...[...(condition.any ?? []), ...(condition.all ?? [])].flatMap(positiveParts)]
}

/** What a condition needs not to hold. */
export const negativeParts = (condition: Condition | undefined): Condition[] =>
  positiveParts(condition).flatMap(({ not }) => not ?? [])

/** An event's condition, with those of the `if`s that one of its changes lies in. */
export const whenOf = (when: Condition = {}, { conditions }: Change): Condition =>
  conditions ? { all: [when, ...conditions] } : when

/** A list of effects, as the changes that it makes. */
export interface Script {
  source: Source
  changes: ScriptedChange[]
  /** Whether it is sure to lose the game. */
  isFatal: boolean
}

export type ScriptedChange<Of = Change> = Of & { script: Script; holds: Test | undefined }

/** A tracker's value, or a count of sections with a terrain, at which things turn for the worse. */
export interface Threshold {
  kind: 'tracker' | 'terrain'
  name: string
  atLeast: number
  cost: number
}

export type Plot = ReturnType<typeof plotOf>

/** It leaves out secret events, hidden trackers, and the effects that would give those away. */
export function plotOf(mission: Mission) {
  const { level } = mission
  const byList = new Map<readonly Effect[] | undefined, ScriptedChange[]>()
  const isSecret = level.events.map((it) => !!it.secret || isHiddenEvent(it, level))
  const trackers = level.trackers.map((it): Tracker => (it.hidden ? { name: it.name } : it))
  const known = scriptsOf(level).filter(
    ({ source }) => source.kind !== 'event' || !isSecret[source.event],
  )
  const scripts = known.map(({ source, effects }) => {
    const changes = changesOf(effects.filter((it) => !isHiddenEffect(it, level)))
    const isFatal = changes.some((it) => it.kind === 'loss' && !it.conditions && !it.chance)
    const script: Script = { source, changes: [], isFatal }
    script.changes = changes.map((it) => ({
      ...it,
      script,
      holds: it.conditions && compileCondition({ all: it.conditions }, mission),
    }))
    byList.set(effects, script.changes)
    return script
  })
  const byKind = groupBy(
    scripts.flatMap(({ changes }) => changes),
    ({ kind }) => kind,
  )
  const changesIn = (effects: readonly Effect[] | undefined) => byList.get(effects) ?? []
  const all = <Kind extends Change['kind']>(kind: Kind) =>
    (byKind.get(kind) ?? []) as ScriptedChange<ChangeOf<Kind>>[]
  const reserves = mission.creatures.flatMap(({ name, type }, creature) =>
    all('call').some((it) => it.creature === name) ||
    all('wave').some((it) => mission.typeNumbers.get(it.type) === type)
      ? creature
      : [],
  )

  return {
    /** By event. */
    isSecret,
    /** Of a hidden one, only its name. */
    trackers,
    /** Whether a reserve that the players know of has yet to be called. */
    isMoreToCome: ({ standing }: Game) => reserves.some((it) => standing[it] === 'in-reserve'),
    scripts,
    /** Of one of the level's own lists. */
    changesIn,
    /** Every change of that kind, wherever it is. */
    all,
    /** The events that lose the game, each with all that must hold for that. */
    losing: level.events.flatMap(({ when, then, repeat, delay = 0 }, event) => {
      const loss = changesIn(then).find(({ kind, chance }) => kind === 'loss' && !chance)
      return loss ? { event, when: whenOf(when, loss), repeat, delay } : []
    }),
    thresholds: mission.usesFormat2 ? thresholdsOf(mission, trackers, changesIn) : [],
  }
}

function thresholdsOf(
  mission: Mission,
  trackers: Tracker[],
  changesIn: (effects: Effect[]) => Change[],
): Threshold[] {
  const { enemies, level } = mission
  const within = (when: Condition | undefined, cost: number): Threshold[] =>
    positiveParts(when).flatMap(({ tracker, terrain }) => [
      ...(tracker ? [{ kind: 'tracker' as const, ...tracker, cost }] : []),
      ...(terrain && !terrain.sections?.length
        ? [{ kind: 'terrain' as const, atLeast: 1, ...terrain, cost }]
        : []),
    ])
  const isAttack = ({ target }: Tactic) => target !== 'none'
  return [
    ...trackers.flatMap(({ name, limit, perRound }) =>
      limit && !perRound ? within({ tracker: { name, atLeast: limit } }, COST_OF_A_LIMIT) : [],
    ),
    ...level.events.flatMap(({ when, then }) =>
      within(when, Math.min(MOST_FEARED, costOfAll(changesIn(then), mission))),
    ),
    // An enemy that a tracker wakes is as bad as one more.
    ...enemies.flatMap(({ type: { tactics = [] } }) =>
      tactics.filter(isAttack).flatMap(({ when }) => within(when, COST_OF_A_REINFORCEMENT)),
    ),
    ...level.objectives.flatMap((it) =>
      (it.kind === 'when' ? negativeParts(it.when) : []).flatMap((part) =>
        within(part, it.bonus ? WORTH_OF_A_BONUS : MOST_FEARED),
      ),
    ),
  ].filter(({ cost }) => cost > 0)
}
