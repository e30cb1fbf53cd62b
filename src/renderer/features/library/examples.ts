import { levelsListed, type bundled } from '@renderer/features/campaign/bundled'
import type { Campaign } from '@shared/campaign/campaign-file'
import { matches } from '@shared/host/library'
import type { AnyLevel } from '@shared/level/ruleset'

export interface ExampleCampaign {
  /** Its file's. */
  name: string
  campaign: Campaign
  /** By the paths that it lists. */
  levels: Map<string, AnyLevel>
}

export interface Examples {
  campaigns: ExampleCampaign[]
  /** With their files' names. */
  levels: [string, AnyLevel][]
}

/** The bundled campaigns and levels of one game that match a search. Undefined if none does. */
export function examplesOf(
  all: ReturnType<typeof bundled>,
  game: string,
  search: string,
): Examples | undefined {
  const isFound = ({ title, briefing }: AnyLevel | Campaign) => matches(search, title, briefing)
  const levels = [...all.levels].filter(([, level]) => level.ruleset === game && isFound(level))
  const campaigns = [...all.campaigns]
    .map(([name, campaign]) => ({
      name,
      campaign,
      levels: levelsListed(name, campaign, all.levels),
    }))
    .filter((it) => [...it.levels.values()][0]?.ruleset === game && isFound(it.campaign))
  return campaigns.length + levels.length > 0 ? { campaigns, levels } : undefined
}
