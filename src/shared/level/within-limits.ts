import { LIMITS } from '../base/limits'
import { formatCount } from '../base/text'
import { ELEMENT_KINDS, ELEMENTS, entriesOf, wordIn } from '../drawing/elements'
import { EditError } from '../format/edits'
import { weigh } from '../format/weight'
import type { AnyLevel, Measure, RulesetFormat } from './ruleset'

function measuresOf(ruleset: RulesetFormat, level: AnyLevel): Measure[] {
  const { values, nesting, bytes } = weigh(level)
  return [
    ...ELEMENT_KINDS.flatMap((kind): Measure[] => {
      const [{ limit }, entries] = [ELEMENTS[kind], entriesOf(level.map, kind)]
      const what = limit?.what ?? `${wordIn(ruleset.words, kind)}s`
      return limit ? [[limit.count?.(entries) ?? entries.length, limit.most, what]] : []
    }),
    [level.map.pictures?.length ?? 0, LIMITS.pictures, 'pictures for props'],
    ...ruleset.measures(level),
    [values, LIMITS.values, 'values in all'],
    // A saved game holds its level one step further in.
    [nesting, LIMITS.nesting - 1, 'levels of nesting'],
    [bytes / 2 ** 20, LIMITS.fileBytes / 2 ** 20, 'MB'],
  ]
}

/** @throws EditError where an edit would make a level that the reader refuses. */
export function mustStayWithinLimits(
  ruleset: RulesetFormat,
  before: AnyLevel,
  after: AnyLevel,
): void {
  measuresOf(ruleset, after).forEach(([amount, limit, what], index) => {
    if (amount > limit && amount > measuresOf(ruleset, before)[index][0]) {
      throw new EditError(`A level can hold at most ${formatCount(limit)} ${what}.`)
    }
  })
}
