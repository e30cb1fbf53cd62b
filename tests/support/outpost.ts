import type { Job } from '@shared/games/escape/analysis/analyst'
import { levelSchema, type Level } from '@shared/games/escape/model/schema'

const CORRIDOR = [...'ABCDEFGHIJKLMN']
const SIDE_ROOMS = { X: 'C', Y: 'I' }

/** An Escape level that can go either way: one corridor, two side rooms, and an island, Z. */
export const outpost = (more: Partial<Level> = {}): Level =>
  levelSchema.parse({
    format: 1,
    ruleset: 'escape',
    title: 'Outpost',
    map: {
      sections: [
        ...CORRIDOR.map((id, at) => ({ id, x: 40 * at, y: 0 })),
        ...Object.entries(SIDE_ROOMS).map(([id, off]) => ({
          id,
          x: 40 * CORRIDOR.indexOf(off),
          y: 40,
        })),
        { id: 'Z', x: 0, y: 120 },
      ],
      links: [
        ...CORRIDOR.slice(1).map((id, at) => ({
          between: [CORRIDOR[at], id],
          ...('DM'.includes(id) && { state: 'closed' }),
        })),
        ...Object.entries(SIDE_ROOMS).map((between) => ({ between })),
      ],
    },
    heroes: [{ name: 'Wren' }],
    start: 'A',
    controlRoom: 'K',
    hangarDoor: ['L', 'M'],
    ship: 'N',
    items: [
      { kind: 'blaster', space: 'C' },
      { kind: 'medpac', space: 'Z' },
    ],
    enemies: [
      { name: 'Guard', space: 'G', weapons: ['blaster'] },
      { name: 'Warden', space: 'Y', weapons: ['blaster', 'sabre'], boss: true },
      { name: 'Hermit', space: 'Z', weapons: ['blaster'] },
    ],
    blastDoors: [{ link: ['C', 'D'], target: 5 }],
    ...more,
  })

export const outpostJob = (level: Partial<Level> = {}, more: Partial<Job> = {}): Job => ({
  level: outpost(level),
  bot: 'standard',
  seed: 1,
  ...more,
})
