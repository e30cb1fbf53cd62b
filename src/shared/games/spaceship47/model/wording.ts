// A designer's own sentence for an event or a tactic remembers the rule that it was written for.
import { revisionOf } from '../../../base/text'
import type { Path } from '../../../format/path'
import type { WarningTarget } from '../../../format/problem'
import { canonical } from '../../../format/three-way'
import { isUnconditional, type Condition } from './condition-kinds'
import type { EnemyType, Level, LevelEvent, Tactic, Wording } from './schema'
import { asPlayed, silentEffects, wordingOf } from './words'

// Files hold these fingerprints, so a rule must keep its own from one release to the next.
const fingerprint = (when: Condition | undefined, rest: object) =>
  revisionOf(canonical({ when: isUnconditional(when) ? undefined : when, ...rest }))

/** Its name, its secrecy and what it says are no part of it. */
export const eventRule = (event: LevelEvent): string =>
  fingerprint(event.when, {
    then: silentEffects(event),
    repeat: !!event.repeat,
    delay: event.delay,
    every: event.every === 1 ? undefined : event.every,
  })

export function tacticRule(tactic: Tactic, type: EnemyType): string {
  const { when, move = 'hold', target = 'nearest', attack, chance, then } = asPlayed(tactic, type)
  return fingerprint(when, { move, target, attack, chance, then: then?.length ? then : undefined })
}

/** As a warning's mark holds it, so that rewording leaves the mark alone. */
export const withoutWording = <Entry extends object>(entry: Entry): Entry =>
  'wording' in entry ? { ...entry, wording: undefined } : entry

export interface Reworded {
  /** Of the event or the tactic. */
  path: Path
  wording: Wording
  /** The fingerprint of its rule as it is now. */
  rule: string
  subject: WarningTarget
}

export function rewordedIn({ enemyTypes, events }: Level): Reworded[] {
  const tactics = enemyTypes.flatMap((type, at) =>
    (type.tactics ?? []).flatMap((tactic, index) => {
      if (!wordingOf(tactic)) return []
      const [path, subject] = [
        ['enemyTypes', at, 'tactics', index],
        { enemyType: type.name, tactic },
      ]
      return { path, wording: tactic.wording!, rule: tacticRule(tactic, type), subject }
    }),
  )
  const others = events.flatMap((event, index) => {
    if (!wordingOf(event)) return []
    return {
      path: ['events', index],
      wording: event.wording!,
      rule: eventRule(event),
      subject: { event },
    }
  })
  return [...tactics, ...others]
}
