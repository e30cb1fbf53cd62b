import { FileDown } from '@lucide/vue'
import type { Command } from '../shell/command'
import { useWindow } from '../shell/window'
import { usePrint } from './print'

export function printCommands(): Command[] {
  const [print, view] = [usePrint(), useWindow()]
  return [
    {
      id: 'export-pdf',
      label: 'Export PDF…',
      keys: ['Mod+E'],
      icon: FileDown,
      enabled: () => view.mode !== 'start',
      run: print.exportPdf,
    },
  ]
}
