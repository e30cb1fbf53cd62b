import { reveal } from '@renderer/features/edit/reveal'
import { formatOf } from '@shared/games/spaceship47/model/format-2'
import { expect, it } from 'vitest'
import { startEditor, type TestEditor } from '../driver/test-editor'
import { levelOf } from '../support/level'

const panel = () => document.querySelector('.side-panel')
const fieldCount = () => panel().querySelectorAll('input, select, textarea').length

it('shows no more of Cargo Bay’s fields than format 1 had', async () => {
  const app = await startEditor()
  await app.openExample()
  const counts = {}
  for (const [name, place] of Object.entries({
    section: 'B',
    link: { x: 555, y: 245 },
    enemy: app.tokenOf('Sniper 5'),
  })) {
    await app.click(place)
    counts[name] = fieldCount()
  }
  for (const [tab, entry] of [
    ['Heroes', 'Ines'],
    ['Weapons', 'Pulse Rifle'],
    ['Enemies', 'Draydun Sniper'],
    ['Mission', 'Get every Hero'],
  ]) {
    await app.tab(tab)
    await app.button(new RegExp(`^${entry}`)).click()
    counts[entry] = fieldCount()
  }
  for (const part of ['a task', 'an event']) {
    await app.button(`Add ${part}`).click()
    counts[part] = fieldCount()
  }
  expect(counts).toEqual({
    section: 11,
    link: 5,
    enemy: 5,
    Ines: 13,
    'Pulse Rifle': 7,
    'Draydun Sniper': 15,
    'Get every Hero': 12,
    'a task': 14,
    'an event': 13,
  })
})
