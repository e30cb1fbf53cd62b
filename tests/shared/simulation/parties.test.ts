import { fewest } from '@shared/simulation/finder'
import { partyFindings, partyJobs } from '@shared/simulation/parties'
import { expect, test } from 'vitest'
import { jobOf } from '../../support/analysis'
import { analystOf } from '../../support/rulesets'

function partiesOf(names: string) {
  const heroes = Object.fromEntries([...names].map((name) => [name, {}]))
  const job = jobOf({ map: 'A', sections: { A: { spaces: 12 } }, heroes })
  return partyJobs(analystOf(job.level), job).map((it) => it.heroes!.join(''))
}

const findings = (wins: (party: string) => number) =>
  partyFindings(partiesOf('PQR').map((it) => ({ heroes: [...it], won: wins(it), games: 100 })))
const found = (wins) => findings(wins).map(({ text }) => text)

test('every party plays, until there are too many', () => {
  expect(partiesOf('PQR')).toEqual(['P', 'Q', 'R', 'PQ', 'PR', 'QR', 'PQR'])
  expect(partiesOf('PQRSTU')).toHaveLength(63)
  expect(partiesOf('MNOPQRSTUVWX')).toHaveLength(12 + 66 + 12 + 1)
})

test('a hopeless pair, a needless Hero and one who is always needed stand out', () => {
  expect(found((it) => 50 + 10 * it.length)).toEqual([])
  expect(found((it) => (it === 'QR' ? 3 : 60))).toContain('Q and R are hopeless together.')
  expect(found((it) => 40 + 15 * it.replace('Q', '').length)).toEqual([
    'Q is needless: a party does as well without.',
  ])
  expect(found((it) => (it.includes('R') ? 70 : 0))[0]).toBe('A party without R is hopeless.')
  expect(found((it) => 30 * it.length)).toEqual(['It is far harder for 1 Hero than for 3.'])
})

test('a weak Hero is named once, not as both hopeless and needless', () => {
  const all = findings((it) => 40 * it.replace('Q', '').length)
  expect(all.filter(({ text }) => text.startsWith('Q is'))).toHaveLength(2)
  expect(fewest(all).filter(({ text }) => text.startsWith('Q is'))).toHaveLength(1)
})
