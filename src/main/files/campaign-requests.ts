import { readCampaign } from '@shared/campaign/campaign-file'
import type { CampaignRequests } from '@shared/host/host'
import { readLevel } from '@shared/level/level-file'
import { FORMATS } from '@shared/registry/formats'
import { createHash } from 'node:crypto'
import { copyBeside, locateLevel, pathInCampaign } from './campaign-folder'
import type { ChosenFiles } from './chosen-files'
import { readBytes } from './disk'

/** Choosing a campaign lets the window reach the levels in its folder, and no other file there. */
export function campaignRequests(files: ChosenFiles): CampaignRequests {
  const known = new Set<string>()

  async function campaignAt(handle: string): Promise<string> {
    const path = files.pathOf(handle)
    if (!known.has(handle)) readCampaign(await readBytes(path), path)
    known.add(handle)
    return path
  }

  return {
    async readListed(campaign, path) {
      const file = await locateLevel(await campaignAt(campaign), path)
      const bytes = await readBytes(file)
      readLevel(FORMATS, bytes, file)
      return { ...files.grant(file), bytes }
    },
    pathIn: async (campaign, handle) =>
      pathInCampaign(await campaignAt(campaign), files.pathOf(handle)),
    async copyInto(campaign, name, bytes) {
      readLevel(FORMATS, bytes, name)
      return copyBeside(await campaignAt(campaign), name, bytes)
    },
    lastingKey: async (handle) => createHash('sha256').update(files.pathOf(handle)).digest('hex'),
  }
}
