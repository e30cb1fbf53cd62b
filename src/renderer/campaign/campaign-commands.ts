import { ArrowLeft, CopyCheck, ListOrdered } from '@lucide/vue'
import { newCampaign } from '@shared/level/campaign-file'
import { RULESET_IDS } from '@shared/rulesets/ruleset'
import type { Command } from '../shell/command'
import { useFiles } from '../shell/files'
import { useWindow } from '../shell/window'
import { APPLY_DIALOGS } from './apply-dialogs'
import { useCampaign } from './campaign'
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
