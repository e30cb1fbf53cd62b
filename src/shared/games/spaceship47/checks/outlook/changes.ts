// What the checks make of each kind of change that an effect can make.
import type { Fact } from '../../../../base/earliest'
import { briefly } from '../../../../base/text'
import { none } from '../../../../format/fields'
import { linkBetween, sectionNumbers } from '../../../../map/board'
import { linkKey } from '../../../../map/letters'
import type { LinkState } from '../../../../map/schema'
import type { Change, ChangeOf } from '../../model/effect-kinds'
import type { Whom } from '../../model/whom'
import type { Facts } from './facts'

/** What might happen in a level, once its facts are worked out. */
interface Possibilities {
  facts: Facts
  happens(fact: Fact): boolean
  rises(tracker: string): boolean
  /** By the key of a link. */
  states: Map<string, Set<LinkState>>
}

interface ChangeChecks<Of> {
  /** What it makes possible. What it takes away is ignored. */
  enables(change: Of, facts: Facts): Fact[]
  /** Why it makes no difference to any game, if it makes none. */
  whyIdle(change: Of, possible: Possibilities): string | false
  /** What it spoils if it comes before anyone moves. It reads on from "so". */
  ifAtOnce(change: Of, facts: Facts): string | false
}

const no = () => false as const

const CHECKS: { [Kind in Change['kind']]: ChangeChecks<ChangeOf<Kind>> } = {
  story: {
    enables: none,
    whyIdle: ({ text }) => text.trim() === '' && 'there is nothing to read',
    ifAtOnce: no,
  },
  call: {
    enables: ({ creature }, facts) => [facts.called(creature)],
    whyIdle: no,
    ifAtOnce: ({ creature }) => `${briefly(creature)} never waits in reserve`,
  },
  defeat: { enables: ({ creature }, facts) => [facts.beaten(creature)], whyIdle: no, ifAtOnce: no },
  link: {
    enables({ between, state }, facts) {
      const link = linkNumber(facts, between)
      if (link === undefined || state === 'closed') return []
      return state === 'open' ? [facts.joins[link], facts.passable[link]] : [facts.joins[link]]
    },
    whyIdle: ({ between }, { states }) =>
      states.get(linkKey(between))?.size === 1 && 'it is always so',
    ifAtOnce: ({ between, state }, facts) =>
      state === 'open' &&
      facts.board.startingStates[linkNumber(facts, between)!] !== 'open' &&
      `${linkKey(between)} is open from the start`,
  },
  damage: {
    enables: ({ whom: { sections } }, { board, struck }) =>
      sectionNumbers(board, Array.isArray(sections) ? sections : board.ids).map((section) => struck[section]),
    whyIdle: ({ whom: { sections } }, possible) =>
      isDeserted(possible, sections, 'heroIn', 'enemyIn') && 'no one is ever there',
    ifAtOnce: no,
  },
  healing: {
    enables: none,
    whyIdle: ({ whom: { sections } }, possible) =>
      isDeserted(possible, sections, 'heroIn') && 'no Hero is ever there',
    ifAtOnce: no,
  },
  tracker: {
    // Facts adds up each tracker's gains itself.
    enables: none,
    whyIdle: ({ tracker, add }, { rises }) =>
      add === 0 ? 'the amount is 0' : !rises(tracker) && 'it is never above 0',
    ifAtOnce: no,
  },
  loss: { enables: none, whyIdle: no, ifAtOnce: () => 'the game is lost at once' },
}

export const checksOf = ({ kind }: Change): ChangeChecks<Change> => CHECKS[kind]

const linkNumber = (facts: Facts, [from, to]: [string, string]) =>
  linkBetween(facts.board, facts.place(from), facts.place(to))?.link

const isDeserted = (
  { facts, happens }: Possibilities,
  ids: Whom['sections'],
  ...by: ('heroIn' | 'enemyIn')[]
) =>
  Array.isArray(ids) &&
  ids.length > 0 &&
  !sectionNumbers(facts.board, ids).some((at) => by.some((side) => happens(facts[side][at])))
