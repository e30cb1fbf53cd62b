// What goes in the box besides the maps: a rules reference, tokens and Hero cards.
import { LIMITS } from '../base/limits'
import { capitalised, listed, unique } from '../base/text'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import { cutOutPages, tooManyExtras } from './cut-outs/cut-outs'
import type { PrintOptions } from './options'
import { bodySizeOn, orientationsOf, type Printout } from './paper'
import type { Printable } from './printing'
import { referencePages } from './reference'

/**
 * Upright pages, with room left for a running head. Those to be cut up come last.
 * @throws SheetError past the limit on pages.
 */
export function extraPages(
  rulesets: Rulesets<Printable>,
  levels: readonly AnyLevel[],
  options: PrintOptions,
): Printout {
  const { paper, largePrint, rules, tokens, heroCards } = options
  const [size] = orientationsOf(paper)
  const em = bodySizeOn(paper, largePrint)
  const games = unique(levels.map(({ ruleset }) => ruleset)).map(
    (id) => [rulesets[id].printing, levels.filter(({ ruleset }) => ruleset === id)] as const,
  )

  const cutOuts = games.flatMap(([printing, own]) => [
    ...(tokens ? printing.tokens(own) : []),
    ...(heroCards ? printing.cards(own) : []),
  ])
  const cutPages = cutOutPages(cutOuts, size, em)
  const references = games.flatMap(([printing, own]) => [
    ...(printing.appendices?.(own, options) ?? []),
    ...(rules ? printing.references(own) : []),
  ])
  const pages = references
    .flatMap((reference) => referencePages(reference, size, em, !largePrint))
    .concat(cutPages)
  if (pages.length > LIMITS.pages) throw tooManyExtras()
  return { pages, warnings: games.flatMap(([printing, own]) => printing.lacking(own, options)) }
}

/** Their line in a book's contents. */
export function extrasTitle(
  rulesets: Rulesets<Printable>,
  levels: readonly AnyLevel[],
  { rules, tokens, heroCards }: PrintOptions,
): string {
  const printings = unique(levels.map(({ ruleset }) => rulesets[ruleset].printing))
  const parts = [
    printings.some(({ appendices }) => appendices) && 'tables',
    rules && 'rules reference',
    ...printings.flatMap(({ names }) => [tokens && names.tokens, heroCards && names.cards]),
  ]
  return capitalised(listed(unique(parts.filter((part) => part !== false))))
}
