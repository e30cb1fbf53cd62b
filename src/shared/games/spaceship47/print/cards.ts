// A card for each Hero and ally.
import { capitalised, unique } from '../../../base/text'
import type { Token } from '../../../drawing/token'
import { levelsText } from '../../../print/across-levels'
import { bold, paragraph, type Block, type Entry } from '../../../print/content'
import { cardCutOuts, type CardFace } from '../../../print/cut-outs/cards'
import type { CutOuts } from '../../../print/cut-outs/cut-outs'
import { tokensOf } from '../drawing/tokens'
import { abilitiesOf, houseRulesOf } from '../model/defaults'
import { ATTRIBUTES, type Ability, type Hero, type Level, type Weapon } from '../model/schema'
import { ABILITY_NAMES, ABILITY_TEXT, weaponText } from '../model/words'
import { kindOf } from './creatures'

/** Past this it is quicker to write a number than to tick. */
const MOST_BOXES = 40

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

function faceOf(hero: Hero, token: Token, level: Level): CardFace {
  const { name, health } = hero
  const { criticalDie, scoutRolls } = houseRulesOf(level)
  const kind = kindOf(hero)
  const abilities = unique(abilitiesOf(hero))
  const mustRoll = scoutRolls && !abilities.includes('sure-footed')
  const weapons = unique(hero.weapons ?? []).flatMap(
    (carried) => level.weapons.find((weapon) => weapon.name === carried) ?? [],
  )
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
      ...weapons.map((weapon) => weaponEntry(weapon, criticalDie)),
      ...(weapons.length === 0 ? [[paragraph(['Carries no weapon.'])]] : []),
    ],
  }
}

function abilityText(ability: Ability, mustRoll: boolean): string {
  if (ability !== 'scouting') return ABILITY_TEXT[ability]
  return `${ABILITY_TEXT.scouting} ${mustRoll ? 'Still rolls at a Physique link.' : 'Never rolls to move.'}`
}

function weaponEntry(weapon: Weapon, hasCriticals: boolean): Entry {
  const line = paragraph([bold(`${weapon.name}.`), `${weaponText(weapon, hasCriticals)}.`])
  return weapon.uses === undefined ? [line] : [line, tally(weapon.uses, 'Uses spent')]
}

function tally(boxes: number, name: string, endsInLoss = false): Block {
  if (boxes <= MOST_BOXES) return { kind: 'track', boxes, endsInLoss }
  return { kind: 'stats', stats: [{ name: `${name} (write it in)`, value: '' }] }
}
