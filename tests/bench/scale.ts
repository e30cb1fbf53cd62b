// Whether opening, checking, playing and exporting cost any more for each section as a level grows.
import { paletteFor } from '@shared/drawing/palette'
import { exportPages } from '@shared/print/export'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { playBatch } from '@shared/registry/analysts'
import { GCProfiler } from 'node:v8'
import * as crowded from '../support/generated/crowded-levels'
import { generatedLevel } from '../support/generated/generated-level'
import { findProblems, layOutSheet, readLevel, writeLevel } from '../support/rulesets'

const SIZES = [200, 2000]
const TURNS = 5
/** Ten times, and half again for noise. Quadratic growth would be a hundred. */
const MOST_GROWTH = 15

const exporter = (format, layout) => (level) =>
  exportPages(layOutSheet(level, { layout, paper: 'a2' }).pages, {
    format,
    title: level.title,
    palette: paletteFor(DEFAULT_OPTIONS),
  })

const game = (level) => playBatch({ level, bot: 'standard', seed: 1 }, { first: 0, count: 1 })

/** Each job, and what makes its level if that is not the plain grid. */
const JOBS = {
  open: [(_, bytes) => readLevel(bytes, 'grid')],
  save: [writeLevel],
  check: [findProblems],
  'check 200 targets a section': [findProblems, crowded.withTargets],
  'check 20 beams a section': [findProblems, crowded.withBeams],
  'check a chain of tasks and events': [findProblems, crowded.withScript],
  'check an Escape station': [findProblems, crowded.largeStation],
  'check a Smuggler scenario': [findProblems, crowded.largeScenario],
  'play against enemies who approach': [game, crowded.withHunters],
  'play against enemies who patrol': [game, crowded.withPatrols],
  'play Escape': [game, crowded.largeStation],
  'play Smuggler': [game, crowded.largeScenario],
  'export a PDF book': [exporter('pdf', 'book')],
  'export a PDF at table size': [exporter('pdf', 'table')],
  'export an SVG book': [exporter('svg', 'book')],
}

/** The heap is at its fullest just before a collection, or at the end. */
async function costOf(job, bytes: Uint8Array) {
  // A level of its own, since some results are remembered by the objects that they came from.
  const { level } = readLevel(bytes, 'grid')
  globalThis.gc()
  const [profiler, heap, cpu] = [
    new GCProfiler(),
    process.memoryUsage().heapUsed,
    process.cpuUsage(),
  ]
  profiler.start()
  await job(level, bytes)
  const [{ user, system }, { heapUsed }] = [process.cpuUsage(cpu), process.memoryUsage()]
  const peaks = profiler.stop().statistics.map((it) => it.beforeGC.heapStatistics.usedHeapSize)
  return { ms: (user + system) / 1000, mb: (Math.max(heapUsed, ...peaks) - heap) / 2 ** 20 }
}

export default async function bench() {
  const rows = {}
  for (const [name, [job, levelOf = generatedLevel]] of Object.entries(JOBS)) {
    const files = SIZES.map((size) => new TextEncoder().encode(writeLevel(levelOf(size))))
    // The first run loads fonts and compiles code, which would flatter the ratio.
    await costOf(job, files[1])
    const costs = files.map(() => [])
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [size, bytes] of files.entries()) costs[size].push(await costOf(job, bytes))
    }
    rows[name] = {}
    for (const [key, unit] of Object.entries({ ms: 'CPU ms', mb: 'heap MB' })) {
      const [small, large] = costs.map(
        (each) => each.map((it) => it[key]).sort((a, b) => a - b)[TURNS >> 1],
      )
      if (large / small > MOST_GROWTH) process.exitCode = 1
      rows[name][unit] = `${small.toFixed(1)} → ${large.toFixed(1)}`
      rows[name][`${unit} ratio`] = Number((large / small).toFixed(1))
    }
  }
  console.log(`From ${SIZES.join(' to ')} sections. A ratio's target is ${MOST_GROWTH} at most.`)
  console.table(rows)
}
