import { ArrowLeft, CopyCheck, ListOrdered } from '@lucide/vue'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import type { Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import { newCampaign } from '@shared/campaign/campaign-file'
import { RULESET_IDS } from '@shared/level/ruleset'
import { APPLY_DIALOGS } from './apply-dialogs'
import { useCampaignFiles } from './campaign-files'
import { useProgress } from './progress'

export function campaignCommands(): Command[] {
  const [campaign, campaignFiles, progress] = [useCampaign(), useCampaignFiles(), useProgress()]
  const [files, view] = [useFiles(), useWindow()]
  return [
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
    ...RULESET_IDS.flatMap((ruleset): Command | Command[] => {
      const dialog = APPLY_DIALOGS[ruleset]
      if (!dialog) return []
      return {
        id: 'campaign-apply',
        ruleset,
        label: 'Apply to the Campaign’s Other Levels…',
        icon: CopyCheck,
        enabled: () => progress.current !== undefined && !campaign.origin.bundled,
        async run() {
          await campaign.refresh()
          view.dialog = { is: dialog }
        },
      }
    }),
  ]
}
