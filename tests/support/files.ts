import { readCampaign, writeCampaign } from '@shared/level/campaign-file'
import { readGame, writeGame } from '@shared/level/game-file'
import { readLevel, writeLevel } from '@shared/level/level-file'
import { readFileSync } from 'node:fs'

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
export const frozen = (kind: string, format = 1): string =>
  readFileSync(`tests/fixtures/format-${format}/every-field.${KINDS[kind].ending}.json`, 'utf8')

/** The path of every value within `value`. */
export function pathsIn(value: unknown): (string | number)[][] {
  if (typeof value !== 'object' || value === null) return []
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value)
  return entries.flatMap(([key, child]) => [[key], ...pathsIn(child).map((rest) => [key, ...rest])])
}
