// The rules that the reference gives only to a level that uses them.
import { term, type Entry } from '../../../print/content'
import { inPlay, madeIn } from '../drawing/in-play'
import type { Change } from '../model/effect-kinds'
import { moveKindOf } from '../model/move-kinds'
import type { Level, Status, Tactic, Terrain } from '../model/schema'

type Test = (level: Level) => unknown

const anyStatus =
  (test: (status: Status) => unknown): Test =>
  ({ statuses }) =>
    statuses?.some(test)
const anyTerrain =
  (test: (terrain: Terrain) => unknown): Test =>
  ({ terrain }) =>
    terrain?.some(test)
const anyTactic =
  (test: (tactic: Tactic) => unknown): Test =>
  ({ enemyTypes }) =>
    enemyTypes.some(({ tactics }) => tactics?.some(test))
const makes =
  (kind: Change['kind']): Test =>
  (level) =>
    madeIn(level, kind).length > 0

interface FurtherRule {
  /** The heading that it comes under. */
  under: string
  isUsed: Test
  name: string
  text: string
}

const FURTHER_RULES = {
  door: {
    under: 'Targeting',
    isUsed: ({ map }) => map.links.some(({ blocksSight }) => blocksSight?.length),
    name: 'A door that cuts sight',
    text: 'does so both ways, while it is closed. A section that is cut off is not a target, and a beam box entry that has it cannot be used. Joined sections are never cut off.',
  },
  cover: {
    under: 'Targeting',
    isUsed: anyTerrain(({ cover }) => cover),
    name: 'Cover',
    text: 'takes its section out of every target list, for Scouts’ moves too. A beam box entry that has it cannot be used, except from a joined section. Those in cover see out as usual.',
  },
  powers: {
    under: 'Actions',
    isUsed: ({ powers }) => powers?.length,
    name: 'Power:',
    text: 'it takes the place of the move or the action, as it says. Spend a use first, whatever comes of it. One aimed at a Hero may be aimed at its user.',
  },
  powerRolls: {
    under: 'Actions',
    isUsed: ({ powers }) => powers?.some(({ roll }) => roll),
    name: 'A power’s roll',
    text: 'is made like an attack’s, with any white die, but is not an attack. A critical counts as a success, unless the power says what it does.',
  },
  extra: {
    under: 'Actions',
    isUsed: makes('extra'),
    name: 'More moves or actions',
    text: 'are of the kind that the phase allows. Those not used by its end are lost.',
  },
  gifts: {
    under: 'Actions',
    isUsed: makes('gift'),
    name: 'Loot:',
    text: 'a Hero who gets a weapon or a power has all its uses. One who has it already gets them all back.',
  },
  failures: {
    under: 'Actions',
    isUsed: ({ tasks }) => tasks.some((it) => it.then?.length || it.onFailure?.length),
    name: 'A task’s outcome',
    text: 'comes last: after it is marked as done, or after a failure has raised any tracker.',
  },
  statuses: {
    under: 'Statuses',
    isUsed: anyStatus(() => true),
    name: 'Counts:',
    text: 'a creature has a status while its count is above 0. The count says how long it lasts, not how strong it is. Those on its card start at 1, and it loses them all when it is defeated.',
  },
  hits: {
    under: 'Statuses',
    isUsed: anyStatus((it) => it.resist || it.vulnerable || it.lasts === 'hit'),
    name: 'A hit',
    text: 'is the damage of a weapon, even a grenade, or of an enemy’s attack, and no other. Statuses may bring it down to 0, and it is still a hit. Those that wear off when hit then lose one, before the hit’s other effects.',
  },
  aimed: {
    under: 'Statuses',
    isUsed: anyStatus(({ aimed }) => aimed),
    name: 'A black die turns white',
    text: 'only in a weapon’s roll that has a white die. Several such statuses do no more than one.',
  },
  attacks: {
    under: 'Statuses',
    isUsed: anyStatus(({ lasts }) => lasts === 'attack'),
    name: 'An attack',
    text: 'wears a status off whether it hits or misses: after the effects of its hits, and before those of its use.',
  },
  noMove: {
    under: 'Statuses',
    isUsed: anyStatus(({ noMove }) => noMove),
    name: 'One who cannot move',
    text: 'stays, whatever its tactic says. A Hero may still use a power that takes the move.',
  },
  noAction: {
    under: 'Statuses',
    isUsed: anyStatus(({ noAction }) => noAction),
    name: 'One who cannot act',
    text: 'does nothing in the Action phase. An enemy does not attack, and skips its tactic’s effects.',
  },
  turns: {
    under: 'Statuses',
    isUsed: anyStatus(({ damage, lasts }) => damage || lasts === 'turn'),
    name: 'The end of a turn:',
    text: 'first it takes the damage of its statuses, and then those that wear off with its turn lose one. If that hurts a Hero, go through a checkpoint before the enemies act.',
  },
  hazards: {
    under: 'Terrain',
    isUsed: anyTerrain(({ damage, spreads }) => damage || spreads),
    name: 'At the end of a round,',
    text: 'before trackers rise, take each terrain in the order printed. It hurts everyone in it, friend or foe, if it does damage. Then it spreads, if it does.',
  },
  spreading: {
    under: 'Terrain',
    isUsed: anyTerrain(({ spreads }) => spreads),
    name: 'Spreading:',
    text: 'it gains one section in all. Number those that lack it and are joined to one that has it, and roll a die until it shows one of those numbers.',
  },
  traps: {
    under: 'Terrain',
    isUsed: anyTerrain(({ trap }) => trap),
    name: 'Traps:',
    text: 'an enemy that enters by its own move sets off every one there, and they are taken away. If they defeat it, it does no more. Heroes never set them off.',
  },
  clearing: {
    under: 'Terrain',
    isUsed: anyTerrain(({ clear }) => clear),
    name: 'Clearing:',
    text: 'a success takes it off one section. A failure does nothing, and is not a failed task.',
  },
  delays: {
    under: 'Checkpoints',
    isUsed: ({ events }) => events.some(({ delay }) => delay),
    name: 'An event that waits',
    text: 'is set off when it first applies. Tick a box as each round ends after that. It happens once they are full, even if it no longer applies.',
  },
  every: {
    under: 'Checkpoints',
    isUsed: ({ events }) => events.some(({ every = 1 }) => every > 1),
    name: 'An event that lists rounds',
    text: 'can happen at the end of each of them.',
  },
  waves: {
    under: 'Checkpoints',
    isUsed: makes('wave'),
    name: 'A wave',
    text: 'calls the first figure on that type’s card that is defeated, or is a reserve not yet called. It is as new, and arrives like any reserve. With no such figure, nothing comes.',
  },
  wins: {
    under: 'Checkpoints',
    isUsed: makes('win'),
    name: 'An effect that wins the game',
    text: 'stands for the objectives at step 4, so step 3 can still lose it.',
  },
  bonuses: {
    under: 'Checkpoints',
    isUsed: ({ objectives }) => objectives.some(({ bonus }) => bonus),
    name: 'A bonus',
    text: 'is not needed to win. It is earned if it holds when you do.',
  },
  routes: {
    under: 'Enemy moves',
    isUsed: anyTactic(({ move }) => move === 'patrol'),
    name: 'Its own route',
    text: 'is beside the figure’s name on its card. With none, it holds.',
  },
  hunts: {
    under: 'Enemy moves',
    isUsed: anyTactic(({ move }) => moveKindOf(move) === 'hunt'),
    name: 'Hunt:',
    text: 'it stays if its attack reaches that Hero, and otherwise gets as near to them as it can. While they are off the map, it approaches.',
  },
  chances: {
    under: 'Enemy moves',
    isUsed: anyTactic(({ chance }) => chance),
    name: 'A tactic’s die',
    text: 'is rolled only if no earlier tactic applies, and the rest of its condition holds.',
  },
  sight: {
    under: 'Enemy moves',
    isUsed: anyTactic(({ when, then }) => JSON.stringify([when, then]).includes('"seesHero":')),
    name: 'It sees a Hero',
    text: 'if it can target a section that holds one.',
  },
  afterwards: {
    under: 'Enemy attacks',
    isUsed: anyTactic(({ then }) => then?.length),
    name: 'A tactic’s effects',
    text: 'follow its move and any attack, if the enemy is still on the map.',
  },
} satisfies Record<string, FurtherRule>

export type Further = keyof typeof FURTHER_RULES

/** Those that any of the levels can meet. */
export const furtherRulesOf = (levels: readonly Level[]): Further[] =>
  (Object.keys(FURTHER_RULES) as Further[]).filter((key) =>
    levels.some((level) => FURTHER_RULES[key].isUsed(inPlay(level))),
  )

/** With no heading, all of them. */
export const furtherEntries = (rules: readonly Further[], heading?: string): Entry[] =>
  rules
    .map((key) => FURTHER_RULES[key])
    .filter(({ under }) => !heading || under === heading)
    .map(({ name, text }) => term(name, text))
