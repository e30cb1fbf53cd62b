// The counters that play needs, and a card for each crew member.
import { ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/lists'
import { tokenLabels } from '../../../drawing/token'
import { facesAcross } from '../../../print/across-levels'
import { plain } from '../../../print/content'
import type { CardFace, CardDeck } from '../../../print/cut-outs/cards'
import { creatureToken, CUTTING_ADVICE, marker } from '../../../print/cut-outs/markers'
import {
  EMBLEM,
  tokenSheet,
  type CutOutToken,
  type TokenSheet,
} from '../../../print/cut-outs/tokens'
import type { TableSetUp } from '../../../print/printing'
import { drawShip } from '../drawing/signs'
import type { Level } from '../model/schema'
import { CAPTAIN_NAME } from '../model/terms'
import { crewText } from './topics'

const labelsOf = (levels: readonly Level[]) =>
  tokenLabels(unique([CAPTAIN_NAME, ...levels.flatMap(({ crew }) => crew.map(({ name }) => name))]))

const copies = (count: number, piece: CutOutToken) => Array<CutOutToken>(count).fill(piece)

export function counterCutOuts(levels: readonly Level[]): TokenSheet[] {
  const crew = [...labelsOf(levels)].map(([name, label]) =>
    creatureToken({ side: 'hero', label }, name),
  )
  return [
    tokenSheet('Counters', CUTTING_ADVICE, [
      marker(drawShip(ORIGIN, EMBLEM + 1).shapes, 'Ship', 'hero'),
      ...crew,
      ...copies(4, creatureToken({ side: 'enemy', label: 'T' }, 'Trooper')),
      ...copies(4, creatureToken({ side: 'enemy', label: 'F' }, 'Fighter')),
      ...copies(18, marker('1', 'Wanted', 'danger')),
      ...copies(8, marker('3', 'Wanted', 'danger')),
      ...copies(4, marker('−1', 'Wound', 'caution')),
    ]),
  ]
}

export function decksOf(levels: readonly Level[]): CardDeck[] {
  const labels = labelsOf(levels)
  const faces = facesAcross(levels, (level) =>
    level.crew.map((member): CardFace => ({
      title: member.name,
      subtitle: 'Crew',
      token: { side: 'hero', label: labels.get(member.name)! },
      entries: [plain(crewText(level, member))],
      foot: [{ kind: 'blank', name: 'Wounds' }],
    })),
  )
  return [{ name: 'Crew', faces }]
}

/** Only the ship stands on a star map. It waits beside one that lets a character begin anywhere. */
export function setUpOf(level: Level): TableSetUp {
  const [ship, ...others] = counterCutOuts([level])[0].pieces
  const centre = level.map.sections.find(({ id }) => id === level.start.systems?.[0])
  return {
    pieces: [{ piece: ship, centre }, ...others.flatMap((piece) => (piece.token ? { piece } : []))],
    markers: others.filter(({ token }) => !token),
    dice: [{ sides: 6, colour: 'white', count: 2 }],
    counters: [{ name: 'Day', value: 1 }],
  }
}
