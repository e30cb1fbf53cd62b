import { sum } from '../../../base/lists'
import type { Analyst, Job } from '../../../simulation/analyst'
import { botGames } from '../../../simulation/bots'
import { sameBut } from '../../../simulation/same-rules'
import { amountMargin, averages, type Tension } from '../../../simulation/tension'
import { BOT_TEXT, createBot, type BotName } from '../bots/bots'
import { blockers } from '../checks/blockers'
import { findProblems } from '../checks/problems'
import { actionOf, RULES, startGame } from '../engine/play'
import { compile } from '../engine/scenario'
import type { Level } from '../model/schema'
import { systemName } from '../model/words'
import { adjustmentsOf } from './adjustments'
import { rowsOf } from './csv'
import { findingsIn } from './findings'
import { SCENES } from './scenes'
import { Scorer } from './scorer'
import type { Tally } from './tally'
import { whatIfsOf } from './what-ifs'

export const { playBatch, recordGame } = botGames({
  compile: ({ level }: Job<Level, BotName>) => compile(level),
  createBot,
  startGame,
  Scorer,
  record: (game, choice) => RULES.perform(game, actionOf(game, choice), () => {}),
})

const playsTheSame = sameBut('x', 'y', 'via', 'walls')
const namesIn = ({ map }: Level) => JSON.stringify(map.sections.map(systemName))

function tensionOf({ goal, days }: Level, tally: Tally): Tension {
  const spare = sum(tally.winsByRound.map((wins, day) => wins * Math.max(0, days - day)))
  return {
    charts: [
      {
        name: 'Credits',
        ...(goal.credits && { limit: { name: 'Goal', value: goal.credits } }),
        ...averages(tally, tally.creditsInWins, tally.creditsInLosses),
      },
    ],
    margins: tally.won > 0 ? [amountMargin('Days to spare', spare / tally.won)] : [],
    events: [],
  }
}

export const SMUGGLER_ANALYST: Analyst<Level, Tally> = {
  bots: BOT_TEXT,
  isSlow: true,
  heroes: () => [],
  blockers,
  problems: findProblems,
  // The causes of loss name systems, so a new name means new results.
  sameRules: (a, b) => playsTheSame(a, b) && namesIn(a) === namesIn(b),
  scenes: SCENES,
  playBatch,
  recordGame,
  findings: ({ level }, tally) => findingsIn(level, tally),
  tension: ({ level }, tally) => tensionOf(level, tally),
  whatIfs: ({ level }, tally) => whatIfsOf(level, tally),
  adjustments: ({ level }, _, direction) => adjustmentsOf(level, direction),
  csvRows: ({ level }, tally) => rowsOf(level, tally),
}
