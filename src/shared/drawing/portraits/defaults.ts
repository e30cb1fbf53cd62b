// A fitting portrait and colour for whoever has none chosen.
import { PORTRAIT_NAMES, type PortraitName } from './bundled'
import type { Colour } from './colours'
import type { Appearance } from './fields'

export interface Subject extends Appearance {
  /** What is known of it, the most telling first: its name, say, and then its attacks. */
  clues: (string | undefined)[]
}

/** Words that suggest portraits, besides each portrait's own name. */
const HINTS: [words: string, portraits: PortraitName[], colour?: Colour][] = [
  ['sniper marksman rifle', ['three-eyes', 'cyclops', 'assassin'], 'red'],
  ['blocker shield heavy riot', ['power-armour', 'stone-face', 'mech'], 'black'],
  ['brute thug maul berserker', ['brute', 'tusked', 'stone-face'], 'orange'],
  ['skirmisher runner', ['fanged', 'beaked', 'raider'], 'yellow'],
  ['conscript minion grunt recruit', ['imp', 'long-skull', 'gas-mask'], 'pink'],
  ['stalker lurker claws', ['stalker', 'mandibles', 'raptor'], 'green'],
  ['hunter bounty', ['assassin', 'racer', 'outlaw'], 'orange'],
  ['turret sentry cannon', ['turret', 'beam-turret', 'walker'], 'sky'],
  ['commander warlord boss king queen lord chief', ['horned', 'warden', 'frilled'], 'purple'],
  ['warden jailer', ['warden', 'guard'], 'purple'],
  ['trooper soldier marine', ['trooper', 'guard', 'gas-mask']],
  ['patrol', ['trooper', 'guard'], 'yellow'],
  ['lookout watcher', ['cyclops', 'camera']],
  ['sapper saboteur bomber', ['gas-mask', 'hazard-suit'], 'black'],
  ['chimpanzee chimp ape monkey', ['chimpanzee', 'mandrill', 'gorilla'], 'green'],
  ['stishak', ['finned', 'squid-face', 'oracle'], 'purple'],
  ['robot droid bot', ['robot', 'android', 'service-robot', 'tracked-robot'], 'sky'],
  ['deadeye', ['visor', 'cyborg'], 'blue'],
  ['engineer mechanic miner technician', ['engineer', 'hazard-suit']],
  ['doctor nurse surgeon', ['medic', 'orderly']],
  ['lawyer diplomat ambassador princess senator', ['envoy', 'elder']],
  ['scout', ['pilot', 'racer']],
  ['security police', ['officer', 'guard']],
  ['smuggler thief rogue', ['smuggler', 'outlaw', 'stranger']],
  ['hostage captive', ['prisoner']],
  ['professor', ['scientist']],
  ['alien', ['long-skull', 'three-eyes', 'squid-face']],
  ['beast dog bite', ['hound', 'wolf', 'big-cat']],
  ['bug insect swarm', ['mandibles', 'wasp', 'spider']],
  ['blob ooze', ['slime', 'spores']],
  ['ghost phantom', ['spectre']],
]

/** For those of whom nothing is known, or whose portrait or colour is taken. */
const SPARES = {
  friends: {
    portraits: ['astronaut', 'pilot', 'envoy', 'veteran', 'cyborg', 'space-suit'],
    colours: ['blue', 'green', 'purple', 'black', 'sky', 'mint', 'yellow', 'pink', 'orange', 'red'],
  },
  enemies: {
    portraits: ['long-skull', 'raider', 'fanged', 'frilled', 'beaked', 'trooper', 'squid-face'],
    colours: ['red', 'orange', 'purple', 'black', 'yellow', 'pink', 'green', 'sky', 'blue', 'mint'],
  },
} satisfies Record<string, { portraits: PortraitName[]; colours: Colour[] }>

type Hint = { portraits: PortraitName[]; colour?: Colour }

const BY_WORD = new Map([
  ...PORTRAIT_NAMES.map((name): [string, Hint] => [name, { portraits: [name] }]),
  ...HINTS.flatMap(([words, portraits, colour]) =>
    words.split(' ').map((word): [string, Hint] => [word, { portraits, colour }]),
  ),
])

/** A name's last word says most: a Turret Guard is a guard. */
const hintsIn = (clue = '') =>
  (clue.toLowerCase().match(/[a-z]+/g) ?? [])
    .reverse()
    .flatMap((word) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, '')) ?? [])

/**
 * What is chosen stands. `wishes` has a list for each clue of each subject, and a free item goes
 * to whoever has the most telling clue for it.
 */
function shareOut<Item>(chosen: (Item | undefined)[], wishes: Item[][][], spares: Item[]): Item[] {
  const taken = new Set(chosen)
  let given = chosen
  const round = (wanted: (at: number) => Item[] | undefined) => {
    given = given.map((held, at) => {
      const item = held ?? wanted(at)?.find((it) => !taken.has(it))
      taken.add(item)
      return item
    })
  }
  for (let clue = 0; wishes.some((lists) => clue < lists.length); clue++) {
    round((at) => wishes[at][clue]?.slice(0, 1))
    round((at) => wishes[at][clue])
  }
  round(() => spares)
  return given.map((item, at) => item ?? spares[at % spares.length])
}

/** No two of one side are alike, for as long as there are enough to go round. */
export function appearancesOf(
  side: keyof typeof SPARES,
  subjects: readonly Subject[],
): Required<Appearance>[] {
  const hints = subjects.map(({ clues }) => clues.map(hintsIn))
  const portraits = shareOut<string>(
    subjects.map(({ portrait }) => portrait),
    hints.map((clues) => clues.map((found) => found.flatMap((hint) => hint.portraits))),
    [...SPARES[side].portraits, ...PORTRAIT_NAMES],
  )
  const colours = shareOut<Colour>(
    subjects.map(({ colour }) => colour),
    hints.map((clues) => clues.map((found) => found.flatMap((hint) => hint.colour ?? []))),
    SPARES[side].colours,
  )
  return portraits.map((portrait, at) => ({ portrait, colour: colours[at] }))
}
