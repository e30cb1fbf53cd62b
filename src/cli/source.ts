import { readLevelOrCampaign } from '@shared/campaign/campaign-file'
import { readLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { dirname, join } from 'node:path'
import { locateLevel } from '../main/files/campaign-folder'
import { readBytes } from '../main/files/disk'

/** A level, or a campaign with all its levels. */
export interface Source {
  isCampaign: boolean
  title: string
  briefing?: string
  levels: AnyLevel[]
  /** All that were read. */
  files: string[]
}

export async function loadSource(file: string): Promise<Source> {
  const read = readLevelOrCampaign(await readBytes(file), file)
  if ('level' in read)
    return { isCampaign: false, title: read.level.title, levels: [read.level], files: [file] }

  const { title, briefing, levels: paths } = read.campaign
  const source: Source = { isCampaign: true, title, briefing, levels: [], files: [file] }
  for (const path of paths) {
    const real = await locateLevel(file, path)
    source.levels.push(readLevel(await readBytes(real), join(dirname(file), path)).level)
    source.files.push(real)
  }
  return source
}
