import { BookOpen, Dices, FileDown, Printer, Send } from '@lucide/vue'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { only, type Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { encoded, quoted } from '@shared/base/text'
import type { AnyLevel } from '@shared/level/ruleset'
import { mustBePlayable, playtesterPage, type Playtest } from '@shared/play/page'
import { Refusal } from '@shared/play/rules'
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
          id: 'export-tabletop',
          label: 'Export for Tabletop Simulator…',
          icon: Dices,
          enabled: () => !print.isOfCampaign,
          run: print.exportForTabletop,
        },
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

export function playtesterCommands(): Command[] {
  const [campaign, doc, files] = [useCampaign(), useDocument(), useFiles()]
  const [notices, view] = [useNotices(), useWindow()]

  async function wholeCampaign(): Promise<Playtest<AnyLevel>> {
    await campaign.refresh()
    const levels = campaign.entries.map(({ level, title, failure }) => {
      if (level) return level
      throw new Refusal(`${quoted(title)} cannot be read. ${failure}`)
    })
    const { author, briefing } = campaign.content
    return { campaign: { title: campaign.title, author, briefing }, levels }
  }

  async function run(): Promise<void> {
    const playtest = view.mode === 'start' ? await wholeCampaign() : { levels: [doc.level] }
    const title = playtest.campaign?.title ?? files.title
    mustBePlayable(useRulesets(), playtest)
    const { default: template } = await import('virtual:playtester-page')
    const page = encoded(playtesterPage(template, playtest))
    const file = await useHost().saveAs('html', title, page)
    if (!file) return
    notices.tell(
      `Exported ${file.name}. Send that one file: it plays in a web browser, offline. Open the games that come back with People’s games, in Analyse.`,
    )
  }

  return [
    {
      id: 'export-playtest',
      label: 'Export for a Playtester…',
      icon: Send,
      enabled: () => view.mode !== 'start' || campaign.isOpen,
      run,
    },
  ]
}
