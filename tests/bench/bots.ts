// Decisions a second on Cargo Bay, on one thread with statistics on, against boardgame.io.
import { playBatch } from '@shared/games/spaceship47/analysis/analyst'
import { readFileSync } from 'node:fs'
import { readLevel } from '../support/rulesets'
import { playBaseline } from './baseline/cut-down.js'

const level = readLevel(readFileSync('scenarios/cargo-bay.s47.json'), 'Cargo Bay').level
const TARGETS = { random: 100, standard: 25 }
const TURNS = 21

const batchOf = (bot) => (first: number) =>
  playBatch({ level, bot, seed: 1 }, { first: first * 500, count: 500 })
const players = {
  baseline: async (seed: number) => ({ games: 1, decisions: await playBaseline(level, seed) }),
  random: batchOf('random'),
  standard: batchOf('standard'),
}

/** For half a second. */
async function rateOf(play) {
  let [games, decisions] = [0, 0]
  const began = performance.now()
  for (let call = 0; performance.now() - began < 500; call++) {
    const played = await play(call)
    games += played.games
    decisions += played.decisions
  }
  const seconds = (performance.now() - began) / 1000
  return { games: games / seconds, decisions: decisions / seconds }
}

export default async function bench() {
  // A shared machine changes speed, so they take turns, and are compared within each turn.
  const rates = { baseline: [], random: [], standard: [] }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, play] of Object.entries(players)) rates[name].push(await rateOf(play))
  }
  const median = (figures: number[]) => figures.toSorted((a, b) => a - b)[TURNS >> 1]
  const rows = Object.keys(players).map((name) => {
    const games = median(rates[name].map((it) => it.games))
    const decisions = median(rates[name].map((it) => it.decisions))
    const ratio = median(
      rates[name].map((it, turn) => it.decisions / rates.baseline[turn].decisions),
    )
    if (ratio < TARGETS[name]) process.exitCode = 1
    return [
      name,
      {
        'decisions/s': Math.round(decisions),
        'games/s': Math.round(games),
        ratio: Number(ratio.toFixed(1)),
        target: TARGETS[name] ?? '',
      },
    ]
  })
  console.table(Object.fromEntries(rows))

  const heapAfter = (games: number) => {
    playBatch({ level, bot: 'standard', seed: 2 }, { first: 0, count: games })
    globalThis.gc()
    return `${(process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)} MB`
  }
  console.log(
    `Heap after 5,000 games: ${heapAfter(5000)}. After 100,000 more: ${heapAfter(100_000)}.`,
  )
}
