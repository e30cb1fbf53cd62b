import { readCampaign, writeCampaign } from '@shared/campaign/campaign-file'
import { expect, test } from 'vitest'
import { bytesOf, levelOf } from '../../support/level'
import { readLevel, readLevelOrCampaign } from '../../support/rulesets'

const campaign = { format: 1, title: 'Voyage', levels: ['a.s47.json', 'decks/b.s47.json'] }
const read = (content: unknown) => readCampaign(bytesOf(content), 'v.json')

test('it is written in one form, and unknown keys survive', () => {
  const found = read(
    '{ "by": "Ann", "levels": ["$&.json", "b/c.json",], /* x */ "title": "V", "format": 1 }',
  )
  const text = writeCampaign(found.campaign)
  expect(found.hasComments).toBe(true)
  expect(text).toBe(
    '{\n  "format": 1,\n  "title": "V",\n  "levels": [\n    "$&.json",\n    "b/c.json"\n  ],\n  "by": "Ann"\n}\n',
  )
  expect(writeCampaign(read(text).campaign)).toBe(text)
})

test.each(['../a.json', 'b/../../a.json', '/a.json', 'C:/a.json', 'b\\a.json', 'b/', ''])(
  'the path %j is refused, with its line',
  (path) => {
    expect(() => read({ ...campaign, levels: ['a.json', path] })).toThrow(
      'v.json, line 6: `levels` entry 2 must be a path within the campaign’s folder',
    )
  },
)

test('other faults are named', () => {
  expect(() => read({ ...campaign, title: undefined })).toThrow('`title` is missing.')
  expect(() => read({ ...campaign, format: 3 })).toThrow('A newer version')
  expect(() => read({ ...campaign, levels: Array(201).fill('a') })).toThrow('limit of 200 levels')
  expect(() => read(levelOf())).toThrow('This is a level, not a campaign.')
  expect(() => readLevel(bytesOf(campaign), 'v.json')).toThrow('This is a campaign, not a level.')
})

test('a file is known by what it holds, not by its name', () => {
  expect(readLevelOrCampaign(bytesOf(campaign), 'a.s47.json')).toMatchObject({ campaign })
  expect(readLevelOrCampaign(bytesOf(levelOf()), 'a.campaign.json')).toHaveProperty('level')
})
