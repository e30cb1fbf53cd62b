import { setField } from '../../../level/edits'
import type { Path } from '../../../level/path'
import { linkKey } from '../../../map/letters'
import { difference, type Share } from '../../../playtest/statistics'
import { counted, listed, percent, quoted } from '../../../text'
import { blockers } from '../checks/problems'
import { creaturePath } from '../edits/creatures'
import { compileMission, type Mission } from '../engine/mission'
import type { Level } from '../schema'
import { placesWhere } from './finder'
import { mostTellingFirst, type Finding, type Weighed } from './findings'
import type { GamePool, Job } from './simulate'
import type { Tally } from './tally'
import { interleaved, playVariant, reseeded, withoutOnly, type Following } from './variants'

const MOST_EXPERIMENTS = 8
const MOST_GAMES = 4000
/** Two win rates are "the same" only if the whole interval of their difference is this near 0. */
const SAME = 0.04

interface WhatIf {
  /** "Without Sniper 2". */
  premise: string
  path: Path
  /** How much it mattered in the run, among others of its kind. */
  use: number
  variant(): Level | undefined
}

function jumps({ level }: Mission, { crossings, failedCrossings }: Tally): WhatIf[] {
  const { links } = level.map
  return placesWhere(links, ({ physique }) => physique !== undefined).map((at) => ({
    premise: `Without the ${linkKey(links[at].between)} jump`,
    path: ['map', 'links', at],
    use: crossings[at] + failedCrossings[at],
    variant: () => withoutOnly(level, ['map', 'links', at]),
  }))
}

function doors({ level }: Mission, { completed }: Tally): WhatIf[] {
  const { links } = level.map
  return level.tasks.flatMap(({ name }, task) => {
    const opened = level.events
      .flatMap(({ when, then }) => (when?.done === name ? then : []))
      .flatMap((it) => ('link' in it && it.state === 'open' ? linkKey(it.link) : []))
    if (opened.length === 0) return []
    const shut = placesWhere(
      links,
      ({ between, state = 'open' }) => state !== 'open' && opened.includes(linkKey(between)),
    )
    if (shut.length === 0) return []
    return {
      premise: `With ${listed(shut.map((at) => linkKey(links[at].between)))} open before ${quoted(name)} is done,`,
      path: ['tasks', task],
      use: completed[task],
      variant: () =>
        shut.reduce((it, at) => setField(it, ['map', 'links', at, 'state'], undefined), level),
    }
  })
}

function enemies({ level, creatures, heroCount }: Mission, { dealt }: Tally): WhatIf[] {
  return creatures.slice(heroCount).map(({ name }, at) => {
    const path = creaturePath(level, name)!
    return {
      premise: `Without ${name}`,
      path,
      use: dealt[heroCount + at],
      variant: () => withoutOnly(level, path),
    }
  })
}

function limitedWeapons({ level }: Mission, { weaponUses }: Tally): WhatIf[] {
  return placesWhere(level.weapons, ({ uses }, at) => !!uses && weaponUses[at] > 0).map((at) => ({
    premise: `Without the ${level.weapons[at].name}`,
    path: ['weapons', at],
    use: weaponUses[at],
    variant: () => withoutOnly(level, ['weapons', at]),
  }))
}

const points = (change: number) => (Math.abs(change) * 100).toFixed(1)
const signed = (change: number) => `${change < -0.0005 ? '−' : '+'}${points(change)}`

/** Says no more about a what-if than its interval supports. */
export function verdict(premise: string, before: Share, after: Share): Weighed {
  const { change, interval } = difference(before, after)
  const [low, high] = interval
  const [from, to] = [before, after].map(({ won, games }) => percent(won / games))
  const isClear = low > 0 || high < 0
  const isSmall = low >= -SAME && high <= SAME
  const moves = change > 0 ? 'rises' : 'falls'
  const says = isClear
    ? `the win rate ${isSmall ? `${moves} only slightly` : `${moves} from ${from} to ${to}`}`
    : isSmall
      ? 'the win rate is the same'
      : 'the difference is unclear: it needs more games'
  return {
    text: `${premise} ${says}.`,
    evidence: `${to} of ${counted(after.games, 'game')} against ${from}: ${signed(change)} points (95% interval ${signed(low)} to ${signed(high)}).`,
    weight: isClear || isSmall ? Math.abs(change) : -1,
  }
}

/** Plays the level with one thing taken away at a time, and compares each with the run in `tally`. */
export async function experiments(
  pool: GamePool,
  job: Job,
  tally: Tally,
  { signal, onProgress }: Following = {},
): Promise<Finding[]> {
  if (tally.games === 0) return []
  const mission = compileMission(job.level, job.heroes)
  const whatIfs = interleaved(
    [jumps, doors, enemies, limitedWeapons].map((kind) =>
      kind(mission, tally).sort((a, b) => b.use - a.use),
    ),
  ).slice(0, 4 * MOST_EXPERIMENTS)
  const chosen: (WhatIf & { level: Level })[] = []
  for (const whatIf of whatIfs) {
    const level = chosen.length < MOST_EXPERIMENTS && whatIf.variant()
    if (level && blockers(level, job.heroes).length === 0) chosen.push({ ...whatIf, level })
  }

  // No longer than the run itself, which may be a slow bot's; on other dice, as the interval assumes.
  const games = Math.min(tally.games, MOST_GAMES)
  const found: Weighed[] = []
  for (const { premise, path, level } of chosen) {
    onProgress?.(found.length / chosen.length, premise.replace(/,$/, ''))
    const after = await playVariant(pool, reseeded(job, 1), level, games, signal)
    if (signal?.aborted) return mostTellingFirst(found)
    found.push({ ...verdict(premise, tally, after), path })
  }
  onProgress?.(1, 'Done')
  return mostTellingFirst(found)
}
