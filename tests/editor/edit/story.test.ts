import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { levelOf } from '../../support/level'

const LEVEL = levelOf({
  map: 'A-B',
  briefing: '<b>Go</b> **now**,\n\nor never.',
  trackers: { Doom: { limit: 2, perRound: 1, hidden: true } },
  objectives: [{ kind: 'reach', sections: ['B'] }],
  events: [{ name: 'Fire', when: { round: 2 }, then: [{ damage: 1, sections: ['A'] }] }],
})

it('adds special rules and endings, and Play shows them but not a hidden tracker', async () => {
  const app = await startEditor()
  await app.openLevel(LEVEL)
  await app.tab('Mission')
  expect(await app.field('Victory text').count()).toBe(0)
  for (const [offer, label] of [
    ['Add special rules or an ending', 'Special rules'],
    ['Add an ending', 'Victory text'],
  ]) {
    await app.button(offer).click()
    await app.page.getByRole('menuitem', { name: label }).click()
    await app.enter(label, `${label} *here*.`)
  }
  await app.button('Add defeat text').click()
  await app.enter('Defeat text', 'All is dark.')
  await app.enter('Author', 'x'.repeat(201))
  expect(await app.page.getByRole('alert').innerText()).toContain('limit of 200 characters')
  await app.enter('Author', 'Ada')

  await app.mode('Play')
  const shown = () => document.body.textContent
  expect(document.querySelector('.story-text strong')!.textContent).toBe('now')
  expect(shown()).toMatch(/<b>Go<\/b> now,.*Special rules here\./s)
  await app.button('Start the game').click()
  await app.press('E')
  await app.press('E')
  expect(shown()).toContain('Round 2')
  expect(shown()).not.toContain('Doom')
  await app.tab('Events')
  expect(shown()).toContain('Doom: 1 of 2')
  await app.tab('Special rules')
  expect(shown()).toContain('Special rules here.')
  await app.press('E')
  await app.press('E')
  expect(await app.page.getByRole('region', { name: 'Outcome' }).innerText()).toContain(
    'All is dark.',
  )
  expect(shown()).not.toContain('Victory text')
})

it('rewords an event, and asks again when its rule changes', async () => {
  const app = await startEditor()
  await app.openLevel(LEVEL)
  await app.tab('Mission')
  await app.button(/^Fire/).click()
  await app.button('Reword this sentence').click()
  await app.enter('Your wording', 'The airlock burns.')
  const form = () => app.page.getByRole('region', { name: 'Fire' }).innerText()
  expect(await form()).not.toContain('has changed')
  await app.page.getByLabel('Repeats').check()
  expect(await form()).toContain('The rule has changed')
  await app.button('Keep my wording').click()
  expect(await form()).not.toContain('has changed')
  expect(app.level().events[0].wording.text).toBe('The airlock burns.')
  await app.button('Use the standard wording').click()
  expect(app.level().events[0]).not.toHaveProperty('wording')
})
