import { unlessEmpty } from '../../../level/edits'
import { setting, warning, type Change, type Problem } from '../../../level/problem'
import { compareLetters, linkKey } from '../../../map/letters'
import type { Level } from '../schema'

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

  return sections.flatMap(({ id }, from) =>
    [...sees[from]].flatMap((target) => {
      const to = indexOf.get(target)
      if (to === undefined) return []
      const path = ['map', 'sections', from, 'targets']
      const subject = { section: id, sections: [target] }
      const key = linkKey([id, target])
      if (target === id || (joined.has(key) && !shutLater.has(key))) {
        const message =
          target === id
            ? `${id} lists itself as a target, which every section already is.`
            : `${id} lists ${target} as a target, but a link already joins them.`
        const fix = { label: 'Remove the target', changes: [withoutTarget(level, from, target)] }
        return warning('target-already-joined', message, path, subject, fix)
      }
      if (joined.has(key) || sees[to].has(id)) return []
      const message = `${id} can target ${target}, but ${target} cannot target ${id}.`
      const back = [...sees[to], id].sort(compareLetters)
      const fix = setting('Add the way back', ['map', 'sections', to, 'targets'], back)
      return warning('one-way-sight', message, path, subject, fix)
    }),
  )
}
