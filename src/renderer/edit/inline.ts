// Typing on the map itself.
import { append, EditError, setField } from '@shared/level/edits'
import { RANGES } from '@shared/level/limits'
import { onMap } from '@shared/map/edits'
import type { Point } from '@shared/map/geometry'
import { linkIndex, sectionIndex, type Item } from '@shared/map/items'
import { removeItems } from '@shared/rulesets/spaceship47/edits/remove'
import { useDocument } from '../shell/document'
import { useDrawn } from './drawn'

export interface InlineField {
  point: Point
  label: string
  value: string
  /** @throws EditError */
  take(text: string): void
}

export function newLabelField(point: Point): InlineField {
  const take = (text: string) =>
    text.trim() &&
    useDocument().edit('Add label', (level) =>
      append(level, ['map', 'labels'], { text, ...onMap(point) }),
    )
  return { point, label: 'Label', value: '', take }
}

function difficultyOf(text: string): number | undefined {
  const { min, max } = RANGES.dice
  const digits = text.replace(/[()\s]/g, '')
  if (!/^\d*$/.test(digits) || Number(digits) > max)
    throw new EditError(`Use a whole number from ${min} to ${max}.`)
  return Number(digits) || undefined
}

/** What a double-click lets one type: a section's name, a link's difficulty or a label's text. */
export function fieldOf(item: Item): InlineField | undefined {
  const [doc, drawn] = [useDocument(), useDrawn()]
  const { map } = doc.level
  const set = (label: string, path: (string | number)[], value: unknown) =>
    doc.edit(label, (level) => setField(level, ['map', ...path], value))

  if (item.kind === 'section') {
    const { section, bounds } = drawn.map.cardOf.get(item.id)!
    const take = (text: string) =>
      set(
        'Name section',
        ['sections', sectionIndex(map, item.id), 'name'],
        text.trim() || undefined,
      )
    return {
      point: { x: section.x, y: bounds.y },
      label: `Name of ${item.id}`,
      value: section.name ?? '',
      take,
    }
  }
  if (item.kind === 'link') {
    const { link, middle } = drawn.linkOf(item.id)!
    const take = (text: string) =>
      set('Change difficulty', ['links', linkIndex(map, item.id), 'physique'], difficultyOf(text))
    return { point: middle, label: 'Difficulty', value: String(link.physique ?? ''), take }
  }
  if (item.kind !== 'label') return undefined
  const label = map.labels![item.id]
  const take = (text: string) =>
    text.trim()
      ? set('Change label', ['labels', item.id, 'text'], text)
      : doc.remove('the label', (level) => removeItems(level, [item]))
  return { point: label, label: 'Label', value: label.text, take }
}
