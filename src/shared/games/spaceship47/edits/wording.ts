import { groupBy } from '../../../base/lists'
import { setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { references } from '../model/references'
import type { Level } from '../model/schema'
import { rewordedIn } from '../model/wording'

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []

/** Whether `text` has a word that the name has lost. A letter or a number must stand alone. */
function usesOldName(text: string, old: string, name: string): boolean {
  const lost = wordsIn(old).filter((word) => !wordsIn(name).includes(word))
  return lost.some((word) =>
    /^[A-Z\d]{1,2}$/.test(word)
      ? text.match(/[A-Za-z\d]+/g)?.includes(word)
      : text.toLowerCase().includes(word.toLowerCase()),
  )
}

const ownerOf = (path: Path) => path.slice(0, path[0] === 'events' ? 2 : 4).join()
const usesByOwner = (level: Level) => groupBy(references(level), ({ path }) => ownerOf(path))

/** After a renaming, a wording that was right is still right, unless it uses an old name. */
export function withWordingsKept(before: Level, after: Level): Level {
  const [old, now] = [rewordedIn(before), rewordedIn(after)]
  if (old.length === 0) return after
  const [oldUses, uses] = [usesByOwner(before), usesByOwner(after)]
  return now.reduce((level, { path, wording, rule }, index) => {
    if (wording.rule === rule || wording.rule !== old[index].rule) return level
    const [was, is] = [oldUses, uses].map((it) => it.get(ownerOf(path)) ?? [])
    const isStale = was.some(({ name }, at) => usesOldName(wording.text, name, is[at].name))
    return isStale ? level : setField(level, [...path, 'wording', 'rule'], rule)
  }, after)
}
