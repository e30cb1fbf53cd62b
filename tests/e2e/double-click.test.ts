import { expect, it } from 'vitest'
import { startApp } from './support/app'

it('acts once on a double-click, and keeps keys, commas and the focus where they are meant', async () => {
  const app = await startApp()
  await app.openExample()
  const enemyCount = async () => (await app.level()).enemies.length
  const before = await enemyCount()
  const deleteButtons = app.page.getByRole('button', { name: /^Delete Sniper/ })

  await app.tab('Enemies')
  await deleteButtons.first().dblclick()
  expect(await enemyCount()).toBe(before - 1)
  await app.tool('Enemy')
  const { x, y } = await app.onScreen('K')
  await app.page.mouse.dblclick(x, y)
  expect(await enemyCount()).toBe(before)
  await app.button('Undo').dblclick()
  expect(await app.peek('document', (doc) => doc.undoLabel)).toBeUndefined()

  await app.tool('Select')
  await app.click('A')
  await app.enter('Across, in mm', '50,5')
  await app.press('ArrowUp')
  expect((await app.section('A')).x).toBe(51.5)

  await app.click({ x: 105, y: 60 })
  await app.field('At the start it is').focus()
  await app.field('At the start it is').selectOption('closed')
  await app.press('b')
  expect((await app.level()).map.links[0].state).toBe('closed')

  await app.press('Escape', 'v')
  await app.button('Delete').click()
  await expect.poll(() => app.page.evaluate(() => document.activeElement.ariaLabel)).toBe('Map')
})
