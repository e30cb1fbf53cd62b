// The sheet's entries for enemies, Heroes and allies.
import { capitalised, listed, unique } from '../../../base/text'
import {
  bold,
  paragraph,
  type Block,
  type Entry,
  type Marker,
  type Stats,
  type Topic,
} from '../../../print/content'
import { abilitiesOf, enemyHealth } from '../model/defaults'
import {
  ATTRIBUTES,
  DEFENCES,
  type Ally,
  type Enemy,
  type EnemyType,
  type Hero,
  type Level,
  type Weapon,
} from '../model/schema'
import { ABILITY_NAMES, ABILITY_TEXT, attackText, tacticsText } from '../model/words'

export type Labels = ReadonlyMap<string, string>

/** No one would tick more. */
const MOST_HEALTH_BOXES = 50

function statsOf<Key extends string>(
  health: string,
  creature: Record<Key, number>,
  keys: readonly Key[],
): Stats {
  const stats = keys.map((key) => ({ name: capitalised(key), value: String(creature[key]) }))
  return { kind: 'stats', stats: [{ name: 'Health', value: health }, ...stats] }
}

export function typesInUse({ enemyTypes, enemies }: Level): EnemyType[] {
  const used = new Set(enemies.map(({ type }) => type))
  return enemyTypes.filter(({ name }) => used.has(name))
}

export function weaponsCarried({ weapons, heroes, allies }: Level): Weapon[] {
  const carried = new Set([...heroes, ...allies].flatMap((it) => it.weapons ?? []))
  return weapons.filter(({ name }) => carried.has(name))
}

/** The types in use, and then the enemies in the order in which they take their turns. */
export function enemyTopics(level: Level, labels: Labels): Topic[] {
  const isMixed = unique(level.enemies.map(({ type }) => type)).length > 1
  const roster = level.enemies.map((enemy) => enemyLine(enemy, labels, isMixed))
  return [
    { heading: 'Enemies', entries: typesInUse(level).map(typeEntry) },
    { heading: 'Enemy turn order', entries: roster.map((line) => [line]), isList: true },
  ]
}

export function typeEntry(type: EnemyType): Entry {
  const { name, health, healthPerHero, agile, note, attacks = [] } = type
  const tactics = tacticsText(type)
  const blocks: Block[] = [
    paragraph([bold(name)]),
    statsOf(`${health}${healthPerHero ? '*' : ''}`, type, DEFENCES),
  ]
  if (healthPerHero) blocks.push(paragraph([`* Plus ${healthPerHero} for each Hero in the party.`]))
  if (agile) blocks.push(paragraph([bold('Agile.'), 'Can cross Physique links.']))
  if (note?.trim()) blocks.push(paragraph([note.trim()]))
  const arms = attacks.map((it) => paragraph([bold(`${it.name}.`), `${attackText(it)}.`]))
  if (tactics.length === 1) return blocks.concat(arms, paragraph([bold('Tactic.'), tactics[0]]))
  return blocks.concat(
    arms,
    paragraph([bold('Tactics.'), 'Use the first that applies:']),
    tactics.map((text, index) => paragraph([text], { kind: 'number', number: index + 1 })),
  )
}

function tagOf(
  { name, reserve }: { name: string; reserve?: boolean },
  paint: 'hero' | 'enemy',
  labels: Labels,
): Marker {
  return { kind: 'tag', text: labels.get(name)!, paint, dashed: reserve }
}

/** A box for each point of health, with a full party. */
export function damageTopic({ heroes, allies, enemies, enemyTypes }: Level, labels: Labels): Topic {
  const tally = (boxes: number, marker: Marker): Entry => [{ kind: 'track', boxes, marker }]
  const types = new Map(enemyTypes.map((type) => [type.name, type]))
  const entries = [...heroes, ...allies].map((it) => tally(it.health, tagOf(it, 'hero', labels)))
  for (const enemy of enemies) {
    const type = types.get(enemy.type)
    const boxes = type && enemyHealth(type, heroes.length)
    if (!boxes || boxes > MOST_HEALTH_BOXES) continue
    const entry = tally(boxes, tagOf(enemy, 'enemy', labels))
    if (type.healthPerHero && heroes.length > 1)
      entry.push(paragraph([`Strike out ${type.healthPerHero} for each Hero left out.`]))
    entries.push(entry)
  }
  return { heading: 'Damage taken', entries, isList: true, ifRoom: true }
}

const placeText = ({ section, reserve }: Enemy | Ally) =>
  reserve ? `arrives in ${section} when called` : `in ${section}`

export function enemyLine(enemy: Enemy, labels: Labels, withType: boolean): Block {
  const { name, type, minHeroes = 1 } = enemy
  const party = minHeroes > 1 ? `, with ${minHeroes}+ Heroes` : ''
  return paragraph(
    [bold(name), `${withType ? `(${type}) ` : ''}${placeText(enemy)}${party}`],
    tagOf(enemy, 'enemy', labels),
  )
}

function heroDetails(hero: Hero): Block[] {
  const weapons = listed(unique(hero.weapons ?? []))
  return [
    statsOf(String(hero.health), hero, ATTRIBUTES),
    ...(weapons ? [paragraph([`Carries ${weapons}.`])] : []),
    ...unique(abilitiesOf(hero)).map((it) =>
      paragraph([bold(`${ABILITY_NAMES[it]}.`), ABILITY_TEXT[it]]),
    ),
  ]
}

export const kindOf = ({ species = '', profession = '' }: Hero) => `${species} ${profession}`.trim()

export function heroEntry(hero: Hero): Entry {
  return [paragraph([bold(hero.name), kindOf(hero)]), ...heroDetails(hero)]
}

export function allyEntry(ally: Ally, labels: Labels): Entry {
  const kind = kindOf(ally) && `(${kindOf(ally)})`
  const name = paragraph([bold(ally.name), kind, placeText(ally)], tagOf(ally, 'hero', labels))
  return [name, ...heroDetails(ally)]
}
