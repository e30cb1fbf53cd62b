// Each effect of a level, however deep it lies, with the fact that a game has come to it.
import type { Earliest, Fact } from '../../../../base/earliest'
import type { Path } from '../../../../format/path'
import type { Condition } from '../../model/condition-kinds'
import {
  changesOf,
  conditionWithin,
  listsWithin,
  type Change,
  type ChangeOf,
  type Effect,
} from '../../model/effect-kinds'
import type { Script } from '../../model/scripts'

export interface Step {
  script: Script
  effect: Effect
  path: Path
  fact: Fact
  /** Whether it happens whenever its script does: it is in no `if` and no `roll`. */
  isSure: boolean
  /** Not those of the effects within it. */
  changes: Change[]
  /** For an `if`: its condition, and the fact that it held. */
  test?: { when: Condition; passed: Fact }
}

/** `fact` is that the script has begun. The rules for these facts are given later. */
export function stepsOf(graph: Earliest, script: Script, fact: Fact): Step[] {
  const within = (effects: Effect[], list: Path, fact: Fact, isSure: boolean): Step[] =>
    effects.flatMap((effect, at) => {
      const [path, lists, when] = [[...list, at], listsWithin(effect), conditionWithin(effect)]
      const test = when && { when, passed: graph.fact() }
      const changes = lists.length > 0 ? [] : changesOf([effect])
      return [
        { script, effect, path, fact, isSure, changes, test },
        ...lists.flatMap(([inner, ...keys]) =>
          within(inner, [...path, ...keys], test?.passed ?? fact, false),
        ),
      ]
    })
  return within(script.effects, script.path, fact, true)
}

export type StepOf<Kind> = Step & { change: ChangeOf<Kind> }

/** The steps that make a change of that kind, each with its change. */
export const stepsMaking = <Kind extends Change['kind']>(steps: Step[], kind: Kind) =>
  steps.flatMap((step) =>
    step.changes.flatMap((change) =>
      change.kind === kind ? ({ ...step, change } as StepOf<Kind>) : [],
    ),
  )
