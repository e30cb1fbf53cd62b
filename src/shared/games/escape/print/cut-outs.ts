// The pieces that play needs, and a card for each Hero.
import { around } from '../../../base/geometry'
import { unique } from '../../../base/text'
import { SPACE } from '../../../drawing/card'
import { bold, paragraph, plain } from '../../../print/content'
import { cardCutOuts, type CardFace } from '../../../print/cut-outs/cards'
import type { CutOuts } from '../../../print/cut-outs/cut-outs'
import {
  CUTTING_ADVICE,
  ICON,
  marker,
  openDoor,
  ORIGIN,
  OUTLINES,
} from '../../../print/cut-outs/markers'
import { tokenSheet, type CutOutToken } from '../../../print/cut-outs/tokens'
import { creatureLabels } from '../drawing/map'
import { CHIPS, drawFighter, drawSign } from '../drawing/signs'
import { LIVES } from '../model/numbers'
import { ITEM_KINDS, type Level } from '../model/schema'
import { targetsEntry, verbOf, woundTrack } from './topics'

export function tokenCutOuts(levels: readonly Level[]): CutOuts[] {
  const tokens = new Map<string, CutOutToken>()
  for (const level of levels) {
    const labels = creatureLabels(level)
    const add = (side: 'hero' | 'enemy', name: string) => {
      const emblem = labels.get(name)!
      const paint = side === 'enemy' ? 'onEnemy' : 'onHero'
      tokens.set(JSON.stringify([side, emblem, name]), {
        outline: OUTLINES[side],
        emblem,
        name,
        paint,
      })
    }
    for (const { name } of level.heroes) add('hero', name)
    for (const { name } of level.enemies) add('enemy', name)
  }

  const enough = (piece: CutOutToken, count: (level: Level) => number) =>
    Array<CutOutToken>(Math.max(0, ...levels.map(count))).fill(piece)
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
    tokenSheet('Tokens', CUTTING_ADVICE, [...tokens.values()]),
    tokenSheet(
      'Markers',
      'Lay each item on its space, for a Hero to take. Cover a door once it is open.',
      markers,
    ),
  ]
}

export function heroCutOuts(levels: readonly Level[]): CutOuts[] {
  const faces = new Map<string, CardFace>()
  for (const level of levels) {
    const labels = creatureLabels(level)
    for (const { name } of level.heroes) {
      const token = drawFighter({ side: 'hero', label: labels.get(name)! }, ORIGIN)
      const carried = unique(level.items.map(({ kind }) => kind))
      const face: CardFace = {
        title: name,
        subtitle: 'Hero',
        emblem: { ...token, bounds: around(ORIGIN, SPACE - 1.5) },
        entries: [
          [paragraph([bold('Wounds.'), 'With any, roll only one die.']), woundTrack(LIVES.hero)],
          carried.map((kind) => paragraph([CHIPS[kind].name], { kind: 'tick' })),
          [...plain(`To hit, ${verbOf(level)}:`), ...targetsEntry()],
        ],
      }
      faces.set(JSON.stringify(face), face)
    }
  }
  return [
    cardCutOuts('Hero cards', 'Cut along the thin lines. Tick in pencil what each Hero picks up.', [
      ...faces.values(),
    ]),
  ]
}
