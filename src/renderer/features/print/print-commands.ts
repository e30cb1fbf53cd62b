import { BookOpen, FileDown, Printer } from '@lucide/vue'
import { useCampaign } from '@renderer/state/campaign'
import { only, type Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import { usePrint } from './print'

export function printCommands(): Command[] {
  const [print, view, campaign] = [usePrint(), useWindow(), useCampaign()]
  return [
    {
      id: 'campaign-book',
      label: 'Print as a Book',
      icon: BookOpen,
      enabled: () => print.isOfCampaign && campaign.isOpen && campaign.entries.length > 0,
      checked: () => print.showsCampaign,
      run: () => (print.showsCampaign = !print.showsCampaign),
    },
    ...only(
      () => (view.mode !== 'start' || print.showsCampaign) && !print.isBusy,
      [
        {
          id: 'export-pdf',
          label: 'Export PDF…',
          keys: ['Mod+E'],
          icon: FileDown,
          run: () => print.exportAs('pdf'),
        },
        { id: 'export-svg', label: 'Export SVG…', run: () => print.exportAs('svg') },
        { id: 'export-png', label: 'Export PNG…', run: () => print.exportAs('png') },
        {
          id: 'print',
          label: 'Print…',
          keys: ['Mod+P'],
          icon: Printer,
          enabled: () => print.arrangement !== 'map',
          run: print.print,
        },
      ],
    ),
  ]
}
