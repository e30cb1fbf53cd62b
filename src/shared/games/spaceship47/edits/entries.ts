// Edits of one entry that have to change more than a field.
import { produce } from 'immer'
import { freeName } from '../../../base/text'
import { listAt, setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { LISTS } from '../model/references'
import type { Level, Power } from '../model/schema'
import { canRoll, effectsIn } from '../model/scripts'
import type { Whom } from '../model/whom'

/** Puts a copy after the entry at `path`, with a free name if it has one. */
export function duplicateEntry(level: Level, path: Path): Level {
  const [list, index] = [path.slice(0, -1), path.at(-1) as number]
  const entries = listAt<{ name?: string }>(level, list)
  // Some lists share one set of names.
  const kin = Object.values<readonly string[]>(LISTS)
    .filter((lists) => lists.includes(list.join()))
    .flatMap((lists) => lists.flatMap((key) => listAt<{ name: string }>(level, [key])))
  const taken = new Set([...entries, ...kin].flatMap(({ name }) => name ?? []))
  const copy = structuredClone(entries[index])
  if (copy.name) copy.name = freeName(copy.name, taken)
  return setField(level, list, entries.toSpliced(index + 1, 0, copy))
}

/** Aims a power another way. What it did to its target, it does to the nearest thing that it now has. */
export const withAim = (power: Power, aim: NonNullable<Power['aim']>): Power =>
  produce(power, (draft) => {
    draft.aim = aim
    if (canRoll(draft)) return
    delete draft.roll
    delete draft.critical
    if (aim === 'self') {
      delete draft.aim
      delete draft.reach
    }
    for (const { effect } of effectsIn(draft.then)) {
      const whom = effect as Whom
      if (aim === 'self') {
        if (whom.on === 'target') whom.on = 'self'
        if (whom.sections === 'target') whom.sections = 'here'
      } else if (whom.on === 'target') {
        delete whom.on
        whom.sections = 'target'
      }
    }
  })
