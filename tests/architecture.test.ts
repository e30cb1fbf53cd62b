import { RULESET_IDS } from '@shared/level/ruleset'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const FOLDER = new RegExp(`/(${RULESET_IDS.join('|')})/`)

test('a ruleset’s folder is imported only by itself, and by the tables that list every ruleset', () => {
  const sources = readdirSync('src', { recursive: true })
    .map((name) => join('src', name).replaceAll('\\', '/'))
    .filter((path) => /\.(ts|vue)$/.test(path))
  const strays = sources.filter((path) => {
    const text = readFileSync(path, 'utf8')
    const own = FOLDER.exec(path)?.[1]
    const imported = [...text.matchAll(/from '([^']+)'/g)].flatMap(
      ([, it]) => FOLDER.exec(it)?.[1] ?? [],
    )
    return imported.some((id) => id !== own) && (own || !text.includes('Record<RulesetId,'))
  })
  expect(sources.length).toBeGreaterThan(100)
  expect(strays).toEqual([])
})
