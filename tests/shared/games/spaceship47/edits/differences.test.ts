import { applyDifferences } from '@shared/games/spaceship47/edits/apply-differences'
import { differences } from '@shared/games/spaceship47/edits/differences'
import { abilitiesOf } from '@shared/games/spaceship47/model/defaults'
import { CATALOGUE, references } from '@shared/games/spaceship47/model/references'
import { expect, test } from 'vitest'
import { CLAW, levelOf, SHOT } from '../../../../support/level'

const guard = (fields: object) => levelOf({ enemies: { Guard: { section: 'C', ...fields } } })

/** Applies the differences in those fields, or all, and demands that nothing dangles. */
function applied(source, target, ...fields: string[]) {
  const chosen = differences(source, target).filter(
    ({ field }) => fields.length === 0 || fields.includes(field),
  )
  const result = applyDifferences(source, target, chosen)
  const resolves = CATALOGUE.resolver(result.level)
  expect(references(result.level).filter((use) => !resolves(use))).toEqual([])
  return result
}

test('differences are worded field by field, for what both levels have', () => {
  const source = levelOf({
    heroes: { Ines: { health: 6 }, Bo: {} },
    weapons: { Bomb: { uses: 2 } },
  })
  expect(differences(source, levelOf())).toMatchObject([
    { name: 'Ines', label: 'Health', from: '10', to: '6' },
    { name: 'Bomb', label: 'Uses', from: 'unlimited', to: '2' },
  ])
  expect(differences(source, applied(source, levelOf()).level)).toEqual([])
  expect(applied(levelOf(), source).level.weapons).toEqual(levelOf().weapons)
})

test('a default that is spelt out is no difference', () => {
  expect(differences(levelOf({ weapons: { Rifle: { against: 'reflex' } } }), levelOf())).toEqual([])
})

test('only the chosen fields change, and unknown keys stay', () => {
  const source = levelOf({ heroes: { Ines: { health: 6, vision: 9 } } })
  const { level } = applied(source, levelOf({ heroes: { Ines: { colour: 'red' } } }), 'health')
  expect(level.heroes[0]).toMatchObject({ health: 6, vision: 3, colour: 'red' })
})

test('a Hero brings the weapons that the level lacks', () => {
  const target = { ...levelOf({ heroes: { Ines: { weapons: [] } } }), weapons: [] }
  const { level, notes } = applied(levelOf({ heroes: { Ines: { weapons: ['Bomb'] } } }), target)
  expect(level.weapons).toMatchObject([{ name: 'Bomb', damage: 3 }])
  expect(notes).toEqual(['Ines brings Bomb to this level.'])
})

test('a weapon that does not exist is not passed on', () => {
  const source = levelOf({ heroes: { Ines: { weapons: ['Gone'] } } })
  expect(differences(source, levelOf())[0].obstacle).toContain('Gone')
  expect(applied(source, levelOf()).level).toEqual(levelOf())
})

test('abilities that a species implies change only if they are chosen', () => {
  const source = levelOf({ heroes: { Ines: { species: 'Chimpanzee' } } })
  const abilities = (...fields) =>
    abilitiesOf(applied(source, levelOf(), ...fields).level.heroes[0])
  expect(abilities('species')).toEqual([])
  expect(abilities('abilities')).toEqual(['sure-footed'])
  expect(abilities()).toEqual(['sure-footed'])
})

test('tactics that name a section neither travel nor are replaced', () => {
  const patrolling = guard({ health: 2, tactics: [{ move: { patrol: ['A', 'B'] } }] })
  const fleeing = guard({ tactics: [{ move: 'flee' }] })
  expect(applied(patrolling, fleeing).level.enemyTypes).toEqual([
    { ...fleeing.enemyTypes[0], health: 2 },
  ])
  expect(applied(fleeing, patrolling, 'tactics').level).toBe(patrolling)
})

test('tactics bring the attack that they choose', () => {
  const source = guard({ attacks: [CLAW], tactics: [{ attack: 'Claw' }] })
  const { level, notes } = applied(source, guard({ attacks: [SHOT] }), 'tactics')
  expect(level.enemyTypes[0].attacks).toEqual([SHOT, CLAW])
  expect(notes).toEqual(['Guard type also gains Claw, for its tactics.'])
})

test('a tactic stops choosing an attack that goes, and that is said', () => {
  const target = guard({ attacks: [SHOT], tactics: [{ move: { goTo: 'B' }, attack: 'Shot' }] })
  const { level, notes } = applied(guard({ attacks: [CLAW] }), target)
  expect(level.enemyTypes[0].tactics).toEqual([{ move: { goTo: 'B' } }])
  expect(notes).toEqual(['This also removes the choice of attack in tactic 1 of Guard type.'])
})
