// The sheet's cards for enemy types, Heroes and allies.
import { groupBy, unique } from '../../../base/lists'
import { capitalised, listed } from '../../../base/text'
import { paintsOf, type Token } from '../../../drawing/token'
import {
  bold,
  boxes,
  paragraph,
  term,
  type CreatureCard,
  type Entry,
  type Marker,
  type Paragraph,
  type Topic,
} from '../../../print/content'
import { portraitOf, tagOf } from '../../../print/samples'
import { inPlay, madeIn, sparesOf } from '../drawing/in-play'
import type { Tokens } from '../drawing/tokens'
import { abilitiesOf, enemyHealth } from '../model/defaults'
import {
  ATTRIBUTES,
  DEFENCES,
  type Ally,
  type Enemy,
  type EnemyType,
  type Hero,
  type Level,
  type Power,
  type Weapon,
} from '../model/schema'
import { ABILITY_NAMES, ABILITY_TEXT, attackText, tacticsText } from '../model/words'
import { ruleParagraphs, ticked } from './outcomes'
import { statusesOf, statusLine } from './signs'

/** Past this it is quicker to write a number than to tick. */
const MOST_HEALTH_BOXES = 30

const WAVES = 'Each brings the first of these that is defeated or not yet called, as new.'

const SHORT_NAMES = {
  physique: 'Phys',
  vision: 'Vis',
  intelligence: 'Int',
  fortitude: 'Fort',
  reflex: 'Ref',
  will: 'Will',
}

function headOf<Key extends keyof typeof SHORT_NAMES>(
  creature: Record<Key, number> & { name: string },
  keys: readonly Key[],
  token: Token,
) {
  return {
    kind: 'card',
    name: creature.name,
    portrait: portraitOf(token),
    paint: paintsOf(token).line,
    stats: keys.map((key) => ({
      name: capitalised(key),
      short: SHORT_NAMES[key],
      value: String(creature[key]),
    })),
  } satisfies Partial<CreatureCard>
}

/** What is written on a figure's token, some words about it, and a box for each point of its health. */
function figureLine(
  words: Parameters<typeof paragraph>[0],
  token: Token,
  tally: string[],
  dashed?: boolean,
): Paragraph {
  const marker = token.label ? { ...tagOf(token), dashed } : undefined
  if (tally.length <= MOST_HEALTH_BOXES) return { ...paragraph(words, marker), tally }
  return paragraph([...words, '· Damage: ______'], marker)
}

/** The weapons and powers that a game can meet: those that someone has at first, and the loot. */
export function equipmentOf(level: Level) {
  const { weapons, powers = [], heroes, allies } = inPlay(level)
  const friends = [...heroes, ...allies]
  const carried = new Set(friends.flatMap((it) => [it.weapons ?? [], it.powers ?? []].flat()))
  return {
    weapons: weapons.filter(({ name }) => carried.has(name)),
    powers: powers.filter(({ name }) => carried.has(name)),
    loot: [...weapons, ...powers].filter(({ name }) => !carried.has(name)),
  }
}

/** Those of a Hero's own that the level has, in the Hero's order. */
export const carriedBy = <Item extends Weapon | Power>(names: string[] = [], all: Item[] = []) =>
  unique(names).flatMap((carried) => all.find(({ name }) => name === carried) ?? [])

/** The types that an enemy can only become. */
export function laterTypesOf(level: Level): EnemyType[] {
  const first = new Set(level.enemies.map(({ type }) => type))
  return inPlay(level).enemyTypes.filter(({ name }) => !first.has(name))
}

/** A card for each type, in the order in which they first act. */
export function enemyTopic(level: Level, tokens: Tokens): Topic {
  const { enemies } = level
  const entries = [
    ...enemyCards(enemies, level, tokens),
    ...laterTypesOf(level).map((type): Entry => [enemyCard(type, [], level, tokens)]),
  ]
  const asPrinted = [...groupBy(enemies, ({ type }) => type).values()].flat()
  const isAsPrinted = asPrinted.every((enemy, at) => enemy === enemies[at])
  if (!isAsPrinted)
    entries.push(term('Turn order:', `${enemies.map(({ name }) => name).join(', ')}.`))
  const aside = isAsPrinted && enemies.length > 1 ? 'in turn order' : undefined
  return { heading: 'Enemies', aside, entries }
}

export function enemyCards(enemies: readonly Enemy[], level: Level, tokens: Tokens): Entry[] {
  return [...groupBy(enemies, ({ type }) => type)].flatMap(([name, figures]) => {
    const type = level.enemyTypes.find((it) => it.name === name)
    return type ? [[enemyCard(type, figures, level, tokens)]] : []
  })
}

/** With no enemies, it is a type that one becomes. */
export function enemyCard(
  type: EnemyType,
  enemies: Enemy[],
  level: Level,
  tokens: Tokens,
): CreatureCard {
  const { health, healthPerHero = 0, agile, note, attacks = [] } = type
  const [heroes, isLater] = [level.heroes.length, enemies.length === 0]
  const figures = enemies.map((enemy) => {
    const { name, reserve, minHeroes = 1, route = [] } = enemy
    const place = sparesOf(level).has(name) ? 'spare' : placeText(enemy)
    const patrol = route.length > 0 ? ` (route ${route.join(', ')})` : ''
    const party = minHeroes > 1 ? `, ${minHeroes}+ Heroes` : ''
    // A box that a smaller party would not have bears the least party that has it.
    const tally = boxes(Math.min(enemyHealth(type, heroes), MOST_HEALTH_BOXES + 1)).map((_, at) => {
      const needs = at < health ? 0 : Math.floor((at - health) / healthPerHero) + 1
      return needs > minHeroes ? String(needs) : ''
    })
    return figureLine(
      [bold(name), place + party + patrol],
      tokens.creatures.get(name)!,
      tally,
      reserve,
    )
  })
  const hasNumbers = figures.some(({ tally }) => tally?.some(Boolean))
  const numbers = hasNumbers ? ' Use a numbered box with that many or more.' : ''
  const tactics = tacticsText(type)
  const tacticRule = (at: number, lead: { name: string } | { marker: Marker }) =>
    ruleParagraphs({ ...lead, text: tactics[at], effects: [type.tactics?.[at]?.then], self: 'it' })
  const isWaved = madeIn(level, 'wave').some((it) => it.type === type.name)
  const rules = [
    isLater
      ? paragraph(['An enemy that becomes this keeps its figure, health, statuses and turn.'])
      : healthPerHero > 0 && paragraph([`* Plus ${healthPerHero} for each Hero.${numbers}`]),
    ...(isLater ? [] : statusesOf(type, level).map((it) => statusLine(it, level))),
    agile && paragraph([bold('Agile.'), 'Can cross Physique links.']),
    note?.trim() && paragraph([note.trim()]),
    ...attacks.flatMap((it) =>
      ruleParagraphs({
        name: it.name,
        text: `${attackText(it)}.`,
        effects: [it.onHit],
        self: 'it',
      }),
    ),
    ...(tactics.length === 1
      ? tacticRule(0, { name: 'Tactic' })
      : [
          paragraph([bold('Tactics.'), 'Use the first that applies:']),
          ...tactics.flatMap((_, at) =>
            tacticRule(at, { marker: { kind: 'number', number: at + 1 } }),
          ),
        ]),
    isWaved && !isLater && paragraph([bold('Waves.'), WAVES]),
  ].filter((it) => typeof it === 'object')
  const head = headOf(type, DEFENCES, tokens.types.get(type.name)!)
  return { ...head, health: isLater ? '–' : `${health}${healthPerHero ? '*' : ''}`, rules, figures }
}

const placeText = ({ section, reserve }: Enemy | Ally) =>
  `${reserve ? 'reserve for' : 'in'} ${section}`

export const kindOf = ({ species = '', profession = '' }: Hero) => `${species} ${profession}`.trim()

/** An ally's card also says where it starts. */
export function heroCard(hero: Hero | Ally, level: Level, tokens: Tokens): Entry {
  const token = tokens.creatures.get(hero.name)!
  const powers = carriedBy(hero.powers, level.powers)
  const limited = powers.length > 0 ? carriedBy(hero.weapons, level.weapons) : []
  const rules = [
    paragraph([`Carries ${listed(unique(hero.weapons ?? [])) || 'no weapon'}.`]),
    ...unique(abilitiesOf(hero)).map((it) =>
      paragraph([bold(`${ABILITY_NAMES[it]}.`), ABILITY_TEXT[it]]),
    ),
    ...limited.flatMap(({ name, uses }) => (uses ? ticked([name], uses) : [])),
    ...powers.map(({ name, uses = 0 }) => ticked([bold(name)], uses)),
    ...statusesOf(hero, level).map((it) => statusLine(it, level)),
  ]
  const isAlly = 'section' in hero
  const words = isAlly
    ? capitalised(`${hero.reserve ? '' : 'starts '}${placeText(hero)}`)
    : 'Health'
  const figures = [figureLine([words], token, boxes(hero.health), isAlly && hero.reserve)]
  const head = headOf(hero, ATTRIBUTES, token)
  return [{ ...head, subtitle: kindOf(hero), health: String(hero.health), rules, figures }]
}
