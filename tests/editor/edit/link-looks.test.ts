import { useTable } from '@renderer/games/spaceship47/play/table'
import { withLook } from '@shared/drawing/look'
import { expect, it } from 'vitest'
import { preferMotion } from '../../driver/browser'
import { startEditor } from '../../driver/test-editor'
import { levelOf } from '../../support/level'

const VAULT = withLook(
  levelOf({
    links: { 'B-C': { state: 'closed' } },
    objectives: [{ kind: 'reach', sections: ['C'] }],
    events: [{ when: { heroIn: ['B'] }, then: [{ link: ['B', 'C'], state: 'open' }] }],
  }),
  'deck',
)

it('shows a link’s usual look, and takes another', async () => {
  const app = await startEditor()
  await app.openLevel(VAULT)
  await app.click({ x: 180, y: 0 })
  await app.field('Looks like').selectOption('Vent')
  expect(app.level().map.links[1].look).toBe('vent')
  await app.field('Looks like').selectOption('Automatic (door)')
  expect(app.level().map.links[1]).toEqual(VAULT.map.links[1])
})

it('opens a door in Play when the animation gets there, on the same deck', async () => {
  const app = await startEditor()
  await app.openLevel(VAULT)
  await app.mode('Play')
  await app.button('Start the game').click()
  const table = useTable()
  const { deck, links } = table.drawing
  const isShut = () => table.figures.includes(links[1]!.line)

  preferMotion('no-preference')
  let wasShut
  // Within the key press itself, so that no frame can pass first.
  addEventListener('keydown', () => (wasShut = isShut()), { once: true })
  await app.press('1')
  expect([wasShut, table.drawing.links[1]!.link.state]).toEqual([true, 'open'])
  await expect.poll(() => table.figures, { timeout: 5000 }).toContain(table.drawing.links[1]!.line)
  expect(table.drawing.deck).toBe(deck)

  await app.press('Mod+Z')
  expect(isShut()).toBe(true)
})
