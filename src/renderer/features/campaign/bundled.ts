import { useRulesets } from '@renderer/state/provided'
import { unique } from '@shared/base/text'
import { readCampaign, type Campaign } from '@shared/campaign/campaign-file'
import { readLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'

const FOLDER = '../../../../scenarios/'
const FILES = import.meta.glob<string>('../../../../scenarios/**/*.{s47,campaign}.json', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function readAll<Content>(ending: string, read: (bytes: Uint8Array, file: string) => Content) {
  const files = Object.entries(FILES).filter(([file]) => file.endsWith(ending))
  return new Map(
    files.map(([file, text]) => [
      file.slice(FOLDER.length),
      read(new TextEncoder().encode(text), file),
    ]),
  )
}

/** What the progress of the campaign in the file `name` is remembered by. */
export const bundledKey = (name: string): string => `bundled/${name}`

/** A campaign's paths start from its own folder. */
const beside = (campaign: string, path: string) => campaign.replace(/[^/]*$/, () => path)

/** The levels that the campaign in the file `name` lists, by the paths that it gives. */
export function levelsListed(
  name: string,
  campaign: Campaign,
  levels: ReadonlyMap<string, AnyLevel>,
): Map<string, AnyLevel> {
  const paths = campaign.levels.filter((path) => levels.has(beside(name, path)))
  return new Map(paths.map((path) => [path, levels.get(beside(name, path))!]))
}

/** What comes with the app, by file name. The levels are in the campaigns' order. */
export function bundled(): { campaigns: Map<string, Campaign>; levels: Map<string, AnyLevel> } {
  const campaigns = readAll('.campaign.json', (bytes, file) => readCampaign(bytes, file).campaign)
  const levels = readAll('.s47.json', (bytes, file) => readLevel(useRulesets(), bytes, file).level)
  const listed = [...campaigns].flatMap(([name, it]) => it.levels.map((path) => beside(name, path)))
  const order = unique([...listed, ...levels.keys()])
  const present = order.filter((name) => levels.has(name))
  return { campaigns, levels: new Map(present.map((name) => [name, levels.get(name)!])) }
}
