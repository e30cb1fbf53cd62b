import { groupBy } from '../../../base/lists'
import { listedBriefly } from '../../../base/text'
import { unlessEmpty } from '../../../format/edits'
import {
  removing,
  setting,
  warning,
  type Change,
  type Fix,
  type Problem,
} from '../../../format/problem'
import { compareLetters, linkKey } from '../../../map/letters'
import { linksSetBy } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import { effectsOf } from '../model/scripts'

/** Past this many, each section has one warning for all its targets. No one would read more. */
const MOST_SINGLY = 2000

/** What is wrong with one target. The warning is made only if it is to be shown singly. */
export interface TargetFault {
  code: string
  from: number
  target: string
  explain(): [message: string, fix: Fix]
}

/** `summary` says, by code, what is wrong with several targets of one section. */
export function targetWarnings(
  { map: { sections } }: Level,
  faults: TargetFault[],
  summary: (code: string, id: string, targets: string) => string,
): Problem[] {
  const pathOf = (from: number) => ['map', 'sections', from, 'targets']
  const singly = faults.slice(0, MOST_SINGLY).map(({ code, from, target, explain }) => {
    const [message, fix] = explain()
    const subject = { section: sections[from].id, sections: [target] }
    return warning(code, message, pathOf(from), subject, fix)
  })
  const groups = groupBy(faults.slice(MOST_SINGLY), ({ code, from }) => `${code} ${from}`)
  const grouped = [...groups.values()].map((group) => {
    const [{ code, from }] = group
    const message = summary(code, sections[from].id, listedBriefly(group.map((it) => it.target)))
    return warning(code, message, pathOf(from), { section: sections[from].id })
  })
  return [...singly, ...grouped]
}

export function withoutTarget(level: Level, section: number, id: string): Change {
  const { targets = [] } = level.map.sections[section]
  const value = unlessEmpty(targets.filter((target) => target !== id))
  return { path: ['map', 'sections', section, 'targets'], ...(value && { value }) }
}

/** Extra targets that add nothing, or that cannot shoot back. */
export function sightWarnings(level: Level): Problem[] {
  const { sections, links } = level.map
  const indexOf = new Map(sections.map(({ id }, index) => [id, index]))
  const sees = sections.map(({ targets }) => new Set(targets))
  const joined = new Set(
    links.filter(({ state }) => state !== 'closed').map(({ between }) => linkKey(between)),
  )
  const shutLater = linksSetBy([{ then: effectsOf(level) }], 'closed')

  const faults = sections.flatMap(({ id }, from) =>
    [...sees[from]].flatMap((target): TargetFault | [] => {
      const to = indexOf.get(target)
      if (to === undefined) return []
      const key = linkKey([id, target])
      if (target === id || (joined.has(key) && !shutLater.has(key))) {
        const message =
          target === id
            ? `${id} lists itself as a target, which every section already is.`
            : `${id} lists ${target} as a target, but a link already joins them.`
        const fix = () => ({
          label: 'Remove the target',
          changes: [withoutTarget(level, from, target)],
        })
        return { code: 'target-already-joined', from, target, explain: () => [message, fix()] }
      }
      if (joined.has(key) || sees[to].has(id)) return []
      return {
        code: 'one-way-sight',
        from,
        target,
        explain: () => [
          `${id} can target ${target}, but ${target} cannot target ${id}.`,
          setting(
            'Add the way back',
            ['map', 'sections', to, 'targets'],
            [...sees[to], id].sort(compareLetters),
          ),
        ],
      }
    }),
  )
  return targetWarnings(level, faults, (code, id, targets) =>
    code === 'one-way-sight'
      ? `${id} can target ${targets}, which cannot target ${id}.`
      : `${id} lists ${targets} as a target, which it can target anyway.`,
  )
}

/** Sight lines that a link is said to cut, where it never does. */
export function idleCuts(level: Level): Problem[] {
  const { sections, links } = level.map
  if (!links.some(({ blocksSight }) => blocksSight?.length)) return []
  const shutLater = linksSetBy([{ then: effectsOf(level) }], 'closed')
  const sees = new Map(
    sections.map(({ id, targets = [], beams = [] }) => [
      id,
      new Set([...targets, ...beams.flat()]),
    ]),
  )
  return links.flatMap(({ between, state, blocksSight = [] }, index) => {
    if (blocksSight.length === 0) return []
    const [key, path] = [linkKey(between), ['map', 'links', index, 'blocksSight']]
    if (state !== 'closed' && !shutLater.has(key)) {
      const message = `The link ${key} cuts sight while it is closed, but it never closes.`
      return warning('idle-cut', message, path, { link: between }, removing('Cut no sight', path))
    }
    return blocksSight.flatMap(([a, b], pair) => {
      // A missing section is an error.
      if (!sees.has(a) || !sees.has(b) || sees.get(a)!.has(b) || sees.get(b)!.has(a)) return []
      const message = `The link ${key} cuts sight between ${a} and ${b}, but there is no such sight line.`
      const fix = removing('Remove that pair', blocksSight.length > 1 ? [...path, pair] : path)
      return warning('idle-cut', message, [...path, pair], { link: between, sections: [a, b] }, fix)
    })
  })
}
