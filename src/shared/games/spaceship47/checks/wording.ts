import { briefly, quoted } from '../../../base/text'
import { removing, setting, warning, type Problem } from '../../../format/problem'
import type { Level } from '../model/schema'
import { rewordedIn } from '../model/wording'
import { eventName } from '../model/words'

export function staleWordings(level: Level): Problem[] {
  return rewordedIn(level).flatMap(({ path, wording, rule, subject }) => {
    if (wording.rule === rule) return []
    const index = path.at(-1) as number
    const what = subject.event
      ? `The event ${quoted(briefly(eventName(level.events[index], index)))}`
      : `Tactic ${index + 1} of ${briefly(subject.enemyType!)}`
    const cause = wording.rule
      ? 'has changed since it was reworded'
      : 'has a wording that has not been checked against its rule'
    const message = `${what} ${cause}. Is ${quoted(briefly(wording.text))} still right?`
    const keep = setting('Keep my wording', [...path, 'wording', 'rule'], rule)
    return {
      ...warning('stale-wording', message, path, subject, keep),
      otherFix: removing('Use the standard wording', [...path, 'wording']),
    }
  })
}
