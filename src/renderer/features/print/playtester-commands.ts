import { Send } from '@lucide/vue'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { quoted } from '@shared/base/text'
import type { AnyLevel } from '@shared/level/ruleset'
import { mustBePlayable, playtesterPage, type Playtest } from '@shared/play/page'
import { Refusal } from '@shared/play/rules'

export function playtesterCommands(): Command[] {
  const [campaign, doc, files] = [useCampaign(), useDocument(), useFiles()]
  const [notices, view] = [useNotices(), useWindow()]

  async function wholeCampaign(): Promise<Playtest<AnyLevel>> {
    await campaign.refresh()
    const levels = campaign.entries.map(({ level, title, failure }) => {
      if (level) return level
      throw new Refusal(`${quoted(title)} cannot be read. ${failure}`)
    })
    return { campaign: { title: campaign.title, briefing: campaign.content.briefing }, levels }
  }

  async function run(): Promise<void> {
    const playtest = view.mode === 'start' ? await wholeCampaign() : { levels: [doc.level] }
    const title = playtest.campaign?.title ?? files.title
    mustBePlayable(useRulesets(), playtest)
    const { default: template } = await import('virtual:playtester-page')
    const page = new TextEncoder().encode(playtesterPage(template, playtest))
    const file = await useHost().saveAs('html', title, page)
    if (!file) return
    notices.tell(`Exported ${file.name}. Send that one file: it plays in a web browser, offline.`)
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
