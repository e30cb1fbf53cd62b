import { tokenLabels } from '@shared/drawing/token'
import { expect, test } from 'vitest'

test('labels differ by more than their case', () => {
  const labels = tokenLabels(['Captain', 'Corvin Ash', 'Sniper 1', 'Scout 1'])
  expect([...labels.values()]).toEqual(['Ca', 'CAs', 'S1', 'Sc1'])
})
