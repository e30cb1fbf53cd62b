// The game's keywords, as files spell them.
export const SYSTEM_TYPES = ['metropolitan', 'settled', 'wilderness', 'crime'] as const
export const HAZARDS = ['asteroid-belt', 'black-holes'] as const
export const DARINGS = ['safe', 'intense', 'foolhardy'] as const
export const SKILLS = ['piloting', 'gunnery', 'blaster', 'repair', 'charisma', 'cunning'] as const
export const UPGRADES = ['hull', 'shields', 'guns', 'engines', 'holds'] as const
/** All that character points buy. */
export const IMPROVEMENTS = [...SKILLS, 'luck', ...UPGRADES] as const
export const CREW_KINDS = ['droid', 'pet'] as const
export const LOAD_KINDS = ['cargo', 'contraband', 'passage'] as const
export const ACTIVITIES = ['repair', ...LOAD_KINDS, 'heal', 'rest'] as const
export const TURRETS = ['top', 'bottom'] as const
export const STATIONS = ['cockpit', ...TURRETS, 'lounge'] as const
export const HEIGHTS = ['above', 'slot', 'below'] as const
export const SIDES = ['fore', 'aft'] as const

/** Each part's name, and what it does when Damaged (and Really Damaged). */
export const PART_TEXTS = {
  'fore-shield': { name: 'Fore Shield', damaged: 'fighters ahead +1 (+2)' },
  'aft-shield': { name: 'Aft Shield', damaged: 'fighters astern +1 (+2)' },
  lounge: { name: 'Bunks/Lounge', damaged: 'docking costs more; occupants wounded (killed)' },
  scoring: { name: 'Carbon Scoring', damaged: 'Entanglements +1' },
  'cargo-hold': { name: 'Cargo Hold', damaged: 'contents lost; unusable' },
  'secret-hold': { name: 'Secret Hold', damaged: 'contents lost; unusable' },
  cockpit: { name: 'Cockpit', damaged: 'Piloting −1 (−2); pilots wounded (killed)' },
  generator: { name: 'Emergency Generator', damaged: 'fatal in space with the Power Core out' },
  'power-core': { name: 'Power Core', damaged: 'fatal in space with the Generator out' },
  storage: { name: 'Equipment Storage', damaged: 'Repair −1 (−2)' },
  hyperdrive: { name: 'Hyperdrive', damaged: 'Dead in Space' },
  'lateral-control': { name: 'Lateral Control', damaged: 'Piloting −1 (−2)' },
  'life-support': { name: 'Life Support', damaged: 'ship rolls −1 (−2)' },
  computer: { name: 'Main Computer', damaged: 'black-hole runs −1 (−2)' },
  sublight: { name: 'Sublight Drive', damaged: 'Dead in Space; fighters +1 (+2)' },
  suits: { name: 'Vacuum Suits', damaged: 'fatal in space with Life Support Really Damaged' },
  'top-turret': { name: 'Top Turret', damaged: 'Gunnery −1 (cannot fire)' },
  'bottom-turret': { name: 'Bottom Turret', damaged: 'Gunnery −1 (cannot fire)' },
}

/** What a component does. A ship may have several components of one part. */
export const PARTS = Object.keys(PART_TEXTS) as Part[]

/** The tables that a row may send the captain on to. */
export const SIDE_TABLES = ['duel', 'cards'] as const

export const EFFECT_KINDS = [
  'job',
  'goods',
  'credits',
  'debt',
  'bribe',
  'wanted',
  'heat',
  'search',
  'contact',
  'luck',
  'points',
  'notoriety',
  'buy-luck',
  'buy-pardon',
  'stun',
  'wound',
  'kill',
  'quit',
  'partner',
  'damage',
  'repair',
  'asteroids',
  'troopers',
  'fighters',
  'angle',
  'grounded',
  'delay',
  'misjump',
  'roll',
] as const

export const MOST = {
  crew: 24,
  components: 60,
  rows: 60,
  effects: 8,
  deliveries: 20,
  rewards: 20,
} as const

export const RANGES = {
  number: { min: 1, max: 99 },
  days: { min: 1, max: 999 },
  credits: { min: 0, max: 1_000_000 },
  /** An effect's, when it is credits. */
  amount: { min: -1_000_000, max: 1_000_000 },
  count: { min: 0, max: 99 },
  total: { min: -99, max: 99 },
  modifier: { min: -12, max: 12 },
  needs: { min: 2, max: 20 },
  dice: { min: 1, max: 4 },
  price: { min: 1, max: 99 },
} as const

export type SystemType = (typeof SYSTEM_TYPES)[number]
export type Hazard = (typeof HAZARDS)[number]
export type Skill = (typeof SKILLS)[number]
export type Improvement = (typeof IMPROVEMENTS)[number]
export type LoadKind = (typeof LOAD_KINDS)[number]
export type Activity = (typeof ACTIVITIES)[number]
export type Turret = (typeof TURRETS)[number]
export type Station = (typeof STATIONS)[number]
export type Height = (typeof HEIGHTS)[number]
export type Side = (typeof SIDES)[number]
export type Part = keyof typeof PART_TEXTS
export type EffectKind = (typeof EFFECT_KINDS)[number]

/** What actions call the player's own character. */
export const CAPTAIN_NAME = 'Captain'

/** An object with an entry for each key. */
export const keyed = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
) => Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>
