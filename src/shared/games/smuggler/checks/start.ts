// Goals that a new captain has met before the first day.
import { listed } from '../../../base/text'
import { setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { removing, warning, type Fix, type Problem } from '../../../format/problem'
import type { Level } from '../model/schema'
import { creditsText, goalParts, type GoalPart } from '../model/words'

const listsDamage = ({ start }: Level) => !!(start.damaged?.length || start.reallyDamaged?.length)

function holdsAtStart(level: Level, { key }: GoalPart): boolean {
  const { goal, start, sheet, number } = level
  switch (key) {
    case 'repaired':
      return number > 1 || !listsDamage(level)
    case 'credits':
      return sheet.credits + (start.credits ?? 0) >= goal.credits!
    case 'wanted':
      return true
    case 'endAt':
      return !start.systems?.length || start.systems.includes(goal.endAt!)
    case 'deliveries':
    case 'smuggled':
    case 'run':
    case 'troopers':
    case 'fighters':
      return false
  }
}

const asksForSomething = (level: Level) => goalParts(level).some((it) => !holdsAtStart(level, it))

/** There is no such fix where the rest of the goal would hold from the start. */
export function takingOut(level: Level, path: Path): Fix | undefined {
  if (!asksForSomething(setField(level, path, undefined))) return undefined
  return removing('Take it out of the goal', path)
}

/** Coming back to the start, or staying out of trouble, is a real part of a larger goal. */
export function startWarnings(level: Level): Problem[] {
  const { number, sheet, start, goal } = level
  const parts = goalParts(level)
  const reasons: Partial<Record<GoalPart['key'], string>> = {
    repaired:
      number > 1 ? 'starting damage counts only in scenario 1' : 'the ship starts with no damage',
    credits: `a new captain starts with ${creditsText(sheet.credits + (start.credits ?? 0))}`,
  }
  const met = parts.filter((part) => holdsAtStart(level, part))
  const because = (some: GoalPart[]) => {
    const given = listed(some.flatMap(({ key }) => reasons[key] ?? []))
    return given && `, since ${given}`
  }

  const problems: Problem[] = []
  if (parts.length > 0 && met.length === parts.length) {
    const message = `A new captain can win on day 1 by doing nothing: the whole goal holds at the start${because(met)}.`
    problems.push(warning('won-at-start', message, ['goal'], {}))
  } else {
    for (const part of met.filter(({ key }) => reasons[key])) {
      const [path, subject] = [['goal', part.key], { name: part.key }]
      const message = `The goal to ${part.text} holds from the start${because([part])}.`
      problems.push(
        warning('objective-already-met', message, path, subject, takingOut(level, path)),
      )
    }
  }
  if (number > 1 && listsDamage(level) && !goal.repaired) {
    const message = `Starting damage counts only in scenario 1, and this is scenario ${number}.`
    const changes = ['damaged', 'reallyDamaged'].map((key) => ({ path: ['start', key] }))
    const fix = { label: 'Remove the damage', changes }
    problems.push(warning('damage-ignored', message, ['start'], {}, fix))
  }
  return problems
}
