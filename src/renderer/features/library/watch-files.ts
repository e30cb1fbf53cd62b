import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useFiles } from '@renderer/persistence/files'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { useEventListener, useIntervalFn } from '@vueuse/core'

const MILLISECONDS_BETWEEN = 1000

/** Looks at the open files now and then. Unlike a watcher, that works on network drives too. */
export function watchFiles(): void {
  if (!useHost().hasFolders) return
  const [files, campaignFiles, view] = [useFiles(), useCampaignFiles(), useWindow()]
  let isLooking = false

  async function look(): Promise<void> {
    if (isLooking || view.dialog || files.isAsking || campaignFiles.isAsking) return
    isLooking = true
    try {
      await (view.mode === 'start' ? campaignFiles : files).saver.lookForChanges()
    } finally {
      isLooking = false
    }
  }

  useIntervalFn(look, MILLISECONDS_BETWEEN)
  useEventListener('focus', look)
}
