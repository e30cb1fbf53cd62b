// Rewrites scenarios/games: for each bundled level, a win by the whole party and one by its first Hero.
import { FORMAT } from '@shared/format/validate'
import { playBatch, recordGame, type Job } from '@shared/games/spaceship47/analysis/analyst'
import { FILE_KINDS } from '@shared/host/files'
import { readLevel } from '@shared/level/level-file'
import { writeGame } from '@shared/play/game-file'
import { RULESETS } from '@shared/registry/rulesets'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'

const GAMES = 300

/** The win that shows most of the level: the most events, then the fewest Heroes lost. */
function bestWin(job: Job): number {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0)
  const scores = Array.from({ length: GAMES }, (_, first) => {
    const { won, fired, fallen } = playBatch(job, { first, count: 1 })
    return won ? 100 + 10 * sum(fired) - sum(fallen) : 0
  })
  if (Math.max(...scores) === 0) throw new Error(`The bot never wins ${job.level.title}.`)
  return scores.indexOf(Math.max(...scores))
}

export default function writeWinningGames(): void {
  for (const file of readdirSync('scenarios').filter((name) =>
    name.endsWith(FILE_KINDS.level.ending),
  )) {
    const { level } = readLevel(RULESETS, readFileSync(`scenarios/${file}`), file)
    const names = level.heroes.map(({ name }) => name)
    for (const [suffix, heroes] of Object.entries({ '': names, '-solo': names.slice(0, 1) })) {
      const job: Job = { level, heroes, bot: 'standard', seed: 1 }
      const game = {
        format: FORMAT,
        ruleset: level.ruleset,
        ...recordGame(job, bestWin(job)),
      } as const
      writeFileSync(
        `scenarios/games/${file.replace(FILE_KINDS.level.ending, suffix)}.game.json`,
        writeGame(RULESETS, game),
      )
    }
  }
}
