import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import { capitalised } from '@shared/base/text'
import { lookOf, withLook } from '@shared/drawing/look'
import { LOOKS, type Look } from '@shared/map/schema'

export const lookName = (look: Look): string =>
  capitalised(look === 'deck' ? useDocument().ruleset.words.deck : look)

export function lookCommands(): Command[] {
  const [doc, view] = [useDocument(), useWindow()]
  return LOOKS.map((look) => ({
    id: `look-${look}`,
    label: `${lookName(look).split(' ').map(capitalised).join(' ')} Look`,
    enabled: () => view.mode === 'edit' || view.mode === 'print',
    checked: () => lookOf(doc.level.map) === look,
    run: () => doc.edit('Change the look', (level) => withLook(level, look)),
  }))
}
