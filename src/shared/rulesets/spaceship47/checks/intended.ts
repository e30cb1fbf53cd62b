import { append, setField, unlessEmpty } from '../../../level/edits'
import type { Problem, Subject } from '../../../level/problem'
import { linkKey } from '../../../map/letters'
import { tacticKey } from '../references'
import type { Level } from '../schema'

/** The same for a warning and for its mark. */
export function intentionKey(mark: Subject & { code: string }): string {
  const { code, section, sections, link, creature, enemyType, tactic, field } = mark
  return JSON.stringify({
    code,
    section,
    sections: sections?.toSorted(),
    link: link && linkKey(link),
    creature,
    enemyType,
    tactic: tactic && tacticKey(tactic),
    field,
  })
}

/** An error cannot be marked: the level comes back as it was. */
export function markIntended(level: Level, { severity, code, subject }: Problem): Level {
  const mark = { code, ...subject }
  const key = intentionKey(mark)
  if (severity === 'error' || level.intended?.some((it) => intentionKey(it) === key)) return level
  // A copy, since the subject may share objects with the level.
  return append(level, ['intended'], JSON.parse(JSON.stringify(mark)))
}

export function unmarkIntended(level: Level, { code, subject }: Problem): Level {
  const key = intentionKey({ code, ...subject })
  const kept = (level.intended ?? []).filter((it) => intentionKey(it) !== key)
  return setField(level, ['intended'], unlessEmpty(kept))
}
