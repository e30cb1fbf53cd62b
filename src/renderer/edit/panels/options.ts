import { EditError } from '@shared/level/edits'
import { namesOf, type Kind } from '@shared/rulesets/spaceship47/references'
import { ATTRIBUTES } from '@shared/rulesets/spaceship47/schema'
import { capitalised } from '@shared/text'
import { useDocument } from '../../shell/document'
import { asOptions } from '../fields/binding'
import { useSelection } from '../selection'

export const wordOptions = (words: readonly string[]) => asOptions(words, capitalised)

export const ATTRIBUTE_OPTIONS = wordOptions(ATTRIBUTES)

export const LINK_STATE_OPTIONS = {
  open: 'Open',
  closed: 'Closed door: no moving or shooting',
  blocked: 'Blocked: shooting, but no moving',
}

export const nameOptions = (kind: Kind, scope?: string) =>
  asOptions(namesOf(useDocument().level, kind, scope))

/** The name that a new part begins with. @throws EditError if the level has nothing of that kind. */
export function firstName(kind: Kind, what: string): string {
  const name = namesOf(useDocument().level, kind).at(0)
  if (name === undefined) throw new EditError(`Add ${what} to the level first.`)
  return name
}

/** The section that a new part begins in. */
export const likelySection = (): string =>
  useSelection().section ?? firstName('section', 'a section')
