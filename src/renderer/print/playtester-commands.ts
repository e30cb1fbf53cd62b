import { Send } from '@lucide/vue'
import { mustBePlayable, playtesterPage, type Playtest } from '@shared/playtest/page'
import { Refusal } from '@shared/playtest/rules'
import { blockersOf } from '@shared/rulesets/play-rules'
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { quoted } from '@shared/text'
import { useCampaign } from '../campaign/campaign'
import { host } from '../host/host'
import type { Command } from '../shell/command'
import { useDocument } from '../shell/document'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'
import { useWindow } from '../shell/window'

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
    mustBePlayable(playtest, blockersOf)
    const { default: template } = await import('virtual:playtester-page')
    const page = new TextEncoder().encode(playtesterPage(template, playtest))
    const file = await host.saveAs('html', title, page)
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
