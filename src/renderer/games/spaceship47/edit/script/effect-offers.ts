// How each effect is offered, and what it starts as.
import type { OptionalField } from '@renderer/features/edit/fields/MoreFields.vue'
import { usePanel } from '@renderer/features/edit/panel'
import type { Addition } from '@renderer/ui/AddMenu.vue'
import { append, EditError, listAt } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import {
  calledBy,
  type EffectKind,
  type Effects,
} from '@shared/games/spaceship47/model/effect-kinds'
import type { Level } from '@shared/games/spaceship47/model/schema'
import {
  allowedAt,
  canBeGiven,
  effectsOf,
  type Allowed,
} from '@shared/games/spaceship47/model/scripts'
import type { Where, Whom } from '@shared/games/spaceship47/model/whom'
import { useSpaceship47 } from '../../document'
import { firstName, likelySection, likelyTracker } from '../options'
import { anyRule, type RuleList } from '../rule-lists'

/** `name` is that of the status or the terrain that was chosen with it. */
type Setting = Allowed & { level: Level; name: string }

interface Offer<Effect> {
  group: string
  label: string
  /** The list from which it needs an entry, which is chosen as it is added. */
  needs?: RuleList
  fresh(setting: Setting): Effect
}

export const reservesOf = ({ allies, enemies }: Level) =>
  [...allies, ...enemies].filter(({ reserve }) => reserve).map(({ name }) => name)

export const possibleGifts = ({ weapons, powers = [] }: Level) =>
  [...weapons, ...powers.filter(canBeGiven)].map(({ name }) => name)

function firstReserve(level: Level): string {
  const called = calledBy([{ then: effectsOf(level) }])
  const reserves = reservesOf(level)
  if (reserves.length === 0) throw new EditError('Tick “Reserve” on an enemy or an ally first.')
  return reserves.find((name) => !called.has(name)) ?? reserves[0]
}

function firstDoor({ map }: Level): Effects['link'] {
  const link = map.links.find(({ state }) => state === 'closed') ?? map.links.at(0)
  if (!link) throw new EditError('Add a link to the level first.')
  return { link: link.between, state: (link.state ?? 'open') === 'open' ? 'closed' : 'open' }
}

/** Best of all, one that no Hero carries yet. */
function firstGift(level: Level): string {
  const carried = level.heroes.flatMap(({ weapons = [], powers = [] }) => [...weapons, ...powers])
  const gifts = possibleGifts(level)
  if (gifts.length === 0) throw new EditError('Add a weapon or a power to the level first.')
  return gifts.find((name) => !carried.includes(name)) ?? gifts[0]
}

function likelyWave({ enemies }: Level): Effects['wave'] {
  const enemy = enemies.find(({ reserve }) => reserve) ?? enemies.at(0)
  if (!enemy) throw new EditError('Add an enemy to the level first.')
  return { wave: enemy.type, section: enemy.section }
}

/** Best of all, one that no enemy is yet. */
const likelyType = ({ enemyTypes, enemies }: Level) =>
  enemyTypes.find(({ name }) => enemies.every(({ type }) => type !== name))?.name ??
  firstName('enemyType', 'an enemy type')

const where = ({ places }: Setting): Where => places.at(-1) ?? [likelySection()]

function whom(setting: Setting, otherwise?: Whom): Whom {
  const { self, groups, places } = setting
  if (groups.includes('target')) return { on: 'target' }
  if (places.includes('target')) return { sections: 'target' }
  return self ? { on: 'self' } : (otherwise ?? { sections: where(setting) })
}

const HEROES: Whom = { on: 'heroes' }
const [HARM, FIGURES, MAP, GEAR, STORY, LOGIC] = [
  'Health and statuses',
  'Figures',
  'The map',
  'Rewards',
  'The story',
  'Only sometimes',
]

export const EFFECTS: { [Kind in EffectKind]: Offer<Effects[Kind]> } = {
  damage: { group: HARM, label: 'Deal damage', fresh: (it) => ({ damage: 1, ...whom(it) }) },
  heal: { group: HARM, label: 'Heal', fresh: (it) => ({ heal: 1, ...whom(it) }) },
  status: {
    group: HARM,
    label: 'Give a status',
    needs: 'statuses',
    fresh: (it) => ({ status: it.name, ...whom(it, HEROES) }),
  },
  cure: {
    group: HARM,
    label: 'Take a status away',
    needs: 'statuses',
    fresh: (it) => ({ cure: [it.name], ...whom(it, HEROES) }),
  },
  spawn: {
    group: FIGURES,
    label: 'Call a reserve',
    fresh: ({ level }) => ({ spawn: firstReserve(level) }),
  },
  wave: { group: FIGURES, label: 'Send in a wave', fresh: ({ level }) => likelyWave(level) },
  moveTo: {
    group: FIGURES,
    label: 'Move someone',
    fresh: (it) => ({ moveTo: likelySection(), ...whom(it, HEROES) }),
  },
  become: {
    group: FIGURES,
    label: 'Change an enemy’s type',
    fresh: ({ level, self, groups }) => ({
      become: likelyType(level),
      on:
        self === 'it'
          ? 'self'
          : groups.includes('target')
            ? 'target'
            : [firstName('enemy', 'an enemy')],
    }),
  },
  remove: {
    group: FIGURES,
    label: 'Remove someone',
    fresh: () => ({ remove: firstName('enemy', 'an enemy') }),
  },
  give: {
    group: GEAR,
    label: 'Give a weapon or power',
    fresh: ({ level, self }) => ({
      give: firstGift(level),
      on: self === 'the Hero' ? 'self' : 'heroes',
    }),
  },
  extra: { group: GEAR, label: 'Give extra turns', fresh: () => ({ extra: 1, on: 'self' }) },
  link: { group: MAP, label: 'Open or close a link', fresh: ({ level }) => firstDoor(level) },
  place: {
    group: MAP,
    label: 'Place terrain',
    needs: 'terrain',
    fresh: (it) => ({ place: it.name, sections: where(it) }),
  },
  clear: {
    group: MAP,
    label: 'Clear terrain',
    needs: 'terrain',
    fresh: (it) => ({ clear: it.name, sections: where(it) }),
  },
  say: { group: STORY, label: 'Read out some text', fresh: () => ({ say: '' }) },
  tracker: {
    group: STORY,
    label: 'Change a tracker',
    fresh: () => ({ tracker: likelyTracker(), add: 1 }),
  },
  win: { group: STORY, label: 'Win the game', fresh: () => ({ win: '' }) },
  lose: { group: STORY, label: 'Lose the game', fresh: () => ({ lose: '' }) },
  if: { group: LOGIC, label: 'If a condition holds', fresh: () => ({ if: {}, then: [] }) },
  roll: { group: LOGIC, label: 'Roll on a table', fresh: () => ({ roll: [[], []] }) },
}

/** The effects that the list at `path` may hold. */
export function effectOffers(path: Path): Addition[] {
  const doc = useSpaceship47()
  const allowed = allowedAt(doc.level, path)
  return Object.entries(EFFECTS).flatMap(([kind, { group, label, needs, fresh }]) => {
    if ((kind === 'roll' || kind === 'extra') && !allowed[kind]) return []
    function add(level = doc.level, name = '') {
      doc.edit('Add effect', () => append(level, path, fresh({ ...allowed, level, name })))
      const added = [...path, listAt(doc.level, path).length - 1]
      usePanel().unfold(added)
      void usePanel().focusField(added)
    }
    return { group, label, ...(needs ? { choices: anyRule(needs, add) } : { add }) }
  })
}

/** A list of effects as a field that stays out of sight until it has one. */
export const optionalEffects = (path: Path, label: string): OptionalField => ({
  label,
  choices: effectOffers(path),
})

/** What a weapon and an enemy's attack may both have. */
export const hitFields = (path: Path): Record<string, OptionalField> => ({
  damageType: { label: 'Damage type', note: 'For armour that resists only one type.' },
  onHit: optionalEffects([...path, 'onHit'], 'On each hit'),
})
