// All that a level's pages say: what its ruleset has to say, and what any level may have.
import { counted, revisionOf } from '../base/text'
import { paragraphsOf } from '../drawing/text/markdown'
import { creditOf } from '../drawing/portraits/credit'
import { withoutOwnPortraits } from '../drawing/portraits/low-ink'
import { writeLevel } from '../level/level-file'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import { cardsIn, portraitsIn, withEntries, type Content, type Topic } from './content'
import type { PrintOptions } from './options'
import { SheetError } from './paper'
import { asPrinted } from './printed-map'
import type { Printable } from './printing'
import { storyTopics } from './story'

/** Where a level comes in a campaign, counting from 1. */
export interface Place {
  campaign: string
  number: number
}

/** @throws SheetError if the map is empty. */
export function contentOf(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
  place?: Place,
): Content {
  const ruleset = rulesets[level.ruleset]
  const printed = asPrinted(level, options)
  const { sections, background, walls = [] } = printed.level.map
  if (sections.length === 0 && !background && walls.length === 0) {
    const { section } = ruleset.words
    throw new SheetError(`The map is empty, so there is nothing to print. Add a ${section} first.`)
  }
  const own = ruleset.printing.content(
    options.lowInk ? withoutOwnPortraits(printed.level) : printed.level,
    options,
  )
  const { rules, endings } = storyTopics(level)
  const [objective, ...rest] = own.topics
  const isSecret = options.secretsApart && withEntries(own.secrets).length > 0
  const portraits = portraitsIn([...own.topics, ...own.secrets])
  const author = level.author?.trim()
  return {
    ...own,
    title: level.title.trim(),
    number: level.number ?? place?.number,
    byline: [
      [place?.campaign.trim(), own.party].filter(Boolean).join(' · '),
      author ? `by ${author}` : '',
    ].filter(Boolean),
    briefing: paragraphsOf(level.briefing),
    credits: creditOf([...own.map, ...portraits].flatMap(({ shapes }) => shapes)),
    topics: withEndings([objective, rules, ...rest], isSecret ? [] : endings),
    secrets: [...own.secrets, ...(isSecret ? endings : [])],
    revision: options.revision ? revisionOf(writeLevel(rulesets, level)) : undefined,
    warnings: [...own.warnings, ...printed.warnings, ...designWarnings(ruleset, level)],
  }
}

/** They follow the rest of the words, and leave the foot of the page to the cast and the cards. */
function withEndings(topics: Topic[], endings: Topic[]): Topic[] {
  const at = topics.findIndex((topic) => topic.isCast || cardsIn([topic]).length > 0)
  return topics.toSpliced(at < 0 ? topics.length : at, 0, ...endings)
}

/** A draft may be printed, but what refers to a missing section cannot be drawn. */
function designWarnings({ checks, words }: Printable, level: AnyLevel): string[] {
  const errors = checks.reviewLevel(level).problems.filter(({ severity }) => severity === 'error')
  if (errors.length === 0) return []
  const first = `${errors.length > 1 ? 'The first: ' : ''}${errors[0].message}`
  return [
    `The ${words.level} has ${counted(errors.length, 'error')}, so its sheet may not be playable. ${first}`,
  ]
}
