// The sheet's entries for enemies, Heroes and allies.
import {
  bold,
  paragraph,
  type Block,
  type Entry,
  type Stats,
  type Topic,
} from '../../sheet/content'
import { capitalised, listed, unique } from '../../text'
import { abilitiesOf } from './defaults'
import {
  ATTRIBUTES,
  DEFENCES,
  type Ally,
  type Enemy,
  type EnemyType,
  type Hero,
  type Level,
} from './schema'
import { ABILITY_NAMES, ABILITY_TEXT, attackText, tacticsText } from './words'

type Labels = ReadonlyMap<string, string>

function statsOf<Key extends string>(
  health: string,
  creature: Record<Key, number>,
  keys: readonly Key[],
): Stats {
  const stats = keys.map((key) => ({ name: capitalised(key), value: String(creature[key]) }))
  return { kind: 'stats', stats: [{ name: 'Health', value: health }, ...stats] }
}

/** The types in use, and then the enemies in the order in which they take their turns. */
export function enemyTopics({ enemyTypes, enemies }: Level, labels: Labels): Topic[] {
  const used = new Set(enemies.map(({ type }) => type))
  const roster = enemies.map((enemy) => enemyLine(enemy, labels, used.size > 1))
  return [
    { heading: 'Enemies', entries: enemyTypes.filter(({ name }) => used.has(name)).map(typeEntry) },
    { heading: 'Enemy turn order', entries: roster.map((line) => [line]), isList: true },
  ]
}

function typeEntry(type: EnemyType): Entry {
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

const placeText = ({ section, reserve }: Enemy | Ally) =>
  reserve ? `arrives in ${section} when called` : `in ${section}`

function enemyLine(enemy: Enemy, labels: Labels, withType: boolean): Block {
  const { name, type, minHeroes = 1, reserve } = enemy
  const party = minHeroes > 1 ? `, with ${minHeroes}+ Heroes` : ''
  return paragraph([bold(name), `${withType ? `(${type}) ` : ''}${placeText(enemy)}${party}`], {
    kind: 'tag',
    text: labels.get(name)!,
    paint: 'enemy',
    dashed: reserve,
  })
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

const kindOf = ({ species = '', profession = '' }: Hero) => `${species} ${profession}`.trim()

export function heroEntry(hero: Hero): Entry {
  return [paragraph([bold(hero.name), kindOf(hero)]), ...heroDetails(hero)]
}

export function allyEntry(ally: Ally, labels: Labels): Entry {
  const kind = kindOf(ally) && `(${kindOf(ally)})`
  const name = paragraph([bold(ally.name), kind, placeText(ally)], {
    kind: 'tag',
    text: labels.get(ally.name)!,
    paint: 'hero',
    dashed: ally.reserve,
  })
  return [name, ...heroDetails(ally)]
}
