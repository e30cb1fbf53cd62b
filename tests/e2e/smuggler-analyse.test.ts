import { newLevel } from '@shared/games/smuggler/model/presets'
import { expect, it } from 'vitest'
import { startApp } from './support/app'

it('analyses a Smuggler scenario, and opens a typical loss in Play', async () => {
  const app = await startApp()
  const list = (name: string) => app.page.getByRole('list', { name }).innerText()
  const short = { number: 2, days: 3, start: {}, goal: { credits: 2500 }, rewards: [] }
  await app.openLevel({ ...newLevel(), ...short, crew: [] })
  await app.button(/^Bots win \d+%/).click()
  await app.page.getByText(/^From 1,000 games: standard bot\./).waitFor()
  expect(await list('Why games are lost')).toContain(
    'The days ran out before the captain could hold 2,500 credits.',
  )

  await app.tab('Credits')
  const held = await app.page.getByRole('table', { name: 'Credits held' }).innerText()
  expect(held).toMatch(/Won\s+Lost\s+At the start\s+1,000\s+1,000[^]*After day 3/)
  expect(await list('Where credits go')).toContain('Docking')
  await app.button('Wanted').click()
  await app.tab('Places')
  expect(await list('Wanted counters there')).toContain('Cinder Quay')

  await app.tool('Typical loss')
  await app.page.getByRole('log').waitFor()
  const ending = ({ timeline }) => timeline.moments.at(-1).game.outcome
  expect(await app.peek('play', ending)).toBe('lost')
})
