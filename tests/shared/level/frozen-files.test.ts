// Users have files like these. If one fails to open, write a step: never edit the file.
import { campaignSchema } from '@shared/campaign/campaign-file'
import { FORMATS } from '@shared/format/validate'
import { RULESETS } from '@shared/registry/rulesets'
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { describe, expect, test } from 'vitest'
import { keywordsOf, unusedFields } from '../../support/fields'
import { frozenContents, frozenFile, frozenNames, KINDS } from '../../support/files'
import { bytesOf } from '../../support/level'
import { findProblems, playRulesOf, unknownKeysInGame } from '../../support/rulesets'

/** Of each format that has been released. */
const DIGESTS = {
  1: {
    'escape/every-field.game.json': 'fbe9866b7b0f',
    'escape/every-field.s47.json': 'd8a327b09aa9',
    'every-field.campaign.json': '73eb26556d07',
    'every-field.game.json': '0c66e60646ac',
    'every-field.s47.json': '891778957ab0',
    'every-game.campaign.json': 'd95d581b4703',
    'smuggler/every-field.game.json': 'de58872d608b',
    'smuggler/every-field.s47.json': '5b270b638e09',
    'smuggler/more-1.game.json': '8e9f8d9eacd4',
  },
}

test.each(Object.keys(DIGESTS))('no file of format %s has been edited or taken away', (format) => {
  const names = Object.keys(KINDS).flatMap((kind) => frozenNames(kind, format))
  const digestOf = (name) =>
    createHash('sha256').update(frozenFile(name, format)).digest('hex').slice(0, 12)
  expect(Object.fromEntries(names.map((name) => [name, digestOf(name)]))).toEqual(DIGESTS[format])
})

describe.each(FORMATS)('format %i', (format) => {
  const open = (kind, name) => KINDS[kind].read(bytesOf(frozenFile(name, format)))
  const files = Object.keys(KINDS).flatMap((kind) =>
    frozenNames(kind, format).map((name) => [name, kind]),
  )

  test.each(files)('%s opens whole, and is saved unchanged', (name, kind) => {
    expect(KINDS[kind].write(open(kind, name))).toBe(frozenFile(name, format))
  })

  test.each(frozenNames('level', format))('%s has no error or unknown key', (name) => {
    const problems = findProblems(open('level', name))
    expect(problems.filter((it) => it.severity === 'error' || it.code === 'unknown-key')).toEqual(
      [],
    )
  })

  test.each(frozenNames('game', format))('%s ends where it did', (name) => {
    const saved = open('game', name)
    const level =
      saved.level ?? open('level', posix.join(posix.dirname(name), 'every-field.s47.json'))
    const rules = playRulesOf(level)
    const { timeline, stop } = rules.start(level, saved).replay(saved.actions)
    expect([stop, unknownKeysInGame(saved)]).toEqual([undefined, []])
    const position = JSON.parse(frozenFile(name.replace('.game.', '.position.'), format))
    expect(rules.positionOf(timeline.game)).toMatchObject(position)
  })
})

describe('a new field needs a new frozen file, and a new keyword a place in keywords.json', () => {
  const contentsOf = (kind, ruleset?: string) =>
    frozenContents(kind).filter((content) => content.ruleset === ruleset)

  test('in a campaign', () => {
    expect(unusedFields(campaignSchema, contentsOf('campaign'))).toEqual([])
  })

  test.each(Object.values(RULESETS))('in $name', ({ id, gameSchema }) => {
    const levels = contentsOf('level', id).map((level) => ({ level }))
    expect(unusedFields(gameSchema, [...contentsOf('game', id), ...levels])).toEqual([])
    const keywords = FORMATS.flatMap((format) =>
      Object.entries(JSON.parse(frozenFile('keywords.json', format))[id] ?? {}),
    )
    // A field that is in several places is known by its own key, since the first path to it may change.
    const byKey = (all: string[]) =>
      [...new Set(all.map((it) => it.replace(/^[^:]*\./, '')))].sort()
    expect(byKey(keywordsOf(gameSchema))).toEqual(
      byKey(keywords.flatMap(([field, words]) => words.map((word) => `${field}: ${word}`))),
    )
  })

  test('which is so for one deep within a union, too', () => {
    const games = contentsOf('game', 'escape').map((game) => ({
      ...game,
      actions: game.actions.filter((action) => action.do !== 'hack'),
    }))
    const levels = contentsOf('level', 'escape').map((level) => ({ level }))
    expect(unusedFields(RULESETS.escape.gameSchema, [...games, ...levels])).toEqual([
      'actions.(hack).do',
      'actions.(hack).computer',
    ])
  })
})
