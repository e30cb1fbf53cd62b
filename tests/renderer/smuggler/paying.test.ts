import { optionsOf, switchesFor } from '@renderer/games/smuggler/play/options'
import { expect, it } from 'vitest'
import { hand, voyage } from '../../shared/games/smuggler/voyage'

const crew = ['Ann', 'Bo', 'Cy'].map((name) => hand(name, {}, { wage: 100 }))

function payments(location: string, credits: number, switched: string[] = []) {
  const { game } = voyage({ location, credits, crew }).work('rest')
  const apart = switched.map((name) => game.scenario.crew.findIndex((it) => it.name === name))
  return optionsOf(game, { apart, extra: 0 })
    .filter(({ choice }) => choice.do === 'pay')
    .map(({ label, cost }) => `${label}: ${cost}`)
}

it('offers to pay as many wages as the credits stretch to, or whichever the player picks', () => {
  expect(payments('W', 150)).toEqual(['End the day without paying Bo or Cy: 100'])
  expect(payments('W', 150, ['Ann', 'Cy'])).toEqual(['End the day without paying Ann or Bo: 100'])
  expect(payments('W', 150, ['Ann'])).toEqual(['End the day without paying Ann, Bo or Cy: 0'])
})

it('locks the switch of anyone whom the credits left would not pay', () => {
  const { game } = voyage({ location: 'W', credits: 150, crew }).work('rest')
  const [option] = optionsOf(game, { apart: [], extra: 0 })
  const locked = (apart) => switchesFor(game, option, apart).switches.map((it) => it.isLocked)
  expect(locked([])).toEqual([false, true, true])
  expect(locked([game.crew[1]])).toEqual([false, false, false])
})

it('offers any choice of wages with the docking fee and without', () => {
  expect(payments('P', 5000)).toEqual([
    'Pay and end the day: 350',
    'End the day without paying docking: 300',
  ])
  expect(payments('P', 5000, ['Ann', 'Cy'])).toEqual([
    'End the day without paying Ann or Cy: 150',
    'End the day without paying docking, Ann or Cy: 100',
  ])
  expect(payments('P', 300)).toEqual(['End the day without paying docking: 300'])
})
