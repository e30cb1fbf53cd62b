// The sheet's cards for enemy types, Heroes and allies.
import { capitalised, groupBy, listed, unique } from '../../../base/text'
import { paintsOf, type Token } from '../../../drawing/token'
import {
  bold,
  boxes,
  paragraph,
  term,
  type CreatureCard,
  type Entry,
  type Paragraph,
  type Topic,
} from '../../../print/content'
import { portraitOf, tagOf } from '../../../print/samples'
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
  type Weapon,
} from '../model/schema'
import { ABILITY_NAMES, ABILITY_TEXT, attackText, tacticsText } from '../model/words'

/** Past this it is quicker to write a number than to tick. */
const MOST_HEALTH_BOXES = 30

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

export function weaponsCarried({ weapons, heroes, allies }: Level): Weapon[] {
  const carried = new Set([...heroes, ...allies].flatMap((it) => it.weapons ?? []))
  return weapons.filter(({ name }) => carried.has(name))
}

/** A card for each type, in the order in which they first act. */
export function enemyTopic(level: Level, tokens: Tokens): Topic {
  const { enemies } = level
  const entries = enemyCards(enemies, level, tokens)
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
    return type ? [[enemyCard(type, figures, level.heroes.length, tokens)]] : []
  })
}

function enemyCard(
  type: EnemyType,
  enemies: Enemy[],
  heroes: number,
  tokens: Tokens,
): CreatureCard {
  const { health, healthPerHero = 0, agile, note, attacks = [] } = type
  const figures = enemies.map((enemy) => {
    const { name, reserve, minHeroes = 1 } = enemy
    const party = minHeroes > 1 ? `, ${minHeroes}+ Heroes` : ''
    // A box that a smaller party would not have bears the least party that has it.
    const tally = boxes(Math.min(enemyHealth(type, heroes), MOST_HEALTH_BOXES + 1)).map((_, at) => {
      const needs = at < health ? 0 : Math.floor((at - health) / healthPerHero) + 1
      return needs > minHeroes ? String(needs) : ''
    })
    return figureLine(
      [bold(name), placeText(enemy) + party],
      tokens.creatures.get(name)!,
      tally,
      reserve,
    )
  })
  const hasNumbers = figures.some(({ tally }) => tally?.some(Boolean))
  const numbers = hasNumbers ? ' Use a numbered box with that many or more.' : ''
  const tactics = tacticsText(type)
  const rules = [
    healthPerHero > 0 && paragraph([`* Plus ${healthPerHero} for each Hero.${numbers}`]),
    agile && paragraph([bold('Agile.'), 'Can cross Physique links.']),
    note?.trim() && paragraph([note.trim()]),
    ...attacks.map((it) => paragraph([bold(`${it.name}.`), `${attackText(it)}.`])),
    ...(tactics.length === 1
      ? [paragraph([bold('Tactic.'), tactics[0]])]
      : [
          paragraph([bold('Tactics.'), 'Use the first that applies:']),
          ...tactics.map((text, at) => paragraph([text], { kind: 'number', number: at + 1 })),
        ]),
  ].filter((it) => typeof it === 'object')
  const head = headOf(type, DEFENCES, tokens.types.get(type.name)!)
  return { ...head, health: `${health}${healthPerHero ? '*' : ''}`, rules, figures }
}

const placeText = ({ section, reserve }: Enemy | Ally) =>
  `${reserve ? 'reserve for' : 'in'} ${section}`

export const kindOf = ({ species = '', profession = '' }: Hero) => `${species} ${profession}`.trim()

/** An ally's card also says where it starts. */
export function heroCard(hero: Hero | Ally, tokens: Tokens): Entry {
  const token = tokens.creatures.get(hero.name)!
  const rules = [
    paragraph([`Carries ${listed(unique(hero.weapons ?? [])) || 'no weapon'}.`]),
    ...unique(abilitiesOf(hero)).map((it) =>
      paragraph([bold(`${ABILITY_NAMES[it]}.`), ABILITY_TEXT[it]]),
    ),
  ]
  const isAlly = 'section' in hero
  const words = isAlly
    ? capitalised(`${hero.reserve ? '' : 'starts '}${placeText(hero)}`)
    : 'Health'
  const figures = [figureLine([words], token, boxes(hero.health), isAlly && hero.reserve)]
  const head = headOf(hero, ATTRIBUTES, token)
  return [{ ...head, subtitle: kindOf(hero), health: String(hero.health), rules, figures }]
}
