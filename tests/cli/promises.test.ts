// What scripts rely on. Add to these lists, but never change or remove an entry.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lockpick } from '../support/analysis'
import { s47 } from '../support/command'
import { frozenFile, frozenNames } from '../support/files'
import { levelOf } from '../support/level'

const RUN = [
  '--heroes <>',
  '--bot <> standard|practised|cautious|reckless|expert|random =standard',
  '--seed <> =1',
  '--workers <>',
  '--json',
]

/** Each command's arguments, and then its options with their choices and defaults. */
const COMMANDS = {
  check: ['<files...>', '--json'],
  format: ['<file>', '--out <>'],
  cast: ['<file>', '--out <>', '--from <>', '--dry-run'],
  odds: [
    '<black> <red>',
    '--white <> =0',
    '--ties <> reroll|hero|enemy =reroll',
    '--sides <> =12',
    '--json',
  ],
  playtests: ['<file> <games...>', ...RUN.slice(1)],
  replay: ['<file> <game>', '--json'],
  simulate: ['<file>', '--games <>', ...RUN, '--ladder', '--parties', '--what-if', '--csv <>'],
  tune: ['<file>', '--target <>', '--all-sizes', '--lock <>', '--out <>', ...RUN],
  export: [
    '<file>',
    '--out <>',
    '--layout <> sheet|book|table|cards =sheet',
    '--paper <> a4|a3|a2|letter|tabloid =a4',
    '--orientation <> auto|portrait|landscape =auto',
    '--look <> deck|blueprint|diagram',
    '--low-ink',
    '--large-print',
    '--no-background',
    '--secrets-apart',
    '--revision',
    '--tokens',
    '--standees',
    '--hero-cards',
    '--rules',
    '--map-only',
    '--clean-board',
    '--base-url <>',
    '--dpi <> =150',
    '--font <>',
  ],
  import: ['<file>', '--out <>', '--square <>'],
  open: ['[file]', '--web'],
  examples: ['<folder>'],
}

test('every command is listed here', () => {
  const commands = s47('--help')
    .out.split('Commands:')[1]
    .match(/(?<=^ {2})\w+/gm)
  expect(commands.sort()).toEqual([...Object.keys(COMMANDS), 'help'].sort())
})

test.each(Object.keys(COMMANDS))('s47 %s keeps its arguments and options', (command) => {
  const { out } = s47(`${command} --help`)
  const options = out.split(/\n {2}(?=-)/).filter((entry) => entry.startsWith('--'))
  const described = options.map((entry) => {
    const text = entry.replace(/\s+/g, ' ')
    const [, flag, value] = /^(\S+)( <)?/.exec(text)
    const choices = /choices: ((?:"\S+",? ?)+)/.exec(text)?.[1].match(/\w+/g).join('|')
    const usual = /default: (?:"(\w+)"|(\d+))\)/.exec(text)
    const parts = [flag, value && '<>', choices, usual && `=${usual[1] ?? usual[2]}`]
    return parts.filter(Boolean).join(' ')
  })
  const [, args] = /\[options\] (.*)/.exec(out)
  expect([args, ...described].sort()).toEqual(COMMANDS[command].toSorted())
})

const [number, text] = [expect.any(Number), expect.any(String)]
const including = (entry) => expect.arrayContaining([entry])
const WIN_RATE = { games: number, won: number, winRate: number, interval: [number, number] }
const jsonOf = (line: string, files = {}) => JSON.parse(s47(`${line} --json`, files).out)

test('check and odds keep their keys', () => {
  expect(jsonOf('check a', { a: levelOf() })).toEqual([
    { file: 'a', problems: [{ severity: 'error', code: 'no-objective', message: text }] },
  ])
  expect(jsonOf('odds 2 2 --white 1')).toEqual({ success: number, critical: number })
})

test.each(frozenNames('game').filter((name) => name.includes('every-field')))(
  'replay keeps its keys for %s',
  (name) => {
    const [level, game, position] = ['s47', 'game', 'position'].map((ending) =>
      frozenFile(name.replace('game', ending)),
    )
    // The frozen position leaves out what is only wording.
    const expected = JSON.parse(position, (_, value) =>
      typeof value?.met === 'boolean' ? { ...value, text } : value,
    )
    expect(jsonOf('replay level game', { level, game })).toMatchObject(expected)
  },
)

test('simulate keeps its keys and its columns', () => {
  const a = readFileSync('scenarios/cargo-bay.s47.json', 'utf8')
  const { out, folder } = s47('simulate a --games 10 --what-if --csv b --json --workers 1', { a })
  const finding = { text, evidence: text, path: expect.any(Array) }
  const results = JSON.parse(out)
  expect(results).toMatchObject({
    ...WIN_RATE,
    ...{ lost: number, stalled: number, decisions: number, seconds: number },
    lossCauses: expect.any(Object),
    findings: including(finding),
    whatIfs: including(finding),
  })
  expect(readFileSync(join(folder, 'b'), 'utf8').trim().split(/\r?\n/)[0]).toBe(
    'level,bot,party,seed,games,about,name,measure,value',
  )
})

test('tune keeps its keys', () => {
  const rates = { ...WIN_RATE, parties: [{ heroes: 1, names: [text], ...WIN_RATE }] }
  expect(jsonOf('tune a --target 0.44 --workers 1', { a: levelOf(lockpick(3, 4)) })).toEqual({
    target: 0.44,
    before: rates,
    reachesTarget: true,
    proposals: including({ changes: including(text), ...rates, reachesTarget: true }),
  })
})
