// The rules in brief. The engine is the authority: a change there needs one here.
import { listed } from '../../../base/text'
import { referencesFor } from '../../../print/across-levels'
import { plain, steps, term, withEntries, type Topic } from '../../../print/content'
import type { Reference } from '../../../print/reference'
import { houseRulesOf } from '../model/defaults'
import type { HouseRules, Level } from '../model/schema'
import { furtherEntries, furtherRulesOf, type Further } from './further-rules'

type Rules = Required<HouseRules>

const CREDIT =
  'Spaceship 47 is a game by Paul Baalham (spaceship47.com). This unofficial summary includes rulings by the level editor, which are not his.'

const TIES: Record<Rules['ties'], (hasWhite: boolean) => string> = {
  reroll: () => 'If colours tie for highest, roll the tied dice again until one colour leads.',
  hero: (hasWhite) =>
    `On a tie for highest, ${hasWhite ? 'white beats black, and ' : ''}black beats red.`,
  enemy: (hasWhite) =>
    `On a tie for highest, red beats black${hasWhite ? ', and black beats white' : ''}.`,
}

export function referencesOf(levels: readonly Level[]): Reference[] {
  // A book has one reference for all that its levels use, and not one for each.
  const further = furtherRulesOf(levels)
  return referencesFor(levels, CREDIT, (level) =>
    ruleTopics(houseRulesOf(level), houseRulesOf({ ...level, houseRules: {} }), further),
  )
}

function ruleTopics(rules: Rules, usual: Rules, further: Further[]): Topic[] {
  const { ties, dieSides, criticalDie, scoutRolls } = rules
  const house = (key: keyof Rules, text: string) =>
    rules[key] === usual[key] ? plain(text) : term('House rule:', text)
  const rolls = [
    plain(
      'Roll black dice equal to the Hero’s attribute, with red dice equal to what it is against. The highest die decides: black succeeds, and red fails.',
    ),
    house('dieSides', `The dice have ${dieSides} sides.`),
    house(
      'criticalDie',
      criticalDie
        ? 'A Hero’s ranged, melee or beam attack adds a white die. If that is highest, it hits for critical damage.'
        : 'There is no white die, and nothing is critical.',
    ),
    house('ties', TIES[ties](criticalDie)),
  ]
  const moving = [
    plain(
      'Cross one open link into a free space, never against an arrow. If the link has a number, roll Physique against it, and stay put on a failure.',
    ),
    term('Sure-footed', 'Heroes need not roll.'),
    term(
      'Scouts',
      `may move to a free space in any section that they can target, unless a link between the two bars the way.${scoutRolls ? '' : ' They never roll to move.'}`,
    ),
    ...(scoutRolls ? [house('scoutRolls', 'Scouts roll at a Physique link too.')] : []),
  ]
  const topics: Topic[] = [
    { heading: 'Setting up', entries: SETTING_UP },
    { heading: 'A round', entries: roundSteps(further), isList: true },
    { heading: 'Rolls', entries: rolls },
    { heading: 'Moving', entries: moving },
    { heading: 'Targeting', entries: TARGETING },
    { heading: 'Actions', entries: ACTIONS },
    { heading: 'Statuses', entries: [] },
    { heading: 'Terrain', entries: [] },
    { heading: 'Checkpoints', entries: CHECKPOINTS },
    { heading: 'Enemy moves', entries: ENEMY_MOVES },
    { heading: 'Enemy attacks', entries: ENEMY_ATTACKS },
  ]
  return withEntries(
    topics.map((it) => ({
      ...it,
      entries: [...it.entries, ...furtherEntries(further, it.heading)],
    })),
  )
}

const SETTING_UP = [
  plain(
    'Choose a party, and leave out enemies that need a larger one. Place enemies and allies, but not reserves. The party then fills the start sections in order. Trackers begin at 0.',
  ),
  plain(
    'Heroes keep the order in which they are listed. Allies play as Heroes and come last, but are not in the party.',
  ),
]

function roundSteps(further: Further[]) {
  const given = (rule: Further, text: string) => (further.includes(rule) ? text : '')
  const actions = [
    'attack',
    'try a task',
    given('powers', 'use a power'),
    given('clearing', 'clear terrain'),
  ]
  return steps(
    ['Movement.', `Each Hero may move once${given('powers', ' or use a power')}, in any order.`],
    [
      'Action.',
      `Each Hero may ${listed(actions.filter(Boolean), 'or')}, in any order.${given('turns', ' Then the Heroes’ turns end, in order.')}`,
    ],
    [
      'Enemies.',
      `In turn order, each follows its first tactic that applies: it moves, then attacks.${given('turns', ' Its turn ends before the next begins.')}`,
    ],
    ['End.', `${given('hazards', 'Terrain hurts and spreads. ')}Trackers rise as they say.`],
  )
}

const TARGETING = [
  plain(
    'Open and blocked links join sections; closed ones do not. You can target your own section, those joined to it, and those in its target list.',
  ),
]

const ACTIONS = [
  plain(
    'To attack, make the weapon’s roll. A hit deals its damage, and at 0 health a creature is defeated and leaves the map. A miss still spends a use.',
  ),
  term('Ranged:', 'one creature in a section that you can target.'),
  term('Melee:', 'one in your own section.'),
  term(
    'Beam:',
    'everyone, friend or foe, in one joined section or one entry of the beam box. Roll for each.',
  ),
  term(
    'Grenade:',
    'pick a section that you can target. Roll against the number of links on the shortest joined route: 6 at most, and 6 if there is no route. Your own section needs no roll. A miss lands in a random section joined to the target, if there is one. Everyone in the blast is hurt, even you.',
  ),
  term('Task:', 'make its roll in its section. A failure may raise a tracker.'),
]

const CHECKPOINTS = [
  plain(
    'Go through these as a round starts and ends, and after each Hero’s move or action and each enemy’s turn:',
  ),
  ...steps(
    [
      'Events',
      'that apply happen, in order. Each happens once a game, unless it says “each round”.',
    ],
    ['Reserves', 'that have been called arrive if they have a free space, allies first.'],
    ['You lose', 'if an event says so, or the whole party is defeated.'],
    ['You win', 'if every objective holds.'],
    ['You lose', 'if a tracker has reached its limit.'],
  ),
]

const ENEMY_MOVES = [
  plain(
    'An enemy stays, or crosses one link into a free space. It never rolls, and crosses a Physique link only if it is agile. Count distance in links that it could cross, ignoring anyone in the way. No route counts as furthest.',
  ),
  term('Hold:', 'it stays.'),
  term(
    'Approach:',
    'it stays if its attack reaches a Hero. If not, it gets as near as it can to the nearest Hero.',
  ),
  term('Flee:', 'it gets as far as it can from the nearest Hero.'),
  term(
    'Skirmish:',
    'it gets as far away as it can with a Hero in reach. If no choice has one in reach, it approaches.',
  ),
  term('Go to:', 'it heads for that section.'),
  term(
    'Patrol:',
    'it heads for each section in turn, in a loop. If it starts a move already there, it heads for the next.',
  ),
  term(
    'Tied moves:',
    'it stays if that is as good as moving. Otherwise it takes the first section in the alphabet.',
  ),
]

const ENEMY_ATTACKS = [
  plain(
    'It uses its first attack, unless the tactic names another. This reaches as far as a weapon of that kind. It picks one Hero in reach:',
  ),
  term('Nearest:', 'one in its own section; failing that, in a joined one; failing that, any.'),
  term('Weakest, strongest:', 'the one with the least, or most, health left.'),
  term('Tied targets:', 'the first in the Heroes’ order.'),
  term(
    'Defence:',
    'the Hero rolls the named attribute against the attack’s strength, and takes its damage on a failure.',
  ),
  term(
    'A beam',
    'goes into that Hero’s section if it is joined, or else along the first beam box entry that has it. Every Hero in its path defends. Enemies are not hurt.',
  ),
]
