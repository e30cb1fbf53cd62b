import { expect, it } from 'vitest'
import { outpost } from '../support/outpost'
import { startApp } from './support/app'

it('analyses an Escape level, opens a typical loss in Play, and tunes it', async () => {
  const app = await startApp()
  const list = (name: string) => app.page.getByRole('list', { name }).innerText()
  await app.openLevel(outpost())
  await app.button(/^Bots win \d+%/).click()
  await app.page.getByText(/^From 10,000 games/).waitFor()
  const rate = parseInt(await app.page.locator('[data-win-rate]').innerText())
  expect(await list('Why games are lost')).toContain('Defeated by Guard, with a blaster.')
  expect(await list('Findings')).toContain('Hermit is never fought.')
  await app.button('Show in Edit: Hermit is never fought.').click()
  expect(await app.field('Name').inputValue()).toBe('Hermit')
  await app.mode('Analyse')
  await app.tab('Cast')
  expect(await app.page.getByRole('table', { name: 'Enemies' }).innerText()).toMatch(/Hermit\s+0%/)
  await app.button('Visits').click()
  await app.tab('Places')
  expect(await list('Games in which')).toMatch(/^A\s+100%[^]*Z\s+0%$/)

  await app.tool('Typical loss')
  await app.page.getByRole('log').waitFor()
  while (await app.peek('play', ({ timeline }) => timeline.canRedo)) await app.press('Mod+Shift+Z')
  expect(await app.peek('play', ({ game }) => game.outcome)).toBe('lost')

  await app.mode('Analyse')
  await app.tab('Tune')
  await app.enter('Target win rate, in %', String(rate + 12))
  await app.button('Find changes').click()
  await app.button('Apply').first().click()
  expect(await app.level()).not.toEqual(outpost())
  await app.press('Mod+Z')
  expect(await app.level()).toEqual(outpost())
})
