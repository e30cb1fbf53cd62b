// The counters that play needs, and a card for each crew member.
import { around } from '../../../base/geometry'
import { unique } from '../../../base/text'
import { SPACE } from '../../../drawing/card'
import { drawToken, tokenLabels } from '../../../drawing/token'
import { plain } from '../../../print/content'
import { cardCutOuts, type CardFace } from '../../../print/cut-outs/cards'
import type { CutOuts } from '../../../print/cut-outs/cut-outs'
import { CUTTING_ADVICE, marker, ORIGIN, OUTLINES } from '../../../print/cut-outs/markers'
import { EMBLEM, tokenSheet, type CutOutToken } from '../../../print/cut-outs/tokens'
import { drawShip } from '../drawing/signs'
import type { Level } from '../model/schema'
import { CAPTAIN_NAME } from '../model/terms'
import { crewText } from './topics'

const labelsOf = (levels: readonly Level[]) =>
  tokenLabels(unique([CAPTAIN_NAME, ...levels.flatMap(({ crew }) => crew.map(({ name }) => name))]))

const copies = (count: number, piece: CutOutToken) => Array<CutOutToken>(count).fill(piece)
const enemy = (emblem: string, name: string): CutOutToken => ({
  outline: OUTLINES.enemy,
  emblem,
  name,
  paint: 'onEnemy',
})

export function counterCutOuts(levels: readonly Level[]): CutOuts[] {
  const crew = [...labelsOf(levels)].map(([name, emblem]): CutOutToken => ({
    outline: OUTLINES.hero,
    emblem,
    name,
    paint: 'onHero',
  }))
  return [
    tokenSheet('Counters', CUTTING_ADVICE, [
      marker(drawShip(ORIGIN, EMBLEM + 1).shapes, 'Ship', 'hero'),
      ...crew,
      ...copies(4, enemy('T', 'Trooper')),
      ...copies(4, enemy('F', 'Fighter')),
      ...copies(18, marker('1', 'Wanted', 'danger')),
      ...copies(8, marker('3', 'Wanted', 'danger')),
      ...copies(4, marker('−1', 'Wound', 'caution')),
    ]),
  ]
}

export function crewCutOuts(levels: readonly Level[]): CutOuts[] {
  const labels = labelsOf(levels)
  const faces = new Map<string, CardFace>()
  for (const level of levels) {
    for (const member of level.crew) {
      const token = drawToken({ side: 'hero', label: labels.get(member.name)! }, ORIGIN)
      const face: CardFace = {
        title: member.name,
        subtitle: 'Crew',
        emblem: { ...token, bounds: around(ORIGIN, SPACE - 1.5) },
        entries: [plain(crewText(level, member)), [{ kind: 'blank', name: 'Wounds' }]],
      }
      faces.set(JSON.stringify(face), face)
    }
  }
  return [cardCutOuts('Crew cards', 'Cut along the thin lines.', [...faces.values()])]
}
