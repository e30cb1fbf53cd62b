// What the checks make of each kind of change that an effect can make.
import type { Fact } from '../../../../base/earliest'
import { briefly } from '../../../../base/text'
import { none } from '../../../../format/fields'
import { linkBetween, sectionNumbers } from '../../../../map/board'
import { linkKey } from '../../../../map/letters'
import type { LinkState } from '../../../../map/schema'
import type { Change, ChangeOf } from '../../model/effect-kinds'
import type { Script } from '../../model/scripts'
import type { Whom } from '../../model/whom'
import type { Facts } from './facts'

/** What might happen in a level, once its facts are worked out. */
export interface Possibilities {
  facts: Facts
  happens(fact: Fact): boolean
  rises(tracker: string): boolean
  /** By the key of a link. */
  states: Map<string, Set<LinkState>>
  /** The types of the enemies who take part. */
  figures: Set<string>
}

interface ChangeChecks<Of> {
  /** What it makes possible. What it takes away is ignored. */
  enables(change: Of, facts: Facts, script: Script): Fact[]
  /** Why it makes no difference to any game, if it makes none. */
  whyIdle(change: Of, possible: Possibilities, script: Script): string | false
  /** What it spoils if it comes before anyone moves. It reads on from "so". */
  ifAtOnce?(change: Of, facts: Facts): string | false
}

const no = () => false as const

const CHECKS: { [Kind in Change['kind']]: ChangeChecks<ChangeOf<Kind>> } = {
  story: {
    enables: none,
    whyIdle: ({ text }) => text.trim() === '' && 'there is nothing to read',
  },
  call: {
    enables: ({ creature }, facts) => [facts.called(creature)],
    whyIdle: no,
    ifAtOnce: ({ creature }) => `${briefly(creature)} never waits in reserve`,
  },
  wave: {
    enables: ({ type }, facts) => [facts.waved(type)],
    whyIdle: ({ type }, { figures }) =>
      !figures.has(type) && `the level has no ${briefly(type)}, on the map or in reserve`,
  },
  defeat: { enables: ({ creature }, facts) => [facts.beaten(creature)], whyIdle: no },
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
  damage: { enables: hurts, whyIdle: whyNoOne },
  healing: {
    enables: none,
    whyIdle: ({ whom }, possible) =>
      isDeserted(possible, whom, 'heroIn') && 'no Hero is ever there',
  },
  status: {
    enables: (change, facts, script) => [
      facts.gained(change.status),
      ...(facts.statuses.get(change.status)!.damage ? hurts(change, facts, script) : []),
    ],
    whyIdle: whyNoOne,
  },
  cure: { enables: none, whyIdle: whyNoOne },
  // Where it puts a Hero is in heroes.ts, and an enemy in enemies.ts.
  move: { enables: unsettles, whyIdle: whyNoOne },
  gift: { enables: ({ equipment }, facts) => [facts.given(equipment)], whyIdle: whyNoHero },
  type: {
    enables: (change, facts, script) => [
      facts.fielded(change.type),
      ...unsettles(change, facts, script),
    ],
    whyIdle: ({ whom }, possible, script) =>
      possible.facts.sidesOf(whom, script).enemies
        ? isDeserted(possible, whom, 'enemyIn') && 'no enemy is ever there'
        : 'it works only on enemies',
  },
  // The Heroes' pace is in heroes.ts.
  extra: { enables: none, whyIdle: whyNoHero },
  terrain: {
    enables({ terrain, sections, isPlaced }, facts) {
      if (!isPlaced) return []
      const { isIn, isAnywhere } = facts.terrain.get(terrain)!
      return Array.isArray(sections) ? sections.map((id) => isIn[facts.place(id)]) : [isAnywhere]
    },
    whyIdle: no,
  },
  tracker: {
    // Facts adds up each tracker's gains itself.
    enables: none,
    whyIdle: ({ tracker, add }, { rises }) =>
      add === 0 ? 'the amount is 0' : !rises(tracker) && 'it is never above 0',
  },
  win: { enables: (_, { won }) => [won], whyIdle: no, ifAtOnce: () => 'the game is won at once' },
  loss: { enables: none, whyIdle: no, ifAtOnce: () => 'the game is lost at once' },
}

export const checksOf = ({ kind }: Change): ChangeChecks<Change> => CHECKS[kind]

const linkNumber = (facts: Facts, [from, to]: [string, string]) =>
  linkBetween(facts.board, facts.place(from), facts.place(to))?.link

type OnCreatures = { whom: Whom }

function hurts({ whom }: OnCreatures, facts: Facts, script: Script): Fact[] {
  const { on, sections } = whom
  if (Array.isArray(on)) return on.map(facts.beaten)
  if (Array.isArray(sections)) return sections.map((id) => facts.struck[facts.place(id)])
  // The victim of a weapon has been hurt already.
  if (on === 'target' && script.source.kind === 'weapon') return []
  return facts.sidesOf(whom, script).enemies ? [facts.struckAnywhere] : []
}

function unsettles({ whom }: OnCreatures, facts: Facts, script: Script): Fact[] {
  if (Array.isArray(whom.on)) return whom.on.map(facts.strays)
  return facts.sidesOf(whom, script).enemies ? [facts.anyStrays] : []
}

function whyNoOne({ whom }: OnCreatures, possible: Possibilities): string | false {
  return isDeserted(possible, whom, 'heroIn', 'enemyIn') && 'no one is ever there'
}

function whyNoHero({ whom }: OnCreatures, possible: Possibilities, script: Script): string | false {
  if (!possible.facts.sidesOf(whom, script).heroes) return 'it works only on Heroes'
  return isDeserted(possible, whom, 'heroIn') && 'no Hero is ever there'
}

const isDeserted = (
  { facts, happens }: Possibilities,
  { sections }: Whom,
  ...by: ('heroIn' | 'enemyIn')[]
) =>
  Array.isArray(sections) &&
  sections.length > 0 &&
  !sectionNumbers(facts.board, sections).some((at) => by.some((side) => happens(facts[side][at])))
