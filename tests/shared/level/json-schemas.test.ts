import { Validator } from '@cfworker/json-schema'
import { setAt } from '@shared/format/path'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { jsonSchemas, schemaName } from '../../../scripts/json-schemas'
import { frozen, frozenContents, KINDS } from '../../support/files'

const jsonIn = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
const validatorOf = (kind) => new Validator(jsonIn(`schema/${kind}.schema.json`), '7')

test('the schemas are current: if not, `npm run schema`', () => {
  for (const [path, text] of Object.entries(jsonSchemas())) {
    expect(readFileSync(path, 'utf8'), path).toBe(text)
  }
})

test.each(Object.keys(KINDS))('every bundled %s follows its schema', (kind) => {
  const bundled = readdirSync('scenarios', { recursive: true })
    .filter((name) => name.endsWith(`.${KINDS[kind].ending}.json`))
    .map((name) => jsonIn(`scenarios/${name}`))
  expect(bundled.length).toBeGreaterThan(0)
  for (const content of [...bundled, ...frozenContents(kind)]) {
    expect(validatorOf(schemaName(kind, content.ruleset)).validate(content).errors).toEqual([])
  }
})

test.each([
  ['level', 'map.sections.0.spaces', 25],
  ['level', 'map.sections.0.id', 'A-1'],
  ['level', 'enemyTypes.0.tactics.0.move', 'run'],
  ['level', 'events.0.then.0', { damage: 1 }],
  ['level', 'events.1.when.all.0.heroIn', 'D'],
  ['campaign', 'levels', 'a.s47.json'],
  ['game', 'actions.0.do', 'dance'],
])('a %s with a wrong %s does not', (kind, path, value) => {
  const content = JSON.parse(frozen(kind))
  setAt(content, path.split('.'), value)
  expect(validatorOf(kind).validate(content).valid).toBe(false)
})
