// On screen a designer can pick things up to see what is beneath. On paper, what is hidden is lost.
import type { MapDrawing } from '../drawing/map-drawing'
import { overlap, passage, segmentsOf } from '../map/geometry'
import { linkKey } from '../map/letters'
import { listedBriefly } from '../text'

export function clashWarnings({ cards, links }: MapDrawing): string[] {
  const covered = cards
    .filter((card) => cards.some((other) => other !== card && overlap(card.bounds, other.bounds)))
    .map(({ section }) => section.id)
  const hidden = links.flatMap((drawn) => {
    if (!drawn) return []
    const segments = segmentsOf(drawn.path)
    const over = cards.find(
      (card) =>
        card !== drawn.from &&
        card !== drawn.to &&
        overlap(drawn.line.bounds, card.bounds) &&
        segments.some(([from, to]) => passage(from, to, card.bounds)),
    )
    return over ? [`${linkKey(drawn.link.between)} behind ${over.section.id}`] : []
  })

  const warnings: string[] = []
  if (covered.length > 0)
    warnings.push(`Sections ${listedBriefly(covered)} overlap. Move them apart.`)
  if (hidden.length > 0) {
    warnings.push(
      `A link that passes behind a section seems to join it: ${listedBriefly(hidden)}. Move a section, or bend the link round it.`,
    )
  }
  return warnings
}
