// Commands for the selected sections or link.
import { useCamera } from '@renderer/canvas/camera'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { centreOf, overlap } from '@shared/base/geometry'
import { capitalised } from '@shared/base/text'
import { floorOf } from '@shared/drawing/card'
import type { RulesetFormat } from '@shared/level/ruleset'
import { addLink } from '@shared/map/edits'
import { linkIndex } from '@shared/map/items'
import type { Link } from '@shared/map/schema'
import { useEditor } from '../editor'
import { changeField } from '../fields/binding'
import { useSelection } from '../selection'
import { addSectionAt } from '../tools/section'

export function selectedLink() {
  const [doc, selection] = [useDocument(), useSelection()]
  const isLink = () => selection.only?.kind === 'link'
  const linkPlace = () => linkIndex(doc.level.map, String(selection.only?.id))
  const link = (): Link | undefined => (isLink() ? doc.level.map.links[linkPlace()] : undefined)
  const changeLink = (label: string, key: keyof Link, value: unknown) =>
    changeField(label, ['map', 'links', linkPlace(), key], value)
  return { isLink, link, changeLink }
}

export function partCommands(words: RulesetFormat['words']): Command[] {
  const [camera, doc, editor, selection] = [useCamera(), useDocument(), useEditor(), useSelection()]
  const [section, joining] = [words.section, words.link].map(capitalised)
  const { isLink, link, changeLink } = selectedLink()

  /** Where the context menu was opened, or else the first clear place from the middle of the view. */
  function addSection(): void {
    const point = editor.menuPoint ?? centreOf(camera.seen)
    const isTaken = () =>
      doc.level.map.sections.some((it) =>
        overlap(floorOf(it), floorOf({ ...point, id: '', spaces: 9 })),
      )
    while (!editor.menuPoint && isTaken()) point.y += 60
    addSectionAt({ point, alt: false })
    selection.reveal()
  }

  return [
    { id: 'add-section', label: `Add a ${section}`, keys: ['A'], run: addSection },
    {
      id: 'link-selected',
      label: `Link the Selected ${section}s`,
      enabled: () => selection.sections.size > 1,
      run() {
        const ids = [...selection.sections]
        doc.edit('Add links', (level) =>
          ids.slice(1).reduce((next, id, index) => addLink(next, ids[index], id), level),
        )
      },
    },
    {
      id: 'one-way',
      label: `One-Way ${joining}`,
      enabled: isLink,
      checked: () => !!link()?.oneWay,
      run: () => changeLink('Change direction', 'oneWay', link()!.oneWay ? undefined : true),
    },
    {
      id: 'straighten',
      label: `Straighten the ${joining}`,
      enabled: () => !!link()?.via,
      run: () => changeLink('Straighten', 'via', undefined),
    },
  ]
}
