// Every party that a level's Heroes could make, and what stands out among them.
import { sum } from '../base/lists'
import { counted, listed, percent } from '../base/text'
import type { Analyst, Job, Result } from './analyst'
import type { Weighed } from './finder'
import { partyOf, simulate, type Following, type GamePool } from './simulate'
import { rateOf, type Share } from './statistics'

/** With more Heroes than this, only parties of one or two, or with one or none missing, play. */
export const MOST_FOR_EVERY_PARTY = 6
/** The parties share as many games as the run had, but each plays within this range. */
const GAMES = { min: 100, max: 500 }

/** The standard bot's job for each party from the job's own, the smallest first. */
export function partyJobs(analyst: Analyst, job: Job): Job[] {
  const names = partyOf(analyst, job)
  const isTried = ({ length }: string[]) =>
    names.length <= MOST_FOR_EVERY_PARTY || length <= 2 || length >= names.length - 1
  return names
    .reduceRight((all, name) => [...all.map((it) => [name, ...it]), ...all], [[]] as string[][])
    .filter((party) => party.length > 0 && isTried(party))
    .sort((a, b) => a.length - b.length)
    .filter((party) => analyst.blockers(job.level, party).length === 0)
    .map((heroes) => ({ level: job.level, seed: job.seed, bot: 'standard', heroes }))
}

/** Each party's result in turn. That of the whole party is `whole`, if the standard bot played it. */
export async function* playParties(
  analyst: Analyst,
  pool: GamePool,
  whole: Result,
  { onProgress }: Following = {},
) {
  const jobs = partyJobs(analyst, whole.job)
  const games = Math.max(
    GAMES.min,
    Math.min(GAMES.max, Math.floor(whole.tally.games / jobs.length)),
  )
  for (const [at, job] of jobs.entries()) {
    onProgress?.(at / jobs.length, `Trying party ${at + 1} of ${jobs.length}`)
    const isPlayed =
      job.bot === whole.job.bot && job.heroes!.length === partyOf(analyst, whole.job).length
    yield { job, tally: isPlayed ? whole.tally : await simulate(pool, job, games) }
  }
}

export interface Party extends Share {
  heroes: string[]
}

export const sharesOf = (results: Result[]): Party[] =>
  results.map(({ job, tally: { won, games } }) => ({ heroes: job.heroes!, won, games }))

const mean = (values: number[]) => sum(values) / values.length
const meanRate = (parties: Party[]) => mean(parties.map(rateOf))
const ofSize = (parties: Party[], size: number) => parties.filter((it) => it.heroes.length === size)

const HOPELESS = 0.1
/** A gap between win rates that a designer would want to know of. */
const WIDE = 0.25

const peersOf = (party: Party, parties: Party[]) =>
  ofSize(parties, party.heroes.length).filter((it) => it !== party)

/** It seldom wins, though others of its size do. */
export const isHopeless = (party: Party, parties: Party[]): boolean =>
  rateOf(party) < HOPELESS && meanRate(peersOf(party, parties)) >= rateOf(party) + WIDE

type Finder = (parties: Party[], heroes: string[]) => Weighed | undefined

const essential: Finder = (parties, heroes) => {
  for (const name of heroes) {
    const without = parties.filter((it) => !it.heroes.includes(name))
    const isNeeded = without.every((it) => rateOf(it) < HOPELESS)
    if (!isNeeded || !without.some((it) => isHopeless(it, parties))) continue
    return {
      text: `A party without ${name} is hopeless.`,
      evidence: `On a first try, the best of ${counted(without.length, 'such party', 'such parties')} wins ${percent(Math.max(...without.map(rateOf)))}.`,
      weight: 0.96,
      topic: 'parties',
    }
  }
  return undefined
}

const hopeless: Finder = (parties) => {
  const all = parties.filter((it) => isHopeless(it, parties))
  const largest = all.at(-1)
  if (!largest) return
  const { heroes } = largest
  const who =
    heroes.length > 1 ? `${listed(heroes)} are hopeless together` : `${heroes[0]} is hopeless alone`
  const more =
    all.length > 1
      ? ` So ${all.length > 2 ? 'are' : 'is'} ${counted(all.length - 1, 'other party', 'other parties')}.`
      : ''
  return {
    text: `${who}.${more}`,
    evidence: `${percent(rateOf(largest))} on a first try, where other parties of that size win ${percent(meanRate(peersOf(largest, parties)))}.`,
    weight: heroes.length > 1 ? 0.95 : 0.7,
    topic: 'parties',
  }
}

const needless: Finder = (parties, heroes) => {
  const rates = new Map(parties.map((it) => [JSON.stringify(it.heroes), rateOf(it)]))
  const gains = heroes.map((name) =>
    mean(
      parties.flatMap((it) => {
        const without = rates.get(JSON.stringify(it.heroes.filter((hero) => hero !== name)))
        return it.heroes.includes(name) && without !== undefined ? rateOf(it) - without : []
      }),
    ),
  )
  const [least, most] = [Math.min(...gains), Math.max(...gains)]
  if (!(least <= 0.02 && most >= 0.1)) return
  const points = (gain: number) => counted(Math.abs(Math.round(100 * gain)), 'point')
  return {
    text: `${heroes[gains.indexOf(least)]} is needless: a party does as well without.`,
    evidence: `On a first try, joining a party ${least < 0 ? 'lowers' : 'raises'} its win rate by ${points(least)} on average. ${heroes[gains.indexOf(most)]} raises it by ${points(most)}.`,
    weight: 0.8,
    topic: 'parties',
  }
}

const uneven: Finder = (parties, heroes) => {
  const sizes = heroes
    .map((_, at) => ({ size: at + 1, rate: meanRate(ofSize(parties, at + 1)) }))
    .filter(({ rate }) => rate >= 0)
    .sort((a, b) => a.rate - b.rate)
  const [worst, best] = [sizes[0], sizes.at(-1)!]
  if (sizes.length < 2 || best.rate - worst.rate < 2 * WIDE) return
  return {
    text: `It is far harder for ${counted(worst.size, 'Hero', 'Heroes')} than for ${best.size}.`,
    evidence: `On a first try, a party of ${worst.size} wins ${percent(worst.rate)} on average, and a party of ${best.size} wins ${percent(best.rate)}.`,
    weight: 0.65,
  }
}

export function partyFindings(parties: Party[]): Weighed[] {
  const heroes = [...new Set(parties.flatMap((it) => it.heroes))]
  return [essential, hopeless, needless, uneven].flatMap((find) => find(parties, heroes) ?? [])
}
