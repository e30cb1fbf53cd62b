import { unlessEmpty } from '../../../level/edits'
import { setting, warning, type Change, type Fix, type Problem } from '../../../level/problem'
import { compareLetters, linkKey } from '../../../map/letters'
import type { Level } from '../schema'

/** A fix holds a whole target list, so a fix for every target would take quadratic time. */
export const MOST_FIXES = 500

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
  const shutLater = new Set(
    level.events.flatMap(({ then }) =>
      then.flatMap((it) => ('link' in it && it.state === 'closed' ? linkKey(it.link) : [])),
    ),
  )

  let found = 0

  return sections.flatMap(({ id }, from) => {
    const path = ['map', 'sections', from, 'targets']
    return [...sees[from]].flatMap((target) => {
      const to = indexOf.get(target)
      if (to === undefined) return []
      const key = linkKey([id, target])
      const warn = (code: string, message: string, fix: () => Fix) => {
        const subject = { section: id, sections: [target] }
        return warning(code, message, path, subject, found++ < MOST_FIXES ? fix() : undefined)
      }
      if (target === id || (joined.has(key) && !shutLater.has(key))) {
        const message =
          target === id
            ? `${id} lists itself as a target, which every section already is.`
            : `${id} lists ${target} as a target, but a link already joins them.`
        return warn('target-already-joined', message, () => ({
          label: 'Remove the target',
          changes: [withoutTarget(level, from, target)],
        }))
      }
      if (joined.has(key) || sees[to].has(id)) return []
      const message = `${id} can target ${target}, but ${target} cannot target ${id}.`
      return warn('one-way-sight', message, () => {
        const back = [...sees[to], id].sort(compareLetters)
        return setting('Add the way back', ['map', 'sections', to, 'targets'], back)
      })
    })
  })
}
