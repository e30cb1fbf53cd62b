import { useRulesets } from '@renderer/state/provided'
import { unique } from '@shared/base/lists'
import { encoded } from '@shared/base/text'
import { readCampaign, type Campaign } from '@shared/campaign/campaign-file'
import { readLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'

const FOLDER = '../../../../scenarios/'
const FILES = import.meta.glob<string>('../../../../scenarios/**/*.{s47,campaign}.json', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const TEMPLATES = `${FOLDER}templates/`

const bytesOf = (file: string) => encoded(FILES[file])
const levelIn = (file: string) => readLevel(useRulesets(), bytesOf(file), file).level

function readAll<Content>(ending: string, read: (file: string) => Content) {
  const files = Object.keys(FILES).filter((it) => it.endsWith(ending) && !it.startsWith(TEMPLATES))
  return new Map(files.map((file) => [file.slice(FOLDER.length), read(file)]))
}

/** A mission that a new level can start from. */
export const bundledTemplate = (stem: string): AnyLevel => levelIn(`${TEMPLATES}${stem}.s47.json`)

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

/** The examples that come with the app, by file name. The levels are in the campaigns' order. */
export function bundled(): { campaigns: Map<string, Campaign>; levels: Map<string, AnyLevel> } {
  const campaigns = readAll('.campaign.json', (file) => readCampaign(bytesOf(file), file).campaign)
  const levels = readAll('.s47.json', levelIn)
  const listed = [...campaigns].flatMap(([name, it]) => it.levels.map((path) => beside(name, path)))
  const order = unique([...listed, ...levels.keys()])
  const present = order.filter((name) => levels.has(name))
  return { campaigns, levels: new Map(present.map((name) => [name, levels.get(name)!])) }
}
