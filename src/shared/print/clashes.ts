// On screen a designer can pick things up to see what is beneath. On paper, what is hidden is lost.
import { capitalised, clipped, listedBriefly, quoted } from '../base/text'
import { Clashes } from '../drawing/clashes'
import type { Cleared } from '../drawing/clear-labels'
import type { RulesetFormat } from '../level/ruleset'
import { linkKey } from '../map/letters'

export function clashWarnings(
  { drawing: { cards, links }, crowded }: Cleared,
  { section, link }: RulesetFormat['words'],
): string[] {
  const clashes = new Clashes(cards)
  const covered = cards.filter((card) => clashes.cardOver(card)).map(({ section }) => section.id)
  const hidden = links.flatMap((drawn) => {
    const over = drawn && clashes.cardAcross(drawn)
    return over ? [`${linkKey(drawn.link.between)} behind ${over.section.id}`] : []
  })

  const warnings: string[] = []
  if (covered.length > 0)
    warnings.push(`${capitalised(section)}s ${listedBriefly(covered)} overlap. Move them apart.`)
  if (hidden.length > 0) {
    warnings.push(
      `A ${link} that passes behind a ${section} seems to join it: ${listedBriefly(hidden)}. Move a ${section}, or bend the ${link} round it.`,
    )
  }
  if (crowded.links.length > 0) {
    const names = listedBriefly(crowded.links.map(({ between }) => linkKey(between)))
    warnings.push(
      `There is no clear room for the difficulty, door or label on ${names}. Move the ${section}s apart, or shorten the label.`,
    )
  }
  if (crowded.labels.length > 0) {
    const names = listedBriefly(crowded.labels.map(({ text }) => quoted(clipped(text, 30))))
    warnings.push(`There is no clear room for ${names} on the map. Move the label, or shorten it.`)
  }
  return warnings
}
