// How the Heroes, weapons, enemy types and the like that two levels share differ, in plain words.
import { memoize } from '../../../base/memoize'
import { capitalised, listed, quoted, revisionOf } from '../../../base/text'
import { isBundled, portraitTitle } from '../../../drawing/portraits/bundled'
import type { Appearance } from '../../../drawing/portraits/fields'
import { abilitiesOf, defenceAgainst } from '../model/defaults'
import { effectsText, type Effect } from '../model/effect-kinds'
import { CATALOGUE, references } from '../model/references'
import type { EnemyType, Hero, Level, Power, Status, Tactic, Weapon } from '../model/schema'
import { ABILITY_NAMES, attackText, tacticText, wordingOf } from '../model/words'
import { stockOf } from './merge'

interface Entries {
  heroes: Hero
  weapons: Weapon
  powers: Power
  statuses: Status
  enemyTypes: EnemyType
}
export type SharedList = keyof Entries

export interface Difference {
  list: SharedList
  name: string
  field: string
  label: string
  from: string
  to: string
  /** Why it cannot be applied. */
  obstacle?: string
}

type Wording<Entry> = [label: string, text: (entry: Entry) => string | number | undefined]

const APPEARANCE: Record<keyof Appearance, Wording<Appearance>> = {
  portrait: [
    'Portrait',
    ({ portrait }) => {
      if (!portrait) return 'automatic'
      return isBundled(portrait) ? portraitTitle(portrait) : `own picture ${revisionOf(portrait)}`
    },
  ],
  colour: ['Colour', ({ colour }) => (colour ? capitalised(colour) : 'automatic')],
}

function ruleAndWording(tactic: Tactic): string {
  const wording = wordingOf(tactic)
  return tacticText(tactic) + (wording ? ` (Worded ${quoted(wording)})` : '')
}

const yesOrNo = (flag?: boolean) => (flag ? 'yes' : 'no')
const outcome = (effects?: Effect[]) =>
  effects?.length ? effectsText(effects, 'the Hero') : undefined

/** A default is worded as the value that it stands for, so it is no difference. */
const FIELDS: {
  [List in SharedList]: Record<Exclude<keyof Entries[List], 'name'>, Wording<Entries[List]>>
} = {
  heroes: {
    ...APPEARANCE,
    species: ['Species', (it) => it.species],
    profession: ['Profession', (it) => it.profession],
    abilities: [
      'Abilities',
      (it) =>
        listed(
          abilitiesOf(it)
            .map((ability) => ABILITY_NAMES[ability])
            .sort(),
        ),
    ],
    physique: ['Physique', (it) => it.physique],
    vision: ['Vision', (it) => it.vision],
    intelligence: ['Intelligence', (it) => it.intelligence],
    health: ['Health', (it) => it.health],
    weapons: ['Weapons', (it) => listed(it.weapons ?? [])],
    powers: ['Powers', (it) => listed(it.powers ?? [])],
    statuses: ['Statuses', (it) => listed(it.statuses ?? [])],
  },
  weapons: {
    kind: ['Kind', (it) => capitalised(it.kind)],
    attribute: ['Rolls', (it) => capitalised(it.attribute)],
    against: ['Against', (it) => capitalised(defenceAgainst(it))],
    damage: ['Damage', (it) => it.damage],
    critical: ['Critical damage', (it) => it.critical ?? 'one more than its damage'],
    uses: ['Uses', (it) => it.uses ?? 'unlimited'],
    blast: [
      'Blast',
      (it) => (it.blast === 'joined-only' ? 'joined sections only' : 'target and joined sections'),
    ],
    damageType: ['Damage type', (it) => it.damageType],
    onHit: ['On each hit', (it) => outcome(it.onHit)],
    onUse: ['After each use', (it) => outcome(it.onUse)],
  },
  powers: {
    takes: ['Takes', (it) => `the ${it.takes ?? 'action'}`],
    uses: ['Uses', (it) => it.uses ?? 'unlimited'],
    aim: ['Aimed at', (it) => it.aim ?? 'self'],
    reach: ['Reach', (it) => it.reach ?? 'targetable'],
    roll: [
      'Roll',
      ({ roll }) => roll && `${capitalised(roll.attribute)} against ${capitalised(roll.against)}`,
    ],
    then: ['Does', (it) => outcome(it.then)],
    critical: ['On a critical', ({ critical }) => critical && effectsText(critical, 'the Hero')],
  },
  statuses: {
    lasts: ['Lasts', (it) => it.lasts ?? 'always'],
    resist: ['Resist', (it) => it.resist ?? 0],
    vulnerable: ['Vulnerable', (it) => it.vulnerable ?? 0],
    damageType: ['Damage type', (it) => it.damageType],
    aimed: ['Aimed', (it) => yesOrNo(it.aimed)],
    damage: ['Damage each turn', (it) => it.damage ?? 0],
    noMove: ['Stops moves', (it) => yesOrNo(it.noMove)],
    noAction: ['Stops actions', (it) => yesOrNo(it.noAction)],
  },
  enemyTypes: {
    ...APPEARANCE,
    health: ['Health', (it) => it.health],
    healthPerHero: ['Extra health per Hero', (it) => it.healthPerHero ?? 0],
    fortitude: ['Fortitude', (it) => it.fortitude],
    reflex: ['Reflex', (it) => it.reflex],
    will: ['Will', (it) => it.will],
    agile: ['Agile', (it) => yesOrNo(it.agile)],
    note: ['Note', (it) => it.note],
    statuses: ['Statuses', (it) => listed(it.statuses ?? [])],
    attacks: [
      'Attacks',
      (it) => it.attacks?.map((attack) => `${attack.name} (${attackText(attack)})`).join('; '),
    ],
    tactics: ['Tactics', (it) => it.tactics?.map(ruleAndWording).join(' ')],
  },
}

export const SHARED_LISTS = Object.keys(FIELDS) as SharedList[]

export const called = <Entry extends { name: string }>(
  entries: readonly Entry[] | undefined,
  name: string,
): Entry | undefined => entries?.find((entry) => entry.name === name)

/** What a field of an entry of a level names. */
export function usesOf(level: Level, { list, name, field }: Difference) {
  const index = level[list]!.findIndex((entry) => entry.name === name)
  return referencesIn(level).filter(
    ({ path }) => path[0] === list && path[1] === index && path[2] === field,
  )
}

const referencesIn = memoize(references)

function obstacleTo(source: Level, target: Level, difference: Difference) {
  // Section B of one level has nothing to do with section B of another.
  const isTied = (level: Level) =>
    usesOf(level, difference).some(({ kind }) => kind !== 'attack' && stockOf(kind).length === 0)
  if (isTied(source) || isTied(target))
    return 'They name sections or other things that belong to one level.'
  const resolves = CATALOGUE.resolver(source)
  const missing = usesOf(source, difference).find((use) => !resolves(use))
  return missing && `They name ${missing.name}, which the open level does not have.`
}

/** What would change in `target` to make it agree with `source`. Entries are matched by name. */
export function differences(source: Level, target: Level): Difference[] {
  return SHARED_LISTS.flatMap((list) => {
    const wordings = Object.entries(FIELDS[list]) as [string, Wording<object>][]
    const theirs: { name: string }[] = target[list] ?? []
    return theirs.flatMap((old) => {
      const { name } = old
      const fresh = called<{ name: string }>(source[list], name)
      if (!fresh || called(theirs, name) !== old) return []
      return wordings.flatMap(([field, [label, text]]) => {
        const [from, to] = [old, fresh].map((entry) => String(text(entry) ?? '') || 'none')
        if (from === to) return []
        const difference = { list, name, field, label, from, to }
        return { ...difference, obstacle: obstacleTo(source, target, difference) }
      })
    })
  })
}
