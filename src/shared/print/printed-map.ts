import { grown } from '../base/geometry'
import { capitalised, clipped, listedBriefly, quoted } from '../base/text'
import { Clashes } from '../drawing/clashes'
import { withLabelsClear, type Cleared } from '../drawing/clear-labels'
import { lookOf, withLook } from '../drawing/look'
import { figuresOf, type MapDrawing } from '../drawing/map-drawing'
import type { Figure } from '../drawing/shapes'
import type { AnyLevel, RulesetFormat } from '../level/ruleset'
import { linkKey } from '../map/letters'
import type { Content } from './content'
import type { PrintOptions } from './options'

const NO_PICTURE = 'Low ink leaves out the background picture.'
const NO_PROP_PICTURES = 'Low ink leaves out the props that are your own pictures.'

/** The level with the look that it prints in, and with no picture if that is to be left out. */
export function asPrinted(level: AnyLevel, { background, lowInk }: PrintOptions) {
  const inked = lowInk && lookOf(level.map) === 'deck' ? withLook(level, 'blueprint') : level
  const [map, warnings] = [{ ...inked.map }, [] as string[]]
  if (map.background && (lowInk || !background)) {
    map.background = undefined
    if (background) warnings.push(NO_PICTURE)
  }
  if (lowInk && map.props?.some(({ kind }) => !kind)) {
    map.props = map.props.filter(({ kind }) => kind)
    warnings.push(NO_PROP_PICTURES)
  }
  return { level: { ...inked, map }, warnings }
}

/** A map with its pieces on it, and its labels moved clear of everything. */
export function printedMap(
  { words }: RulesetFormat,
  level: AnyLevel,
  drawing: MapDrawing,
  pieces: Figure[],
): Pick<Content, 'map' | 'deck' | 'warnings'> {
  const taken = pieces.map(({ bounds }) => grown(bounds, -3))
  const cleared = withLabelsClear(level.map, drawing, taken)
  const figures = figuresOf(cleared.drawing)
  // Props are as much for show as the deck that they stand on. A picture between the two is never cropped.
  const props = drawing.background.length === 0 ? drawing.props : []
  const topmost = drawing.deck && (props.at(-1) ?? drawing.deck.figures.at(-1))
  const deck = figures.splice(0, topmost ? figures.lastIndexOf(topmost) + 1 : 0)
  return {
    map: [...figures, ...pieces],
    deck,
    warnings: clashWarnings(cleared, words),
  }
}

/** On screen a designer can pick things up to see what is beneath. On paper, what is hidden is lost. */
function clashWarnings(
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
