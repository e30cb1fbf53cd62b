import { readCampaign, writeCampaign } from '@shared/campaign/campaign-file'
import { FORMATS } from '@shared/format/validate'
import { readdirSync, readFileSync } from 'node:fs'
import { readGame, readLevel, writeGame, writeLevel } from './rulesets'

/** Each kind of file: how its name ends, and how it is read and written. */
export const KINDS = {
  level: { ending: 's47', read: (bytes) => readLevel(bytes, 'file').level, write: writeLevel },
  campaign: {
    ending: 'campaign',
    read: (bytes) => readCampaign(bytes, 'file').campaign,
    write: writeCampaign,
  },
  game: { ending: 'game', read: (bytes) => readGame(bytes, 'file'), write: writeGame },
}

/** A file as that format's version wrote it. */
export const frozenFile = (name: string, format = 1): string =>
  readFileSync(`tests/fixtures/format-${format}/${name}`, 'utf8')

/** A level from before The Long Patience was remade, for a test that depends on its particulars. */
export const sampleLevel = (name: string) =>
  readLevel(readFileSync(`tests/fixtures/levels/${name}.s47.json`), name).level

/** Spaceship 47's. */
export const frozen = (kind: string): string => frozenFile(`every-field.${KINDS[kind].ending}.json`)

/** The names of all of that kind, of every ruleset. */
export const frozenNames = (kind: string, format = 1): string[] =>
  readdirSync(`tests/fixtures/format-${format}`, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(`.${KINDS[kind].ending}.json`))
    .map((name) => name.replaceAll('\\', '/'))
    .sort()

/** What all the frozen files of that kind hold, in every format. */
export const frozenContents = (kind: string) =>
  FORMATS.flatMap((format) =>
    frozenNames(kind, format).map((name) => JSON.parse(frozenFile(name, format))),
  )

/** The path of every value within `value`. */
export function pathsIn(value: unknown): (string | number)[][] {
  if (typeof value !== 'object' || value === null) return []
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value)
  return entries.flatMap(([key, child]) => [[key], ...pathsIn(child).map((rest) => [key, ...rest])])
}
