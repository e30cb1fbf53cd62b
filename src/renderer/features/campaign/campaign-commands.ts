import { ArrowLeft, ChartLine, CopyCheck, ListOrdered, Table } from '@lucide/vue'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { defineProvided } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { newCampaign } from '@shared/campaign/campaign-file'
import { withCast } from '@shared/campaign/cast'
import type { Ruleset } from '@shared/games/contract'
import type { Rulesets } from '@shared/level/ruleset'
import type { Component } from 'vue'
import { useCampaignFiles } from './campaign-files'
import DifficultyDialog from './DifficultyDialog.vue'
import { useProgress } from './progress'

/** “Apply to other levels” and the cast table, in the games whose levels have something to share. */
export const useCampaignDialogs =
  defineProvided<Rulesets<Ruleset & { ApplyDialog?: Component; CastDialog?: Component }>>(
    'campaign-dialogs',
  )

export function campaignCommands(): Command[] {
  const [campaign, campaignFiles, progress] = [useCampaign(), useCampaignFiles(), useProgress()]
  const [files, view] = [useFiles(), useWindow()]
  const { ApplyDialog } = useCampaignDialogs()[useDocument().ruleset.id]
  const apply = (dialog: Component): Command => ({
    id: 'campaign-apply',
    label: 'Apply to the Campaign’s Other Levels…',
    icon: CopyCheck,
    enabled: () => progress.current !== undefined && !campaign.origin.bundled,
    async run() {
      await campaign.refresh()
      view.dialog = { is: dialog }
    },
  })

  async function showCast(): Promise<void> {
    if (view.mode === 'start') await campaign.refresh()
    const shown = view.mode === 'start' ? campaign.entries : [useDocument()]
    const levels = shown.flatMap(({ level }) => (level ? { level } : []))
    view.dialog = { is: withCast(useCampaignDialogs(), levels).game.CastDialog! }
  }

  return [
    {
      id: 'cast',
      label: 'Cast Table…',
      icon: Table,
      enabled: () => view.mode !== 'start' || campaign.isOpen,
      run: showCast,
    },
    {
      id: 'new-campaign',
      label: 'New Campaign',
      icon: ListOrdered,
      run: () => campaignFiles.start(newCampaign()),
    },
    {
      id: 'campaign-back',
      label: 'Back to the Campaign',
      icon: ArrowLeft,
      enabled: () => campaign.isOpen && view.mode !== 'start',
      run: files.close,
    },
    {
      id: 'campaign-difficulty',
      label: 'How Hard Is It?',
      icon: ChartLine,
      enabled: () => campaign.isOpen && view.mode === 'start' && campaign.entries.length > 0,
      run: () => (view.dialog = { is: DifficultyDialog }),
    },
    ...(ApplyDialog ? [apply(ApplyDialog)] : []),
  ]
}
