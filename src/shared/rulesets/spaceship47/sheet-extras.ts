// What goes in the box besides the maps: a rules reference, tokens and Hero cards.
import { LIMITS } from '../../level/limits'
import { cutOutPages, tooManyPages } from '../../sheet/cut-outs'
import type { PrintOptions } from '../../sheet/options'
import { bodySizeOn, orientationsOf, type Printout } from '../../sheet/paper'
import { referencePages } from '../../sheet/reference'
import type { Level } from './schema'
import { heroCutOuts } from './sheet-cards'
import { referencesOf } from './sheet-rules'
import { tokenCutOuts } from './sheet-tokens'

/**
 * Upright pages, with room left for a running head. Those to be cut up come last.
 * @throws SheetError past the limit on pages.
 */
export function extraPages(levels: readonly Level[], options: PrintOptions): Printout {
  const { paper, largePrint, rules, tokens, heroCards } = options
  const [size] = orientationsOf(paper)
  const em = bodySizeOn(paper, largePrint)
  const cutOuts = [
    ...(tokens ? tokenCutOuts(levels) : []),
    ...(heroCards ? [heroCutOuts(levels)] : []),
  ]
  const cutPages = cutOutPages(cutOuts, size, em)
  const references = rules ? referencesOf(levels) : []
  const pages = references
    .flatMap((reference) => referencePages(reference, size, em, !largePrint))
    .concat(cutPages)
  if (pages.length > LIMITS.pages) throw tooManyPages()

  const hasHeroes = levels.some(({ heroes, allies }) => heroes.length + allies.length > 0)
  const hasEnemies = levels.some(({ enemies }) => enemies.length > 0)
  const warnings = [
    tokens &&
      !hasHeroes &&
      !hasEnemies &&
      'There are no Heroes, allies or enemies to make tokens for.',
    heroCards && !hasHeroes && 'There are no Heroes or allies to make cards for.',
  ]
  return { pages, warnings: warnings.filter((text) => text !== false) }
}
