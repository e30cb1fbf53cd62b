// A card for each Hero and ally, and for what they can be given.
import { capitalised, groupBy, unique } from '../../../base/text'
import type { Token } from '../../../drawing/token'
import { levelsText } from '../../../print/across-levels'
import { bold, paragraph, type Block, type Entry } from '../../../print/content'
import { cardCutOuts, type CardFace } from '../../../print/cut-outs/cards'
import type { CutOuts } from '../../../print/cut-outs/cut-outs'
import { inPlay, madeIn } from '../drawing/in-play'
import { tokensOf } from '../drawing/tokens'
import { abilitiesOf, houseRulesOf } from '../model/defaults'
import {
  ATTRIBUTES,
  type Ability,
  type Hero,
  type Level,
  type Power,
  type Weapon,
} from '../model/schema'
import { ABILITY_NAMES, ABILITY_TEXT } from '../model/words'
import { carriedBy, kindOf } from './creatures'
import { equipmentEntry } from './outcomes'
import { countPicked, statusesOf, statusLine } from './signs'

/** Past this it is quicker to write a number than to tick. */
const MOST_BOXES = 40
const MOST_COPIES = 4

/** A creature who differs between levels has a card for each way, which names its levels. */
export function heroCutOuts(levels: readonly Level[]): CutOuts {
  const versions = new Map<string, Map<string, { face: CardFace; usedIn: number[] }>>()
  for (const side of ['hero', 'ally'] as const) {
    levels.forEach((level, index) => {
      const creatures = side === 'hero' ? level.heroes : level.allies
      const tokens = tokensOf(level).creatures
      for (const hero of creatures) {
        const face = faceOf(hero, tokens.get(hero.name)!, level)
        const known = versions.get(hero.name) ?? new Map()
        const key = JSON.stringify(face)
        if (!known.has(key)) known.set(key, { face, usedIn: [] })
        known.get(key).usedIn.push(index)
        versions.set(hero.name, known)
      }
    })
  }
  const faces = [...versions.values()].flatMap((known) =>
    [...known.values()].map(({ face, usedIn }) => {
      if (known.size === 1) return face
      const note = paragraph([`For ${levelsText(unique(usedIn), levels)}.`])
      return { ...face, entries: [[note], ...face.entries] }
    }),
  )
  const advice = 'Cut along the thin lines. Tick in pencil, so that the cards can be used again.'
  return cardCutOuts('Hero cards', advice, faces)
}

/** A card for each Hero who could be given a weapon or a power that its own card lacks. */
export function lootCutOuts(levels: readonly Level[]): CutOuts[] {
  const copies = new Map<string, CardFace[]>()
  for (const level of levels) {
    const { weapons, powers = [], heroes, allies } = inPlay(level)
    const gifts = groupBy(madeIn(level, 'gift'), ({ equipment }) => equipment)
    for (const loot of [...weapons, ...powers]) {
      const lacking = [...heroes, ...allies].filter(
        (it) => ![it.weapons, it.powers].flat().includes(loot.name),
      )
      const given = (gifts.get(loot.name) ?? []).reduce(
        (sum, { whom, times }) => sum + countPicked(whom, level) * Math.min(times, 2),
        0,
      )
      const face: CardFace = {
        title: loot.name,
        subtitle: `Loot: a ${'kind' in loot ? 'weapon' : 'power'}`,
        token: { side: 'hero', label: '' },
        emblem: 'crate',
        entries: [withUses(loot, level)],
      }
      const [key, count] = [JSON.stringify(face), Math.min(given, lacking.length, MOST_COPIES)]
      if (count > (copies.get(key)?.length ?? 0)) copies.set(key, Array(count).fill(face))
    }
  }
  const advice = 'Keep these aside, and hand one to the Hero who gets it.'
  return copies.size > 0 ? [cardCutOuts('Loot cards', advice, [...copies.values()].flat())] : []
}

function faceOf(hero: Hero, token: Token, level: Level): CardFace {
  const { name, health } = hero
  const { scoutRolls } = houseRulesOf(level)
  const kind = kindOf(hero)
  const abilities = unique(abilitiesOf(hero))
  const mustRoll = scoutRolls && !abilities.includes('sure-footed')
  const weapons = carriedBy(hero.weapons, level.weapons)
  const stats = ATTRIBUTES.map((it) => ({ name: capitalised(it), value: String(hero[it]) }))
  return {
    title: name,
    subtitle: token.side === 'hero' ? kind : kind ? `Ally: ${kind}` : 'Ally',
    token,
    entries: [
      [{ kind: 'stats', stats }],
      [
        paragraph([bold(`Health ${health}.`), `Defeated at ${health} damage.`]),
        tally(health, 'Damage taken', true),
      ],
      ...abilities.map((ability) => [
        paragraph([bold(`${ABILITY_NAMES[ability]}.`), abilityText(ability, mustRoll)]),
      ]),
      ...weapons.map((weapon) => withUses(weapon, level)),
      ...(weapons.length === 0 ? [[paragraph(['Carries no weapon.'])]] : []),
      ...carriedBy(hero.powers, level.powers).map((power) => withUses(power, level)),
      ...statusesOf(hero, level).map((status) => [statusLine(status, level)]),
    ],
  }
}

function abilityText(ability: Ability, mustRoll: boolean): string {
  if (ability !== 'scouting') return ABILITY_TEXT[ability]
  return `${ABILITY_TEXT.scouting} ${mustRoll ? 'Still rolls at a Physique link.' : 'Never rolls to move.'}`
}

const withUses = (it: Weapon | Power, level: Level): Entry => [
  ...equipmentEntry(it, level),
  ...(it.uses === undefined ? [] : [tally(it.uses, 'Uses spent')]),
]

function tally(boxes: number, name: string, endsInLoss = false): Block {
  if (boxes <= MOST_BOXES) return { kind: 'track', boxes, endsInLoss }
  return { kind: 'stats', stats: [{ name: `${name} (write it in)`, value: '' }] }
}
