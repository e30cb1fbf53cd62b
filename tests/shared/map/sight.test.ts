import type { Wall } from '@shared/map/schema'
import { applySuggestions, suggestTargets, usualRange } from '@shared/map/sight'
import { expect, test } from 'vitest'
import { levelAt, withMap } from '../../support/editing'
import { generatedLevel } from '../../support/generated/generated-level'

const suggested = (level, walls: Wall[] = [], range = 1000) =>
  suggestTargets({ ...level.map, walls }, range).map(
    ({ from, to, change }) => `${from}${change === 'add' ? '+' : '-'}${to}`,
  )

test('sections in range see each other both ways, unless they are joined already', () => {
  const level = levelAt({ A: [0, 0], B: [100, 0], C: [200, 0], D: [401, 0] }, { map: 'A-B-C D' })
  expect(suggested(level, [], 200)).toEqual(['A+C', 'C+A'])
})

test.each<[string, Wall[], boolean]>([
  [
    'across the line',
    [
      [
        [0, 90],
        [90, 0],
      ],
    ],
    false,
  ],
  [
    'whose corner is on the line',
    [
      [
        [10.1, 0],
        [10.1, 30.3],
        [0, 30.3],
      ],
    ],
    false,
  ],
  [
    'that meets another on the line',
    [
      [
        [50, 0],
        [10.1, 30.3],
      ],
      [
        [10.1, 30.3],
        [0, 90],
      ],
    ],
    false,
  ],
  [
    'along the line',
    [
      [
        [10, 30],
        [20, 60],
      ],
    ],
    false,
  ],
  [
    'in line, but beyond',
    [
      [
        [110, 330],
        [120, 360],
      ],
    ],
    true,
  ],
  [
    'that stops just short',
    [
      [
        [50, 0],
        [10.2, 30.3],
      ],
    ],
    true,
  ],
])('a wall %s', (_, walls, isSeen) => {
  expect(suggested(levelAt({ A: [0, 0], B: [100, 300] }), walls)).toEqual(
    isSeen ? ['A+B', 'B+A'] : [],
  )
})

test.each([50, 35])('a closed door fills a wide gap in a wall at x = %i', (x) => {
  const walls: Wall[] = [
    [
      [x, -500],
      [x, -60],
    ],
    [
      [x, 60],
      [x, 500],
    ],
  ]
  const seen = (state: string) =>
    suggested(
      levelAt(
        { A: [0, 0], B: [100, 0], C: [-100, 55], D: [200, 55] },
        { map: 'C-A-B-D', links: { 'A-B': { state } } },
      ),
      walls,
    )
  expect(seen('open')).toContain('C+D')
  expect(seen('blocked')).toContain('C+D')
  expect(seen('closed')).toEqual([])
})

test('a door with no wall blocks only lines near it, and its own two sections stay apart', () => {
  const places = { A: [0, 0], B: [100, 0], C: [200, 0], D: [200, 200] } as const
  const door = (more = {}) =>
    suggested(levelAt(places, { map: 'A-B C D', links: { 'A-B': { state: 'closed', ...more } } }))
  expect(door().filter((it) => it[0] === 'A')).toEqual(['A+D'])
  expect(door({ via: [[50, -200]] }).filter((it) => it[0] === 'A')).toEqual(['A+C', 'A+D'])
})

test('entries out of sight or range are to be removed, and a broken one is left', () => {
  const level = levelAt(
    { A: [0, 0], B: [100, 0], C: [0, 900] },
    { sections: { A: { targets: ['B', 'C', 'Z'] } } },
  )
  expect(
    suggested(
      level,
      [
        [
          [50, -50],
          [50, 50],
        ],
      ],
      500,
    ),
  ).toEqual(['A-B', 'A-C'])
})

test('applying keeps lists in order, drops empty ones and ignores what is stale', () => {
  const before = levelAt(
    { A: [0, 0], B: [100, 0], C: [200, 0] },
    { sections: { A: { targets: ['C'] }, B: { targets: ['A'] } } },
  )
  const suggestions = [
    { from: 'A', to: 'B', change: 'add' },
    { from: 'B', to: 'A', change: 'remove' },
    { from: 'C', to: 'Z', change: 'add' },
    { from: 'Z', to: 'A', change: 'add' },
  ] as const
  const level = applySuggestions(before, suggestions)
  expect(level.map.sections.map(({ targets }) => targets)).toEqual([
    ['B', 'C'],
    undefined,
    undefined,
  ])
  expect(applySuggestions(level, suggestions)).toBe(level)
})

test('on the largest map, sight stays within rooms, and applying leaves nothing to suggest', () => {
  const grid = generatedLevel(2000)
  const rooms = (count: number, corner: (line: number, step: number) => [number, number]) =>
    Array.from({ length: count }, (_, line) =>
      Array.from({ length: 126 }, (_, step) => corner(line, step)),
    )
  const walls = [
    ...rooms(23, (line, step) => [5 + 300 * line, 32 * step]),
    ...rooms(17, (line, step) => [52 * step, 240 * line]),
  ]
  const before = withMap(grid, { walls })
  const { map } = applySuggestions(before, suggestTargets(before.map, 1500))
  const roomOf = new Map(
    map.sections.map(({ id, x, y }) => [id, `${Math.floor(x / 300)} ${Math.floor(y / 240)}`]),
  )
  const pairs = map.sections.flatMap(({ id, targets = [] }) => targets.map((to) => [id, to]))
  expect(pairs.length).toBeGreaterThan(4000)
  expect(pairs.filter(([a, b]) => roomOf.get(a) !== roomOf.get(b))).toEqual([])
  expect(suggestTargets(map, 1500)).toEqual([])
})

test('looks a little over two links far, unless the map is tight', () => {
  const rangeAt = (x: number) =>
    usualRange({
      sections: [
        { id: 'A', x: 0, y: 0, spaces: 2 },
        { id: 'B', x, y: 0, spaces: 2 },
      ],
      links: [{ between: ['A', 'B'] }, { between: ['A', 'Missing'] }],
    })
  expect([60, 100, 150, 5000].map(rangeAt)).toEqual([220, 220, 330, 2000])
})
