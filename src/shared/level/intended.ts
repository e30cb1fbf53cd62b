// A warning that the designer means: its code, and what it is about.
import * as z from 'zod'
import { fields, tidied } from '../format/fields'
import type { Path } from '../format/path'
import { single, type Reference } from '../format/references'
import { plain } from '../format/spelling'
import { linkReferences } from '../map/references'
import { sectionPair } from '../map/schema'

/** `more` is what else a ruleset's warnings can be about. */
export const markSchemaWith = <More extends z.ZodRawShape>(more: More) =>
  fields({
    code: tidied(z.string(), plain),
    section: z.string().optional(),
    sections: z.array(z.string()).optional(),
    link: sectionPair.optional(),
    creature: z.string().optional(),
    ...more,
    name: z.string().optional(),
    field: z.string().optional(),
  })

export const markSchema = markSchemaWith({})

/** A mark goes whole when any part of its subject does. `kind` is what its `creature` names. */
export function markReferences<Kind extends string>(
  intended: readonly z.infer<typeof markSchema>[] = [],
  kind: Kind,
): Reference<Kind | 'section' | 'link'>[] {
  const label = 'a warning’s mark as intended'
  return intended.flatMap(({ section, sections = [], link, creature }, index) => {
    const at = (...keys: Path) => ['intended', index, ...keys]
    const holder = { path: at(), label, emptied: { path: ['intended'], label } }
    return [
      ...single('section', section, at('section'), holder),
      ...sections.flatMap((id, place) => single('section', id, at('sections', place), holder)),
      ...linkReferences(link, at('link'), holder),
      ...single(kind, creature, at('creature'), holder),
    ]
  })
}
