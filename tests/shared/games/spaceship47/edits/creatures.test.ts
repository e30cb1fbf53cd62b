import { addEnemyType, addHero, addWeapon } from '@shared/games/spaceship47/edits/add'
import {
  moveCreature,
  nextEnemyName,
  placeEnemy,
  toggleStart,
} from '@shared/games/spaceship47/edits/creatures'
import { WEAPONS } from '@shared/games/spaceship47/model/presets'
import { expect, test } from 'vitest'
import { names } from '../../../../support/editing'
import { levelOf } from '../../../../support/level'

const level = levelOf({
  start: ['A', 'C'],
  sections: { B: { spaces: 1 } },
  allies: { Pilot: { section: 'C' } },
  enemies: { 'Sniper 1': { section: 'B' }, Late: { section: 'C', reserve: true } },
})

test('an enemy is named after its type, with the next number', () => {
  expect(nextEnemyName(level, 'Draydun Sniper 2')).toBe('Sniper 2')
  expect(placeEnemy(level, 'Late type', 'C').enemies[2]).toMatchObject({
    type: 'Late type',
    section: 'C',
  })
  expect(() => placeEnemy(level, 'Ghost', 'C')).toThrow('There is no enemy type “Ghost”.')
})

test('a full section takes only reserves', () => {
  expect(() => placeEnemy(level, 'Late type', 'B')).toThrow('B has no free space')
  expect(() => moveCreature(level, 'Pilot', 'C', 'B')).toThrow('B has no free space')
  expect(moveCreature(level, 'Late', 'C', 'B').enemies[1].section).toBe('B')
})

test('moving a Hero moves the start that it stands in', () => {
  expect(moveCreature(level, 'Ines', 'A', 'B').start).toEqual(['B', 'C'])
  expect(moveCreature(level, 'Ines', 'A', 'C').start).toEqual(['C'])
  expect(moveCreature(level, 'Ines', 'B', 'C')).toBe(level)
  expect(toggleStart(toggleStart(level, 'B'), 'A').start).toEqual(['C', 'B'])
})

test('what is added gets a free name', () => {
  expect(addWeapon(level, level.weapons[0]).weapons[4].name).toBe('Rifle 2')
  expect(addEnemyType(level, level.enemyTypes[1]).enemyTypes[2].name).toBe('Late type 2')
})

test('a Hero brings the weapons that the level lacks, and drops unknown ones', () => {
  const hero = { ...level.heroes[0], name: 'Pilot', weapons: ['Rifle', 'Fireball', 'Sling'] }
  const after = addHero(level, hero, WEAPONS)
  expect(after.heroes[1]).toMatchObject({ name: 'Pilot 2', weapons: ['Rifle', 'Fireball'] })
  expect(names(after.weapons.slice(4))).toEqual(['Fireball'])
})
