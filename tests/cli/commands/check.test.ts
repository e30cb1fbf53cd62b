import { expect, test } from 'vitest'
import { s47 } from '../../support/command'
import { levelOf } from '../../support/level'

const objectives = [{ kind: 'survive', rounds: 1 }]
const files = {
  'good.json': levelOf({ objectives }),
  'odd.json': levelOf({ objectives, breifing: '' }),
  'bad.json': levelOf(),
  'broken.json': '{\n"format": 1\n"title": ""\n}',
}

test('warnings alone exit 0', () => {
  expect(s47('check good.json odd.json', files)).toMatchObject({
    exit: 0,
    err: '',
    out: `good.json: no problems
odd.json: 0 errors, 1 warning
  warning: Unknown key \`breifing\`: did you mean \`briefing\`? [unknown-key]
`,
  })
})

test('an error exits 1, and --json gives each file’s problems', () => {
  const { exit, out } = s47('check bad.json good.json --json', files)
  const message = 'The level has no objective, so it cannot be won.'
  expect(exit).toBe(1)
  expect(JSON.parse(out)).toEqual([
    { file: 'bad.json', problems: [{ severity: 'error', code: 'no-objective', message }] },
    { file: 'good.json', problems: [] },
  ])
})

test('a file that cannot be read exits 2, and the others are still checked', () => {
  const { exit, out, err } = s47('check broken.json absent.json bad.json --json', files)
  expect(exit).toBe(2)
  expect(err).toBe(
    'broken.json, line 3: A comma is missing before this point.\nabsent.json: There is no such file.\n',
  )
  const codes = JSON.parse(out).map(({ problems }) => problems[0].code)
  expect(codes).toEqual(['unreadable', 'unreadable', 'no-objective'])
})

test('control characters in a level are shown, not sent to the terminal', () => {
  const { out } = s47('check x.json', { 'x.json': levelOf({ start: ['\u001b[2J'] }) })
  expect(out).toContain('“\\u001b[2J”')
})

test('each level of a campaign is checked, and a missing one is named', () => {
  const check = (levels: string[]) =>
    s47('check c.json', { ...files, 'c.json': { format: 1, title: '', levels } })
  expect(check(['good.json'])).toMatchObject({
    exit: 0,
    out: 'c.json: no problems\ngood.json: no problems\n',
  })
  expect(check(['bad.json']).exit).toBe(1)
  expect(check([]).out).toContain('[no-levels]')
  expect(check(['gone.json', 'bad.json'])).toMatchObject({
    exit: 2,
    err: 'gone.json: There is no such file.\n',
    out: expect.stringContaining('bad.json: 1 error'),
  })
})
