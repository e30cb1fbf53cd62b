// Statuses, terrain and powers to start from.
import { RANGES } from '../../../base/limits'
import type { Power, Status, Terrain } from '../model/schema'

export interface Preset<Entry> {
  entry: Entry
  /** What of it Paul Baalham published. The rest, and any preset without this, is ours. */
  published?: string
}

const armour = (name: string, damageType: string): Preset<Status> => ({
  entry: { name: `${name} armour`, resist: 1, damageType },
  published: `Resist 1 to ${damageType}.`,
})

export const STATUS_PRESETS: Preset<Status>[] = [
  armour('Refrigeration', 'Thermal'),
  armour('Thermal', 'Cold'),
  armour('Faraday', 'Electric'),
  armour('Soundproof', 'Thunder'),
  { entry: { name: 'Stunned', lasts: 'turn', noMove: true, noAction: true } },
  { entry: { name: 'Pinned', lasts: 'turn', noMove: true } },
  { entry: { name: 'Burning', lasts: 'turn', damage: 1 } },
  { entry: { name: 'Shielded', lasts: 'hit', resist: RANGES.rate.max } },
  { entry: { name: 'Aimed', lasts: 'attack', aimed: true } },
  { entry: { name: 'Exposed', lasts: 'hit', vulnerable: 1 } },
  { entry: { name: 'Braced', lasts: 'hit', resist: 1 } },
  { entry: { name: 'Keycard' } },
]

export const TERRAIN_PRESETS: Preset<Terrain>[] = [
  {
    entry: {
      name: 'Fire',
      damage: 1,
      spreads: true,
      clear: { attribute: 'physique', difficulty: 1 },
    },
  },
  { entry: { name: 'Cover', cover: true }, published: 'That cover stops shots from afar.' },
  { entry: { name: 'Vacuum', damage: 1 } },
  { entry: { name: 'Drone', trap: 2 } },
]

export interface PowerPreset extends Preset<Power> {
  /** The species or profession that has it. */
  owner?: string
}

const [self, target] = [{ on: 'self' }, { on: 'target' }] as const

/** Each status or terrain that one of these names is a preset too. */
export const POWER_PRESETS: PowerPreset[] = [
  {
    owner: 'Human',
    published: 'Two actions in one Action phase, once a mission.',
    entry: { name: 'Second Wind', uses: 1, then: [{ extra: 2, ...self }] },
  },
  {
    owner: 'Doctor',
    published: 'Twice, remove a condition from an adjacent ally.',
    entry: {
      name: 'Treat',
      uses: 2,
      aim: 'hero',
      reach: 'joined',
      then: [{ cure: ['Stunned', 'Pinned', 'Burning'], ...target }],
    },
  },
  {
    owner: 'Doctor',
    published: 'Twice, give an ally Resist 1 against the next hit.',
    entry: {
      name: 'Fortify',
      uses: 2,
      aim: 'hero',
      reach: 'joined',
      then: [{ status: 'Braced', ...target }],
    },
  },
  {
    owner: 'Deadeye',
    published:
      'Twice, in place of a move, roll Vision against Reflex. A black die turns white for the next attack, or the next three on a critical.',
    entry: {
      name: 'Enhanced Shot',
      takes: 'move',
      uses: 2,
      aim: 'enemy',
      roll: { attribute: 'vision', against: 'reflex' },
      then: [{ status: 'Aimed', ...self }],
      critical: [{ status: 'Aimed', count: 3, ...self }],
    },
  },
  {
    owner: 'Scout',
    published:
      'Twice, roll Vision. The target is Vulnerable to the next attack, or the next three on a critical.',
    entry: {
      name: 'Spot the Weakness',
      takes: 'move',
      uses: 2,
      aim: 'enemy',
      roll: { attribute: 'vision', against: 'will' },
      then: [{ status: 'Exposed', ...target }],
      critical: [{ status: 'Exposed', count: 3, ...target }],
    },
  },
  {
    owner: 'Engineer',
    published: 'Three traps, each placed as a move, within sight.',
    entry: {
      name: 'Drone Trap',
      takes: 'move',
      uses: 3,
      aim: 'section',
      then: [{ place: 'Drone', sections: 'target' }],
    },
  },
  {
    entry: {
      name: 'Medkit',
      uses: 1,
      aim: 'hero',
      reach: 'joined',
      then: [{ heal: 3, ...target }],
    },
  },
]
