// Commands for the level as a whole.
import { Image, ListOrdered } from '@lucide/vue'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import type { RulesetFormat } from '@shared/level/ruleset'
import { chooseBackground } from '../background'
import { editing } from '../editing'
import { usePanel } from '../panel'
import { useSelection } from '../selection'

export function levelCommands({ section }: RulesetFormat['words']): Command[] {
  const [doc, notices, panel, selection] = [useDocument(), useNotices(), usePanel(), useSelection()]
  const hasSections = () => doc.level.map.sections.length > 1

  function reletter(): void {
    const before = doc.level
    selection.clear()
    doc.edit('Reletter', editing().edits.reletterInReadingOrder)
    if (doc.level === before) notices.tell(`The ${section}s are in reading order already.`)
  }

  return [
    {
      id: 'reletter',
      label: 'Reletter in Reading Order',
      icon: ListOrdered,
      enabled: hasSections,
      run: reletter,
    },
    { id: 'background', label: 'Background Picture…', icon: Image, run: chooseBackground },
    {
      id: 'problems',
      label: 'Problems',
      keys: ['F8'],
      checked: () => panel.showsProblems,
      run: () => (panel.showsProblems = !panel.showsProblems),
    },
  ]
}
