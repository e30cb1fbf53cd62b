// For a long run: S47_FUZZ_RUNS=50000 npx vitest run tests/shared/level/fuzz.test.ts
import { campaignSchema } from '@shared/campaign/campaign-file'
import { FileError } from '@shared/format/file-error'
import { removeAt, setAt, valueAt } from '@shared/format/path'
import { unknownKeys } from '@shared/format/unknown-keys'
import { blockers, findProblems } from '@shared/games/spaceship47/checks/problems'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { RULES } from '@shared/games/spaceship47/engine/play'
import { startGame } from '@shared/games/spaceship47/engine/round'
import { Refusal } from '@shared/play/rules'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { frozen, KINDS, pathsIn } from '../../support/files'
import { bytesOf } from '../../support/level'
import { speltFor, unknownKeysInGame } from '../../support/rulesets'

const RUNS = Number(process.env.S47_FUZZ_RUNS ?? 150)

const ODD_VALUES = [null, true, 0, -1, 1, 0.5, 999, 1e6, 1e308, -20_000, [], {}, [[]], [{}]]
const ODD_TEXTS = ['', ' ', '3', 'a', 'ß', 'constructor', '__proto__', 'toString', '\ud800', '$&']
const SCRAPS = ['"', '\\', ',', '[', '}', '/*', '//', '\r', '\0', '-', 'e9', '\\u', '\ufeff']

type Roll = (below: number) => number

function changeValue(content, roll: Roll): void {
  const pick = (list) => list[roll(list.length)]
  const paths = pathsIn(content)
  if (paths.length === 0) return
  const [path, other] = [pick(paths), pick(paths)]
  const [value, holder] = [valueAt(content, path), valueAt(content, path.slice(0, -1))]
  const copyOf = (from) => structuredClone(valueAt(content, from))
  const alike = paths.filter((each) => each.at(-1) === path.at(-1))
  const add = (key) =>
    Array.isArray(holder) ? holder.push(copyOf(path)) : (holder[key] = copyOf(other))
  pick([
    () => removeAt(content, path),
    () => setAt(content, path, structuredClone(pick(ODD_VALUES))),
    () => setAt(content, path, pick(ODD_TEXTS)),
    () => setAt(content, path, copyOf(other)),
    () => setAt(content, path, copyOf(pick(alike))),
    () => setAt(content, path, ` ${JSON.stringify(value).replaceAll('"', '').toLowerCase()}`),
    () => add(other.at(-1)),
    () => add(pick(ODD_TEXTS.filter((text) => text !== '__proto__'))),
  ])()
}

function changeBytes(bytes: Uint8Array, roll: Roll): Uint8Array {
  const at = roll(bytes.length + 1)
  const middle = [[], [roll(256)], bytesOf(SCRAPS[roll(SCRAPS.length)])][roll(3)]
  const rest = roll(8) === 0 ? [] : bytes.subarray(at + roll(3))
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(middle), Buffer.from(rest)])
}

function mutated(text: string, roll: Roll): Uint8Array {
  const content = JSON.parse(text)
  for (let changes = roll(4); changes > 0; changes--) changeValue(content, roll)
  return roll(4) === 0 ? changeBytes(bytesOf(content), roll) : bytesOf(content)
}

function replay(saved): void {
  unknownKeysInGame(saved)
  if (!saved.level) return
  const { heroes, actions, seed = 1, level } = speltFor(saved.level, saved)
  if (blockers(level, heroes).length > 0) return
  const game = startGame(compileMission(level, heroes), seed, () => {})
  try {
    for (const action of actions) RULES.perform(game, action, () => {})
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

const USES = {
  level: findProblems,
  campaign: (campaign) => unknownKeys(campaignSchema, campaign),
  game: replay,
}

test.each(Object.keys(KINDS))(
  'a damaged %s is refused in words, or can be used, saved and reopened',
  (kind) => {
    const [{ read, write }, text] = [KINDS[kind], frozen(kind)]
    const [outcomes, reasons] = [new Set(), []]
    const tryOne = (numbers: fc.Stream<number>) => {
      const bytes = mutated(text, (below) => numbers.next().value % below)
      let content
      try {
        content = read(bytes)
      } catch (error) {
        if (!(error instanceof FileError)) throw error
        reasons.push(error.reason)
        return void outcomes.add('refused')
      }
      USES[kind](content)
      const saved = write(content)
      expect(write(read(bytesOf(saved)))).toBe(saved)
      outcomes.add('read')
    }
    const streams = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())))
    fc.assert(fc.property(streams, tryOne), { seed: 47, numRuns: RUNS })
    expect(outcomes).toEqual(new Set(['refused', 'read']))
    expect(reasons.filter((it) => !/^[A-Z`][^]{8,600}[.?]$/.test(it))).toEqual([])
  },
  RUNS * 400,
)
