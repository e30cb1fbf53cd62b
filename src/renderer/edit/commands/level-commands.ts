// Commands for the level as a whole.
import { FolderInput, Image, ListOrdered, ScanEye } from '@lucide/vue'
import { readLevel } from '@shared/level/level-file'
import { reletterInReadingOrder } from '@shared/rulesets/spaceship47/edits/reletter'
import { host } from '../../host/host'
import type { Command } from '../../shell/command'
import { useDocument } from '../../shell/document'
import { useNotices } from '../../shell/notices'
import { useWindow } from '../../shell/window'
import { chooseBackground } from '../background'
import { usePanel } from '../panel'
import BorrowDialog from '../panels/BorrowDialog.vue'
import { useSelection } from '../selection'

export function levelCommands(): Command[] {
  const [doc, notices, panel, selection, view] = [
    useDocument(),
    useNotices(),
    usePanel(),
    useSelection(),
    useWindow(),
  ]
  const hasSections = () => doc.level.map.sections.length > 1

  function reletter(): void {
    const before = doc.level
    selection.clear()
    doc.edit('Reletter', reletterInReadingOrder)
    if (doc.level === before) notices.tell('The sections are in reading order already.')
  }

  function suggestTargets(): void {
    selection.clear()
    panel.tab = 'map'
    panel.showsSight = true
  }

  async function borrow(): Promise<void> {
    const file = await host.open('level')
    if (file)
      view.dialog = { is: BorrowDialog, props: { source: readLevel(file.bytes, file.name).level } }
  }

  return [
    {
      id: 'suggest-targets',
      label: 'Suggest Targets',
      icon: ScanEye,
      enabled: hasSections,
      run: suggestTargets,
    },
    {
      id: 'reletter',
      label: 'Reletter in Reading Order',
      icon: ListOrdered,
      enabled: hasSections,
      run: reletter,
    },
    { id: 'background', label: 'Background Picture…', icon: Image, run: chooseBackground },
    { id: 'borrow', label: 'Add from Another Level…', icon: FolderInput, run: borrow },
    {
      id: 'problems',
      label: 'Problems',
      keys: ['F8'],
      checked: () => panel.showsProblems,
      run: () => (panel.showsProblems = !panel.showsProblems),
    },
  ]
}
