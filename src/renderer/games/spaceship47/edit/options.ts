import { useSelection } from '@renderer/features/edit/selection'
import { asOptions } from '@renderer/ui/options'
import { capitalised } from '@shared/base/text'
import { EditError } from '@shared/format/edits'
import { namesOf, type Kind } from '@shared/games/spaceship47/model/references'
import { ATTRIBUTES } from '@shared/games/spaceship47/model/schema'
import { useSpaceship47 } from '../document'

export const wordOptions = (words: readonly string[]) => asOptions(words, capitalised)

export const ATTRIBUTE_OPTIONS = wordOptions(ATTRIBUTES)

/** For a roll that there need not be. `none` says what happens without it. */
export const rollOptions = (none: string) =>
  asOptions(['', ...ATTRIBUTES], (word) => capitalised(word) || none)

export const LINK_STATE_OPTIONS = {
  open: 'Open',
  closed: 'Closed door: no moving or shooting',
  blocked: 'Blocked: shooting, but no moving',
}

export const nameOptions = (kind: Kind, scope?: string) =>
  asOptions(namesOf(useSpaceship47().level, kind, scope))

/** The name that a new part begins with. @throws EditError if the level has nothing of that kind. */
export function firstName(kind: Kind, what: string): string {
  const name = namesOf(useSpaceship47().level, kind).at(0)
  if (name === undefined) throw new EditError(`Add ${what} to the level first.`)
  return name
}

/** The tracker that a new part begins with: an alarm is likelier to be meant than the clock. */
export const likelyTracker = (): string =>
  useSpaceship47().level.trackers.find(({ perRound }) => !perRound)?.name ??
  firstName('tracker', 'a tracker')

/** The section that a new part begins in. */
export const likelySection = (): string =>
  useSelection().section ?? firstName('section', 'a section')
