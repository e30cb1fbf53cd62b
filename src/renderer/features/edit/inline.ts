// Typing on the map itself.
import { useDocument } from '@renderer/state/document'
import type { Point } from '@shared/base/geometry'
import { onMap } from '@shared/map/edits'
import { linkIndex, sectionIndex, type Item } from '@shared/map/items'
import { useDrawn } from './drawn'
import { editing, type InlineField } from './editing'
import { appendEntry, changeField } from './fields/binding'
import { changeSectionName } from './rooms/room-commands'

export function newLabelField(point: Point): InlineField {
  const take = (text: string) =>
    text.trim() && appendEntry('Add label', ['map', 'labels'], { text, ...onMap(point) })
  return { point, label: 'Label', value: '', take }
}

/** What a double-click lets one type: a section's name, something of a link's, or a label's text. */
export function fieldOf(item: Item): InlineField | undefined {
  const [doc, drawn] = [useDocument(), useDrawn()]
  const { map } = doc.level

  if (item.kind === 'section') {
    const { section, bounds } = drawn.map.cardOf.get(item.id)!
    const take = (text: string) => changeSectionName(sectionIndex(map, item.id), text.trim())
    return {
      point: { x: section.x, y: bounds.y },
      label: `Name of ${item.id}`,
      value: section.name ?? '',
      take,
    }
  }
  if (item.kind === 'link') {
    const { link, middle } = drawn.linkOf(item.id)!
    const path = ['map', 'links', linkIndex(map, item.id)]
    const take = (text: string) =>
      changeField('Change label', [...path, 'label'], text.trim() || undefined)
    const own = editing().linkField?.(link, path)
    return { point: middle, label: 'Label', value: link.label ?? '', take, ...own }
  }
  if (item.kind !== 'label') return undefined
  const label = map.labels![item.id]
  const take = (text: string) =>
    text.trim()
      ? changeField('Change label', ['map', 'labels', item.id, 'text'], text)
      : doc.remove('the label', (level) => editing().edits.removeItems(level, [item]))
  return { point: label, label: 'Label', value: label.text, take }
}
