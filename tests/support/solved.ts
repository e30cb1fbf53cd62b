import { readFileSync } from 'node:fs'
import { readLevel } from './rulesets'

/** Small levels, each with the win rate of perfect play, from a search by a separate model of the rules. */
export const solvedLevels = () =>
  readFileSync('tests/fixtures/solved.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ perfect, level }) => ({
      perfect,
      level: readLevel(Buffer.from(JSON.stringify(level)), level.title).level,
    }))
