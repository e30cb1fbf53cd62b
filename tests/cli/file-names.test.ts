import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { filesMatching } from '../../src/cli/input'
import { copyBeside } from '../../src/main/files/campaign-folder'
import { s47 } from '../support/command'
import { temporaryFolder } from '../support/folder'
import { levelOf } from '../support/level'

const level = levelOf({ objectives: [{ kind: 'survive', rounds: 1 }] })

test('check expands a pattern that the shell has left', () => {
  expect(s47('check *.json x*.json', { 'b.json': level, 'a.json': level })).toMatchObject({
    out: 'a.json: no problems\nb.json: no problems\n',
    err: 'x*.json: There is no such file.\n',
    exit: 2,
  })
})

test('only * and ? are special in a pattern', async () => {
  const folder = join(temporaryFolder(), 'Levels (old) [2] {a,b} !')
  mkdirSync(folder)
  for (const name of ['a1.json', 'a22.json', '.a3.json']) writeFileSync(join(folder, name), '')
  expect(await filesMatching(join(folder, 'a?.json'))).toEqual([join(folder, 'a1.json')])
  expect(await filesMatching(join(folder, '*'))).toHaveLength(2)
})

test('a campaign’s copy gets a name that is free on every disk', async () => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'Bay.s47.json'), '')
  const copied = await copyBeside(join(folder, 'c.campaign.json'), 'BAY.json', Buffer.of(1))
  expect(copied).toBe('BAY 2.s47.json')
})

describe.runIf(process.platform === 'linux')('where capitals tell names apart', () => {
  test.each([
    ['format a.json --out bay.json', 'bay.json'],
    ['export a.json --out bay.svg', 'bay.svg'],
    ['simulate a.json --games 1 --workers 1 --csv bay.csv', 'bay.csv'],
  ])('%s writes that name, and warns', (line, name) => {
    const other = name.toUpperCase()
    const { exit, err, folder } = s47(line, { 'a.json': level, [other]: '' })
    expect([exit, existsSync(join(folder, name))]).toEqual([0, true])
    expect(err).toContain(`Warning: Windows or macOS would take ${name} and ${other} for one file.`)
  })

  test('examples adds no file or folder that would clash', () => {
    const { exit, err, folder } = s47('examples .', { 'Cargo-Bay.s47.json': '', GAMES: '' })
    expect(exit).toBe(0)
    expect(err).toContain('cargo-bay.s47.json and Cargo-Bay.s47.json')
    const names = readdirSync(folder)
    expect(names).toContain('docking-arm.s47.json')
    expect(names.filter((name) => /^(games|cargo-bay\.s47)/.test(name))).toEqual([])
  })

  test('check finds a campaign that works on only one kind of disk', () => {
    const campaign = { format: 1, title: 'C', levels: ['Bay.json', 'bay.json'] }
    const { out, err } = s47('check c.json', { 'c.json': campaign, 'Bay.json': level })
    expect(out).toContain('[file-names-clash]')
    expect(err).toContain('There is no such file. There is Bay.json')
  })
})
