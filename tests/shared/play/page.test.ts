import { mustBePlayable, playtesterPage } from '@shared/play/page'
import { DATA_SLOT } from '@shared/play/page-data'
import fc from 'fast-check'
import { expect, it } from 'vitest'

const PIECES = [
  '</script>',
  '</SCRIPT ',
  '<!--',
  '-->',
  '<script>',
  '$&',
  '$`',
  "$'",
  '$$',
  '\u2028',
  '\u2029',
  '\0',
  '\r\n',
  '\ud800',
  '\\',
  '"',
  '\\u003c',
  '&lt;',
  '🚀',
  DATA_SLOT,
]

it('sets any text into the page so that it reads back, and is never markup', () => {
  const text = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(text, text, (title, key) => {
      const playtest = { campaign: { title, briefing: key }, levels: [{ title, [key]: [title] }] }
      const page = Buffer.from(playtesterPage(`before${DATA_SLOT}after`, playtest)).toString()
      const [, data] = /^before<script [^>]*>([^<\0\r\u2028\u2029]*)<\/script>after$/.exec(page)
      expect(JSON.parse(data)).toEqual(playtest)
    }),
    { seed: 47 },
  )
})

it('refuses a template with no place for the levels', () => {
  expect(() => playtesterPage('<html>', { levels: [] })).toThrow('not built properly')
})

it('says which level cannot be played, and why', () => {
  const rulesets = { toy: { play: { blockers: ({ errors = [] }) => errors } } }
  const check = (playtest) => () => mustBePlayable(rulesets, playtest)
  const fine = { ruleset: 'toy', title: 'Fine' }
  const broken = {
    ...fine,
    title: 'Bay',
    errors: [{ message: 'No start.' }, { message: 'No Hero.' }],
  }
  const campaign = { title: '' }
  expect(check({ levels: [fine] })).not.toThrow()
  expect(check({ levels: [broken] })).toThrow(
    'The level cannot be played yet. No start. It has 1 other error too.',
  )
  expect(check({ campaign, levels: [fine, broken] })).toThrow('Level 2, “Bay”, cannot')
  expect(check({ campaign, levels: [] })).toThrow('no levels to play')
})
