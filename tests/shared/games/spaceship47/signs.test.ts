import { ORIGIN, overlap } from '@shared/base/geometry'
import { drawToken } from '@shared/drawing/token'
import { usualLookOf } from '@shared/games/spaceship47/drawing/link-looks'
import { drawLevel, goalsOf, setUpTokens } from '@shared/games/spaceship47/drawing/map'
import { patrolsOf } from '@shared/games/spaceship47/drawing/patrols'
import { statusSignsOf, terrainSignsOf } from '@shared/games/spaceship47/drawing/signs'
import { withTerrain } from '@shared/games/spaceship47/drawing/terrain'
import { STATUS_PRESETS } from '@shared/games/spaceship47/edits/rule-presets'
import { describe, expect, it } from 'vitest'
import { levelOf } from '../../../support/level'

const statuses = STATUS_PRESETS.map(({ entry }) => entry)
const textsOf = (shapes) => shapes.flatMap(({ text }) => text ?? [])

describe('a sign', () => {
  it.each([
    [{ name: 'Wildfire', damage: 1 }, 'flame'],
    [{ name: 'Fire barricade', cover: true }, 'crate'],
    [{ name: 'Steam', cover: true }, 'smoke'],
    [{ name: 'Nerve gas', damage: 1 }, 'gas'],
    [{ name: 'Hull breach', damage: 1 }, 'vacuum'],
    [{ name: 'Drone', trap: 2 }, 'trap'],
    [{ name: 'Acid', damage: 1 }, 'hazard'],
    [{ name: 'Beacon' }, 'marker'],
  ])('for the terrain %j is %s', (terrain, emblem) => {
    expect(terrainSignsOf({ terrain: [terrain] }).get(terrain.name)).toEqual({ emblem })
  })

  it('for a status follows from its rules, with letters where two would be alike', () => {
    const signs = [...statusSignsOf({ statuses }).values()]
    expect(signs.map(({ emblem, letters = '' }) => emblem + letters).join(' ')).toBe(
      'armourR armourT armourF armourS stun pin flame shieldS shieldB aim exposed key',
    )
  })

  it('is never the same for two statuses, however alike their names', () => {
    const many = Array.from({ length: 100 }, (_, at) => ({ name: `Mark ${at}` }))
    const signs = [...statusSignsOf({ statuses: many }).values()]
    expect(new Set(signs.map(({ letters }) => letters)).size).toBe(100)
  })
})

describe('a token', () => {
  it('shows the statuses that it starts with', () => {
    const level = levelOf({ statuses, enemies: { Boss: { section: 'B', statuses: ['Pinned'] } } })
    const tokens = setUpTokens(level, drawLevel(level))
    expect(tokens.map(({ signs }) => signs)).toEqual([[{ emblem: 'pin', count: 1 }], undefined])
  })

  it('writes a count above 1, and how many statuses have no room', () => {
    const signs = [{ emblem: 'stun', count: 3 }, ...Array(9).fill({ emblem: 'key', count: 1 })]
    const { shapes } = drawToken({ side: 'hero', label: 'In', signs }, ORIGIN)
    expect(textsOf(shapes)).toEqual(['In', '3', '+7'])
  })
})

describe('terrain', () => {
  const terrain = ['Fire', 'Smoke', 'Acid', 'Tar'].map((name) => ({ name, sections: ['B'] }))
  const level = levelOf({ terrain, sections: { C: { x: 120, y: -80 } } })
  const drawing = drawLevel(level)

  it('changes no card, and has a sign for each that covers no card or other sign', () => {
    expect(drawing.cards).toEqual(drawLevel({ ...level, terrain: [] }).cards)
    const [art, ...signs] = drawing.terrain!.map(({ bounds }) => bounds)
    expect(overlap(art, drawing.cardOf.get('C')!.bounds)).toBe(false)
    expect(signs).toHaveLength(4)
    const spaces = drawing.cards.map(({ bounds }) => ({
      ...bounds,
      x: bounds.x + 1,
      width: bounds.width - 2,
    }))
    for (const sign of signs)
      expect([...signs, ...spaces].filter((it) => overlap(it, sign))).toEqual([sign])
  })

  it('is drawn wherever a game has it, and is reused where it has not changed', () => {
    const later = withTerrain(level, drawLevel(level), (at) => (at === 0 ? ['B', 'A'] : ['B']))
    expect(later.terrain).toHaveLength(7)
    expect(later.terrain![0]).toBe(drawLevel(level).terrain![0])
  })
})

describe('the map', () => {
  it('has a door where a task works a link', () => {
    const level = levelOf({ tasks: { Seal: { then: [{ link: ['A', 'B'], state: 'closed' }] } } })
    expect(level.map.links.map((it) => usualLookOf(level, it))).toEqual(['door', 'plain'])
  })

  it('tells a bonus’s goal from one that is needed', () => {
    const objectives = [
      { kind: 'reach', sections: ['B', 'C'], bonus: true },
      { kind: 'reach', sections: ['C'] },
    ]
    expect(goalsOf(levelOf({ objectives }))).toEqual({ needed: ['C'], bonus: ['B'] })
  })

  it('has an enemy’s own route only if a tactic follows it', () => {
    const level = levelOf({
      enemies: { Guard: { section: 'B', tactics: [{ move: 'patrol' }] }, Cook: { section: 'C' } },
    })
    const enemies = level.enemies.map((it) => ({ ...it, route: [it.section, 'A'] }))
    expect(patrolsOf({ ...level, enemies })).toEqual([
      { stops: ['B', 'A'], travel: 'plain', walkers: ['Guard'] },
    ])
  })
})
