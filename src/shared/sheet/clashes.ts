// On screen a designer can pick things up to see what is beneath. On paper, what is hidden is lost.
import { Clashes } from '../drawing/clashes'
import type { MapDrawing } from '../drawing/map-drawing'
import { linkKey } from '../map/letters'
import { listedBriefly } from '../text'

export function clashWarnings({ cards, links }: MapDrawing): string[] {
  const clashes = new Clashes(cards)
  const covered = cards.filter((card) => clashes.cardOver(card)).map(({ section }) => section.id)
  const hidden = links.flatMap((drawn) => {
    const over = drawn && clashes.cardAcross(drawn)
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
