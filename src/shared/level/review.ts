// A level's problems, less the warnings that its designer has marked as intended.
import { append, setField, unlessEmpty } from '../format/edits'
import type { Problem, WarningTarget } from '../format/problem'
import type { Reference } from '../format/references'
import { canonical } from '../format/three-way'
import { linkKey } from '../map/letters'
import type { AnyLevel } from './ruleset'

type Mark = WarningTarget & { code: string }
export type Marked = { intended?: Mark[] }

/** The same for a warning and for its mark. A tactic or an event is known by what it says. */
function markKey(mark: Mark): string {
  const { code, section, sections, link, creature, enemyType, tactic, field } = mark
  const { event, task, tracker, status, terrain, equipment, name } = mark
  return JSON.stringify({
    code,
    section,
    sections: sections?.toSorted(),
    link: link && linkKey(link),
    creature,
    enemyType,
    tactic: tactic && canonical(tactic),
    event: event && canonical(event),
    task,
    tracker,
    status,
    terrain,
    equipment,
    name,
    field,
  })
}

/** An error cannot be marked: the level comes back as it was. */
export function markIntended<Level extends Marked>(
  level: Level,
  { severity, code, subject }: Problem,
): Level {
  const mark = { code, ...subject }
  const key = markKey(mark)
  if (severity === 'error' || level.intended?.some((it) => markKey(it) === key)) return level
  // A copy, since the subject may share objects with the level.
  return append(level, ['intended'], JSON.parse(JSON.stringify(mark)))
}

export function unmarkIntended<Level extends Marked>(
  level: Level,
  { code, subject }: Problem,
): Level {
  const key = markKey({ code, ...subject })
  const kept = (level.intended ?? []).filter((it) => markKey(it) !== key)
  return setField(level, ['intended'], unlessEmpty(kept))
}

export interface Review {
  /** Errors first. */
  problems: Problem[]
  /** The warnings that are marked as intended. */
  intended: Problem[]
}

export function reviewed(found: readonly Problem[], marks: readonly Mark[] = []): Review {
  const review: Review = { problems: found.filter((it) => it.severity === 'error'), intended: [] }
  const marked = new Set(marks.map(markKey))
  const counts = new Map<string, number>()
  for (const problem of found.filter((it) => it.severity === 'warning')) {
    const key = markKey({ code: problem.code, ...problem.subject })
    // One mark covers warnings with the same subject, but each has a key of its own.
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    const list = marked.has(key) ? review.intended : review.problems
    list.push({ ...problem, key: count > 1 ? `${key} ${count}` : key })
  }
  return review
}

/** How a game finds a level's problems. */
export interface Checks<Level extends AnyLevel = AnyLevel> {
  reviewLevel(level: Level): Review
  references(level: Level): Reference[]
}
