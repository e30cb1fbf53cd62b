// A card for each Hero, ally and enemy type, and for each weapon and power that one of them can hold.
import { groupBy, unique } from '../../../base/lists'
import { capitalised, clipped, listed } from '../../../base/text'
import { paintsOf, type Token } from '../../../drawing/token'
import { facesAcross } from '../../../print/across-levels'
import { bold, paragraph, plain, term, type Entry, type Paragraph } from '../../../print/content'
import type { CardFace, CardDeck } from '../../../print/cut-outs/cards'
import { inPlay, madeIn } from '../drawing/in-play'
import { tokensOf } from '../drawing/tokens'
import { abilitiesOf, criticalDamage, houseRulesOf } from '../model/defaults'
import {
  ATTRIBUTES,
  type Ability,
  type Hero,
  type Level,
  type Power,
  type Weapon,
} from '../model/schema'
import { aimTraitsOf } from '../model/weapon-kinds'
import { ABILITY_NAMES, ABILITY_TEXT } from '../model/words'
import { carriedBy, enemyCard, kindOf } from './creatures'
import { drawEquipment } from './equipment-art'
import { equipmentEntry } from './outcomes'
import { countPicked, statusesOf, statusLine } from './signs'

/** Past this it is quicker to write a number than to tick. */
const MOST_BOXES = 40
const MOST_COPIES = 4
/** Of a name that only says where a card belongs. */
const MOST_LETTERS = 24

export function decksOf(levels: readonly Level[]): CardDeck[] {
  const deck = (name: string, facesOf: (level: Level) => CardFace[]) => ({
    name,
    faces: facesAcross(levels, facesOf),
  })
  return [
    deck('Heroes', (level) => friendsOf(level).map((it) => heroFace(it, level))),
    deck('Weapons and powers', carriedFaces),
    deck('Loot', lootFaces),
    { ...deck('Enemies', enemyFaces), isOfEnemies: true },
  ]
}

const friendsOf = ({ heroes, allies }: Level): Hero[] => [...heroes, ...allies]
const tokenOf = ({ name }: Hero, level: Level) => tokensOf(level).creatures.get(name)!
const stat = (name: string, value: number) => ({ name, value: String(value) })

function heroFace(hero: Hero, level: Level): CardFace {
  const token = tokenOf(hero, level)
  const kind = kindOf(hero)
  const abilities = unique(abilitiesOf(hero))
  const mustRoll = houseRulesOf(level).scoutRolls && !abilities.includes('sure-footed')
  const names = (all: { name: string }[]) => `${listed(all.map(({ name }) => name))}.`
  const weapons = carriedBy(hero.weapons, level.weapons)
  const powers = carriedBy(hero.powers, level.powers)
  const side = token.side === 'hero' ? 'Hero' : 'Ally'
  return {
    title: hero.name,
    subtitle: kind ? `${side}: ${kind}` : side,
    token,
    stats: [
      stat('Health', hero.health),
      ...ATTRIBUTES.map((it) => stat(capitalised(it), hero[it])),
    ],
    entries: [
      weapons.length > 0 ? term('Carries', names(weapons)) : plain('Carries no weapon.'),
      ...(powers.length > 0 ? [term(powers.length > 1 ? 'Powers:' : 'Power:', names(powers))] : []),
      ...abilities.map((it) => term(`${ABILITY_NAMES[it]}.`, abilityText(it, mustRoll))),
      ...statusesOf(hero, level).map((status) => [statusLine(status, level)]),
    ],
    foot: tally(hero.health, 'Damage taken', true),
  }
}

function abilityText(ability: Ability, mustRoll: boolean): string {
  if (ability !== 'scouting') return ABILITY_TEXT[ability]
  return `${ABILITY_TEXT.scouting} ${mustRoll ? 'Still rolls at a Physique link.' : 'Never rolls to move.'}`
}

/** Each holder has a card of their own, in their colour, since each has their own uses. */
const carriedFaces = (level: Level): CardFace[] =>
  friendsOf(level).flatMap((hero) =>
    [...carriedBy(hero.weapons, level.weapons), ...carriedBy(hero.powers, level.powers)].map((it) =>
      equipmentFace(it, level, hero),
    ),
  )

/** A card for each Hero who could be given a weapon or a power that they lack. */
function lootFaces(level: Level): CardFace[] {
  const { weapons, powers = [] } = inPlay(level)
  const gifts = groupBy(madeIn(level, 'gift'), ({ equipment }) => equipment)
  return [...weapons, ...powers].flatMap((loot) => {
    const lacking = friendsOf(level).filter(
      (it) => ![it.weapons, it.powers].flat().includes(loot.name),
    )
    const given = (gifts.get(loot.name) ?? []).reduce(
      (sum, { whom, times }) => sum + countPicked(whom, level) * Math.min(times, 2),
      0,
    )
    const face = equipmentFace(loot, level)
    return Array<CardFace>(Math.min(given, lacking.length, MOST_COPIES)).fill(face)
  })
}

function equipmentFace(it: Weapon | Power, level: Level, holder?: Hero): CardFace {
  const token: Token = { side: 'hero', label: '', colour: holder && tokenOf(holder, level).colour }
  const kind = 'kind' in it ? 'weapon' : 'power'
  const [rule, ...tables] = equipmentEntry(it, level)
  const stats = []
  if ('kind' in it) {
    stats.push(stat('Damage', it.damage))
    if (houseRulesOf(level).criticalDie && aimTraitsOf(it.kind).fields.includes('critical'))
      stats.push(stat('Critical', criticalDamage(it)))
  }
  if (it.uses !== undefined) stats.push(stat('Uses', it.uses))
  return {
    title: it.name,
    subtitle: holder
      ? `${capitalised(kind)}: ${clipped(holder.name, MOST_LETTERS)}`
      : `Loot: a ${kind}`,
    token,
    art: drawEquipment(it, paintsOf(token).line),
    stats,
    // The rule opens with its name, which is the card's title.
    entries: [[{ ...rule, spans: rule.spans.slice(1) }, ...tables]],
    foot: it.uses === undefined ? undefined : tally(it.uses, 'Uses spent'),
  }
}

/** They say what the sheet's cards do, with health boxes for each figure. */
function enemyFaces(level: Level): CardFace[] {
  const tokens = tokensOf(level)
  const byType = groupBy(level.enemies, ({ type }) => type)
  const title = clipped(level.title.trim(), MOST_LETTERS)
  return inPlay(level).enemyTypes.map((type) => {
    const card = enemyCard(type, byType.get(type.name) ?? [], level, tokens)
    return {
      title: type.name,
      subtitle: title ? `Enemy: ${title}` : 'Enemy',
      token: tokens.types.get(type.name)!,
      stats: [{ name: 'Health', value: card.health }, ...card.stats],
      entries: asEntries(card.rules),
      foot: card.figures,
    }
  })
}

/** Numbered tactics and a table's rows stay with the line that brings them in. */
function asEntries(rules: readonly Paragraph[]): Entry[] {
  const entries: Entry[] = []
  for (const rule of rules) {
    const follows = rule.marker && rule.marker.kind !== 'sample'
    if (!follows || !entries.at(-1)?.push(rule)) entries.push([rule])
  }
  return entries
}

function tally(boxes: number, name: string, endsInLoss = false): Entry {
  if (boxes > MOST_BOXES) return [{ kind: 'blank', name }]
  return [paragraph([bold(name)]), { kind: 'track', boxes, endsInLoss }]
}
