import { levelSchema, type Level } from '@shared/games/spaceship47/model/schema'

type ByName = Record<string, Record<string, unknown>>

/** A level in a few words. Any other key is a field of the level, as in its file. */
export interface Sketch {
  /** Chains of linked sections: 'A-B-C B-D E'. Each has 4 spaces, and the Heroes start in A. */
  map?: string
  sections?: ByName
  /** By their ends as `map` has them: 'A-B'. */
  links?: ByName
  /** Ines alone, unless others are given. */
  heroes?: ByName
  allies?: ByName
  /** Each has a type of its own, whose fields are given here too. It has no attack by default. */
  enemies?: ByName
  /** Changes to the four weapons that every Hero carries. */
  weapons?: ByName
  tasks?: ByName
  trackers?: ByName
  [field: string]: unknown
}

const WEAPONS = {
  Rifle: { kind: 'ranged', attribute: 'vision', damage: 1 },
  Blade: { kind: 'melee', attribute: 'physique', against: 'fortitude', damage: 2 },
  Lance: { kind: 'beam', attribute: 'intelligence', against: 'will', damage: 1 },
  Bomb: { kind: 'grenade', attribute: 'physique', damage: 3 },
}

// Every figure differs, so that a dice pool shows which ones were used.
const HERO = { physique: 2, vision: 3, intelligence: 4, health: 10, weapons: Object.keys(WEAPONS) }
const ENEMY_TYPE = { health: 10, fortitude: 5, reflex: 6, will: 7 }

export const SHOT = { name: 'Shot', kind: 'ranged', strength: 8, against: 'vision', damage: 1 }
export const CLAW = { name: 'Claw', kind: 'melee', strength: 9, against: 'physique', damage: 2 }
export const RAY = { name: 'Ray', kind: 'beam', strength: 1, against: 'intelligence', damage: 3 }

const listOf = (entries: ByName = {}, defaults = {}) =>
  Object.entries(entries).map(([name, fields]) => ({ name, ...defaults, ...fields }))

function mapOf(text: string, sections: ByName = {}, links: ByName = {}) {
  const chains = text.split(' ').map((chain) => chain.split('-'))
  return {
    sections: [...new Set(chains.flat())].map((id, index) => ({
      id,
      x: 120 * index,
      y: 0,
      spaces: 4,
      ...sections[id],
    })),
    links: chains.flatMap((ids) =>
      ids.slice(1).map((to, at) => ({ between: [ids[at], to], ...links[`${ids[at]}-${to}`] })),
    ),
  }
}

export function levelOf(sketch: Sketch = {}): Level {
  const { map, sections, links, heroes, allies, enemies, weapons, tasks, trackers, ...rest } =
    sketch
  const foes = listOf(enemies).map(({ name, section, minHeroes, reserve, ...type }) => ({
    type: { name: `${name} type`, ...ENEMY_TYPE, ...type },
    enemy: { name, type: `${name} type`, section, minHeroes, reserve },
  }))
  const level = {
    format: 1,
    ruleset: 'spaceship47',
    title: 'Test',
    map: mapOf(map ?? 'A-B-C', sections, links),
    start: ['A'],
    weapons: listOf(WEAPONS).map((weapon) => ({ ...weapon, ...weapons?.[weapon.name] })),
    heroes: listOf(heroes ?? { Ines: {} }, HERO),
    allies: listOf(allies, HERO),
    enemyTypes: foes.map(({ type }) => type),
    enemies: foes.map(({ enemy }) => enemy),
    tasks: listOf(tasks, { section: 'A', attribute: 'intelligence', difficulty: 2 }),
    trackers: listOf(trackers),
    ...rest,
  }
  return levelSchema.parse(JSON.parse(JSON.stringify(level)))
}

export const bytesOf = (content: unknown): Uint8Array =>
  new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content, null, 2))
