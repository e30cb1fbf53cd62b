// People's results, and those of a bot that plays with the same parties.
import { groupBy, sum } from '../base/lists'
import { capitalised, counted, listed } from '../base/text'
import type { AnyLevel, RulesetFormat } from '../level/ruleset'
import { usualGames, type Analyst, type Job, type Result } from '../simulation/analyst'
import { reseeded, simulate, type Following, type GamePool } from '../simulation/simulate'
import { difference, rateOf, type Share } from '../simulation/statistics'
import { mergeTallies, totalRounds, type Counts } from '../simulation/tally'
import { FLAGS, type PlayedGame } from './played-game'
import type { SortedGame } from './sorting'

export interface Figures extends Share {
  /** The average length of a win, and of a loss, where there is one. */
  roundsToWin?: number
  roundsToLose?: number
  /** By section. */
  fallen: Counts
}

const average = (total: number, count: number) => (count > 0 ? total / count : undefined)

/** How many of them are at each of the level's sections. */
export function countsBySection({ map }: AnyLevel, things: { section?: string }[]): Counts {
  const at = groupBy(things, ({ section }) => section)
  return map.sections.map(({ id }) => at.get(id)?.length ?? 0)
}

export function peoplesFigures(level: AnyLevel, finished: PlayedGame[]): Figures {
  const [wins, losses] = ['won', 'lost'].map((outcome) =>
    finished.filter((game) => game.outcome === outcome).map(({ round }) => round),
  )
  return {
    games: finished.length,
    won: wins.length,
    roundsToWin: average(sum(wins), wins.length),
    roundsToLose: average(sum(losses), losses.length),
    fallen: countsBySection(
      level,
      finished.flatMap(({ falls }) => falls),
    ),
  }
}

export function botsFigures(analyst: Analyst, results: Result[]): Figures | undefined {
  if (results.length === 0) return undefined
  const tally = results.map((it) => it.tally).reduce(mergeTallies)
  return {
    games: tally.games,
    won: tally.won,
    roundsToWin: average(totalRounds(tally.winsByRound), tally.won),
    roundsToLose: average(totalRounds(tally.lossesByRound), tally.lost),
    fallen: analyst.scenes.fallen(tally),
  }
}

/** The smallest party first. Nothing, in a game without parties. */
export const bySize = (analyst: Analyst, level: AnyLevel, finished: PlayedGame[], bots: Result[]) =>
  [...groupBy(finished, ({ heroes }) => heroes.length)]
    .filter(([size]) => size > 0)
    .sort(([a], [b]) => a - b)
    .map(([size, games]) => ({
      size,
      people: peoplesFigures(level, games),
      bots: botsFigures(
        analyst,
        bots.filter(({ job }) => job.heroes?.length === size),
      ),
    }))

interface Matching extends Following {
  /** Gives the job whatever its bot must first learn. */
  practise(job: Job, onProgress: (share: number) => void): Promise<Job>
}

/**
 * The bot plays the same number of games for each of people's, with that game's party.
 * So its totals have the same mixture of parties as theirs.
 */
export async function playLikePeople(
  analyst: Analyst,
  pool: GamePool,
  asked: Job,
  finished: PlayedGame[],
  { practise, onProgress }: Matching,
): Promise<Result[]> {
  const usual = usualGames(analyst)
  const each = Math.ceil(Math.max(usual / 5 / finished.length, usual / 200))
  const parties = [...groupBy(finished, ({ heroes }) => JSON.stringify(heroes))]
  const results: Result[] = []
  for (const [at, [, games]] of parties.sort(([a], [b]) => (a < b ? -1 : 1)).entries()) {
    const doing = `The ${asked.bot} bot: party ${at + 1} of ${parties.length}`
    const show = (share: number) => onProgress?.((at + share) / parties.length, doing)
    show(0)
    const job = await practise({ ...reseeded(asked, at + 1), heroes: games[0].heroes }, show)
    results.push({ job, tally: await simulate(pool, job, each * games.length) })
  }
  return results
}

/** The chance of at most `most` successes in so many tries. */
function chanceOfAtMost(most: number, tries: number, chance: number): number {
  let [total, ways] = [0, 1]
  for (let count = 0; count <= most; count++) {
    total += ways * chance ** count * (1 - chance) ** (tries - count)
    ways *= (tries - count) / (count + 1)
  }
  return total
}

/** One tail of a 95% test. */
const FLUKE = 0.025

/** How far people stand from the bot, claiming no more than their few games show. */
export function gapText({ won, games }: Share, bots: Share): string {
  const [low, high] = difference(bots, { won, games }).interval
  const [least, most] = [low, high].map((it) => Math.max(1, Math.round(Math.abs(it) * 100)))
  // The interval alone would take a single loss for proof, beside a bot that wins 85%.
  if (low > 0 && chanceOfAtMost(games - won, games, 1 - rateOf(bots)) < FLUKE)
    return `People win more often than the bot, likely by ${least} to ${most} points.`
  if (high < 0 && chanceOfAtMost(won, games, rateOf(bots)) < FLUKE)
    return `People win less often than the bot, likely by ${most} to ${least} points.`
  return 'These games cannot tell people from the bot: any gap may be luck.'
}

/** "Won after 9 rounds, with Ines and Bongo." */
export function resultText({ words }: RulesetFormat, game: PlayedGame): string {
  const how = game.outcome === 'playing' ? 'Unfinished' : capitalised(game.outcome)
  const party = game.heroes.length > 0 ? `, with ${listed(game.heroes)}` : ''
  return `${how} after ${counted(game.round, words.round)}${party}.`
}

export const remarksOn = ({ apart, flags }: SortedGame): string[] => [
  ...flags.map((flag) => FLAGS[flag].text),
  ...(apart ? [apart.text] : []),
]
