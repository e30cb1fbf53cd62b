// The pieces that play needs, and a card for each Hero.
import { ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/text'
import { bold, paragraph, plain } from '../../../print/content'
import { cardCutOuts, type CardFace } from '../../../print/cut-outs/cards'
import type { CutOuts } from '../../../print/cut-outs/cut-outs'
import {
  creatureToken,
  CUTTING_ADVICE,
  distinct,
  enoughFor,
  ICON,
  marker,
  openDoor,
} from '../../../print/cut-outs/markers'
import { tokenSheet } from '../../../print/cut-outs/tokens'
import { tokensOf } from '../drawing/map'
import { CHIPS, drawSign } from '../drawing/signs'
import { LIVES } from '../model/numbers'
import { ITEM_KINDS, type Level } from '../model/schema'
import { targetsEntry, verbOf, woundTrack } from './topics'

export function tokenCutOuts(levels: readonly Level[]): CutOuts[] {
  const tokens = levels.flatMap((level) => {
    const creatures = tokensOf(level)
    return [...level.heroes, ...level.enemies].map(({ name }) =>
      creatureToken(creatures.get(name)!, name),
    )
  })
  const enough = enoughFor(levels)
  const markers = [
    ...ITEM_KINDS.flatMap((kind) => {
      const { name, paint } = CHIPS[kind]
      const piece = marker(drawSign(kind, ORIGIN, ICON, paint), name, paint)
      return enough(piece, ({ items }) => items.filter((item) => item.kind === kind).length)
    }),
    ...enough(marker(openDoor(), 'Open', 'ink'), ({ blastDoors, computers }) =>
      computers.reduce((sum, { opens = [] }) => sum + opens.length, 1 + blastDoors.length),
    ),
    ...enough(
      marker('1', 'Wound', 'danger'),
      ({ heroes }) => (heroes.length + 2) * (LIVES.hero - 1),
    ),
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

export function heroCutOuts(levels: readonly Level[]): CutOuts[] {
  const faces = levels.flatMap((level) => {
    return level.heroes.map(({ name }): CardFace => {
      const carried = unique(level.items.map(({ kind }) => kind))
      return {
        title: name,
        subtitle: 'Hero',
        token: tokensOf(level).get(name)!,
        entries: [
          [paragraph([bold('Wounds.'), 'With any, roll only one die.']), woundTrack(LIVES.hero)],
          carried.map((kind) => paragraph([CHIPS[kind].name], { kind: 'tick' })),
          [...plain(`To hit, ${verbOf(level)}:`), ...targetsEntry()],
        ],
      }
    })
  })
  const advice = 'Cut along the thin lines. Tick in pencil what each Hero picks up.'
  return [cardCutOuts('Hero cards', advice, distinct(faces))]
}
