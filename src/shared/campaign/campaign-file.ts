import * as z from 'zod'
import { LIMITS } from '../base/limits'
import { fields, listOfAtMost, must } from '../format/fields'
import { kindOf, mustBe } from '../format/file-kind'
import { readJson, type Json } from '../format/json'
import { fileText, stableJson } from '../format/stable-json'
import { format, FORMAT, validate } from '../format/validate'
import { author } from '../level/heading'
import { levelFrom, type ReadLevel } from '../level/level-file'
import type { Rulesets } from '../level/ruleset'

/** Whether a path stays within its folder, and means the same on every system. */
export function isLevelPath(path: string): boolean {
  return !/[\\:\p{Cc}]/u.test(path) && path.split('/').every((part) => !/^(\.\.)?\s*$/.test(part))
}

export const nameInPath = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

const levelPath = z
  .string()
  .refine(isLevelPath, must('must be a path within the campaign’s folder, with forward slashes'))

export const campaignSchema = fields({
  $schema: z.string().optional(),
  format,
  /** What a browser, which sees no paths, remembers its progress by. */
  id: z.string().optional(),
  title: z.string(),
  author,
  briefing: z.string().optional(),
  levels: listOfAtMost(levelPath, LIMITS.campaignLevels, 'levels'),
})

export type Campaign = z.infer<typeof campaignSchema>

interface ReadCampaign {
  campaign: Campaign
  hasComments: boolean
}

export const newCampaign = (): Campaign => ({ format: FORMAT, title: '', levels: [] })

function campaignFrom(json: Json, file: string): ReadCampaign {
  mustBe('campaign', json, file)
  const campaign = validate(campaignSchema, json, file, 'campaign')
  return { campaign, hasComments: json.hasComments }
}

/** @throws FileError naming the file, the line and the cause. */
export const readCampaign = (bytes: Uint8Array, file: string): ReadCampaign =>
  campaignFrom(readJson(bytes, file), file)

/** Goes by what the file holds, whatever its name. @throws FileError */
export function readLevelOrCampaign(
  rulesets: Rulesets,
  bytes: Uint8Array,
  file: string,
): ReadLevel | ReadCampaign {
  const json = readJson(bytes, file)
  return kindOf(json) === 'campaign' ? campaignFrom(json, file) : levelFrom(rulesets, json, file)
}

/** One level to a line, so that a change of order makes a small diff. */
export function writeCampaign(campaign: Campaign): string {
  const parsed = campaignSchema.parse({ ...campaign, format: FORMAT })
  if (parsed.levels.length === 0) return fileText(parsed, 'The campaign')
  const lines = parsed.levels.map((path) => `    ${JSON.stringify(path)}`).join(',\n')
  const text = stableJson({ ...parsed, levels: [] }).replace(
    /^ {2}"levels": \[\]/m,
    () => `  "levels": [\n${lines}\n  ]`,
  )
  return fileText(parsed, 'The campaign', text)
}
