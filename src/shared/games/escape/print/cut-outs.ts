// The pieces that play needs, and a card for each Hero.
import { ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/lists'
import { facesAcross } from '../../../print/across-levels'
import { bold, paragraph, plain } from '../../../print/content'
import type { CardFace, CardDeck } from '../../../print/cut-outs/cards'
import {
  creatureToken,
  CUTTING_ADVICE,
  distinct,
  enoughFor,
  ICON,
  marker,
  openDoor,
} from '../../../print/cut-outs/markers'
import { tokenSheet, type TokenSheet } from '../../../print/cut-outs/tokens'
import type { TableSetUp } from '../../../print/printing'
import { chipsOf, drawLevel, placedChips, takenSpaces, tokensOf } from '../drawing/map'
import { CHIPS, drawSign } from '../drawing/signs'
import { LIVES } from '../model/numbers'
import { ITEM_KINDS, type ItemKind, type Level } from '../model/schema'
import { targetsEntry, verbOf, woundTrack } from './topics'

function itemMarker(kind: ItemKind) {
  const { name, paint } = CHIPS[kind]
  return marker(drawSign(kind, ORIGIN, ICON, paint), name, paint)
}

const doorMarker = () => marker(openDoor(), 'Open', 'ink')
const woundMarker = () => marker('1', 'Wound', 'danger')

export function tokenCutOuts(levels: readonly Level[]): TokenSheet[] {
  const tokens = levels.flatMap((level) => {
    const creatures = tokensOf(level)
    return [...level.heroes, ...level.enemies].map(({ name }) =>
      creatureToken(creatures.get(name)!, name),
    )
  })
  const enough = enoughFor(levels)
  const markers = [
    ...ITEM_KINDS.flatMap((kind) =>
      enough(itemMarker(kind), ({ items }) => items.filter((item) => item.kind === kind).length),
    ),
    ...enough(doorMarker(), ({ blastDoors, computers }) =>
      computers.reduce((sum, { opens = [] }) => sum + opens.length, 1 + blastDoors.length),
    ),
    ...enough(woundMarker(), ({ heroes }) => (heroes.length + 2) * (LIVES.hero - 1)),
  ]
  return [
    tokenSheet('Tokens', CUTTING_ADVICE, distinct(tokens)),
    tokenSheet(
      'Markers',
      'Lay each item on its space, for a Hero to take. Cover a door once it is open.',
      markers,
    ),
  ]
}

export function decksOf(levels: readonly Level[]): CardDeck[] {
  const faces = facesAcross(levels, (level) => {
    return level.heroes.map(({ name }): CardFace => {
      const carried = unique(level.items.map(({ kind }) => kind))
      return {
        title: name,
        subtitle: 'Hero',
        token: tokensOf(level).get(name)!,
        entries: [
          carried.map((kind) => paragraph([CHIPS[kind].name], { kind: 'tick' })),
          [...plain(`To hit, ${verbOf(level)}:`), ...targetsEntry()],
        ],
        foot: [paragraph([bold('Wounds.'), 'With any, roll one die.']), woundTrack(LIVES.hero)],
      }
    })
  })
  return [{ name: 'Heroes', faces }]
}

export function setUpOf(level: Level): TableSetUp {
  const [drawing, tokens] = [drawLevel(level), tokensOf(level)]
  const pieceOf = (name: string) => creatureToken(tokens.get(name)!, name)
  const middleOf = (space = '') => drawing.cardOf.get(space)?.section
  const heroes = level.heroes.map(({ name }) => ({
    piece: pieceOf(name),
    centre: middleOf(level.start),
  }))
  const enemies = level.enemies.map(({ name, space, weapons, boss }) => {
    const note = [...(boss ? ['boss'] : []), ...unique(weapons)].join(', ')
    return { piece: pieceOf(name), centre: middleOf(space), note }
  })
  const items = placedChips(chipsOf(level), drawing, takenSpaces(level))
    .filter(({ list }) => list === 'items')
    .map(({ index, centre }) => ({ piece: itemMarker(level.items[index].kind), centre }))
  return {
    pieces: [...items, ...heroes, ...enemies],
    markers: [doorMarker(), woundMarker()],
    dice: (['white', 'red'] as const).map((colour) => ({ sides: 6, colour, count: 2 })),
    counters: [],
  }
}
