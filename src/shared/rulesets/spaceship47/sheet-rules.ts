// The rules on one page. The engine is the authority: a change there needs one here.
import { bold, paragraph, type Entry, type Topic } from '../../sheet/content'
import type { Reference } from '../../sheet/reference'
import { listed, quoted } from '../../text'
import { houseRulesOf } from './defaults'
import type { HouseRules, Level } from './schema'

type Rules = Required<HouseRules>

const CREDIT =
  'Spaceship 47 is a game by Paul Baalham (spaceship47.com). This unofficial summary adds the level editor’s own rulings.'
const MOST_TITLE_CHARACTERS = 160

const TIES: Record<Rules['ties'], (hasWhite: boolean) => string> = {
  reroll: () => 'If colours tie for highest, roll the tied dice again until one colour leads.',
  hero: (hasWhite) =>
    `On a tie for highest, ${hasWhite ? 'white beats black, and ' : ''}black beats red.`,
  enemy: (hasWhite) =>
    `On a tie for highest, red beats black${hasWhite ? ', and black beats white' : ''}.`,
}

/** One for each set of house rules among the levels. */
export function referencesOf(levels: readonly Level[]): Reference[] {
  const sets = new Map<string, number[]>()
  levels.forEach((level, index) => {
    const key = JSON.stringify(houseRulesOf(level))
    sets.set(key, [...(sets.get(key) ?? []), index])
  })
  return [...sets.values()].map((usedIn) => {
    const which = sets.size === 1 ? 'every level in this book' : levelsText(usedIn, levels)
    const level = levels[usedIn[0]]
    return {
      title: 'Rules reference',
      introduction: levels.length > 1 ? `For ${which}. ${CREDIT}` : CREDIT,
      topics: ruleTopics(houseRulesOf(level), houseRulesOf({ ...level, houseRules: {} })),
    }
  })
}

/** By title, or by number where titles would be too long or would not tell them from the rest. */
export function levelsText(chosen: readonly number[], levels: readonly Level[]): string {
  const titles = chosen.map((index) => levels[index].title.trim())
  const text = listed(titles.map(quoted))
  const namesakes = levels.filter(({ title }) => titles.includes(title.trim()))
  const isClear = titles.every(Boolean) && namesakes.length === chosen.length
  if (isClear && text.length <= MOST_TITLE_CHARACTERS) return text.replace(/\s+/g, ' ')

  const runs: number[][] = []
  for (const index of chosen) {
    if (runs.at(-1)?.at(-1) === index) runs.at(-1)!.push(index + 1)
    else runs.push([index + 1])
  }
  const spans = runs.flatMap((run) =>
    run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String),
  )
  return `${chosen.length > 1 ? 'levels' : 'level'} ${listed(spans)} of this book`
}

const plain = (text: string): Entry => [paragraph([text])]
const term = (name: string, text: string): Entry => [paragraph([bold(name), text])]
const steps = (...texts: [string, string][]): Entry[] =>
  texts.map(([name, text], index) => [
    paragraph([bold(name), text], { kind: 'number', number: index + 1 }),
  ])

function ruleTopics(rules: Rules, usual: Rules): Topic[] {
  const { ties, dieSides, criticalDie, scoutRolls } = rules
  const house = (key: keyof Rules, text: string) =>
    rules[key] === usual[key] ? plain(text) : term('House rule:', text)
  return [
    {
      heading: 'Setting up',
      entries: [
        plain(
          'Choose a party. Leave out enemies that need more Heroes. Place enemies and allies, but not reserves. Then fill the start sections in order. Trackers begin at 0.',
        ),
        plain('Allies play as Heroes, last in their order, but are not in the party.'),
      ],
    },
    {
      heading: 'A round',
      entries: steps(
        ['Movement.', 'Each Hero may move once, in any order.'],
        ['Action.', 'Each Hero may attack or try a task, in any order.'],
        ['Enemies.', 'Each takes a turn.'],
        ['End.', 'Trackers rise.'],
      ),
      isList: true,
    },
    {
      heading: 'Rolls',
      entries: [
        plain(
          'Roll black dice for the Hero’s attribute, and red dice for what it is against. The highest die decides: black succeeds, red fails.',
        ),
        house('dieSides', `The dice have ${dieSides} sides.`),
        house(
          'criticalDie',
          criticalDie
            ? 'Ranged, melee and beam attacks by Heroes add a white die. If it is highest, deal critical damage.'
            : 'There is no white die, and nothing is critical.',
        ),
        house('ties', TIES[ties](criticalDie)),
      ],
    },
    {
      heading: 'Moving',
      entries: [
        plain(
          'Cross one open link into a free space, never against an arrow. If it shows a number, roll Physique against that; on a failure, stay put. Sure-footed Heroes need not roll.',
        ),
        term(
          'Scouts',
          `may move to any section they can target, unless a link to it bars the way.${scoutRolls ? '' : ' They never roll to move.'}`,
        ),
        ...(scoutRolls ? [house('scoutRolls', 'Scouts roll at a Physique link too.')] : []),
      ],
    },
    { heading: 'Actions', entries: ACTIONS },
    { heading: 'An enemy’s turn', entries: ENEMY_TURN },
    { heading: 'Events and the end', entries: CHECKPOINTS },
  ]
}

const ACTIONS = [
  plain(
    'Open and blocked links join sections; closed ones do not. You can target your own section, those joined to it, and its target list.',
  ),
  term('Ranged:', 'a creature you can target.'),
  term('Melee:', 'one in your own section.'),
  term(
    'Beam:',
    'everyone, friend or foe, in one joined section or one entry of the beam box. Roll for each.',
  ),
  plain('A hit deals damage; at 0 health a creature is defeated. A miss still spends a use.'),
  term(
    'Grenade:',
    'pick a section you can target. Roll against 1 red die per link on the shortest joined route (6 at most, or if there is none; no roll for your own section). A miss lands in a random section joined to it, if any. All in the blast take damage.',
  ),
  term('Task:', 'roll in its section. A failure may raise a tracker.'),
]

const ENEMY_TURN = [
  plain(
    'In turn order, each follows its first tactic that applies: it stays or crosses one link to a free space, then attacks. It never rolls, and crosses a Physique link only if agile. Count distance in links it could cross.',
  ),
  term('Hold:', 'stay.'),
  term('Approach:', 'stay if its attack reaches a Hero; else close on the nearest.'),
  term('Flee:', 'get furthest from the nearest Hero.'),
  term('Skirmish:', 'flee, but keep a Hero in reach. If it cannot, approach.'),
  term(
    'Go to, patrol:',
    'close on the section. A patrol that starts its turn there heads for the next, in a loop.',
  ),
  term('Tied moves:', 'stay if that is as good; else go to the first section in the alphabet.'),
  plain('It attacks one Hero in reach.'),
  term('Nearest:', 'in its own section, else a joined one, else any.'),
  term('Weakest, strongest:', 'by health left.'),
  term('Tied targets:', 'the first in the Heroes’ order.'),
  term(
    'Defence:',
    'roll the named attribute against the attack’s strength. On a failure, take its damage.',
  ),
  term(
    'An enemy’s beam',
    'hits every Hero in the target’s section if joined, else in the first beam box entry that has it.',
  ),
]

const CHECKPOINTS = [
  plain('As a round starts and ends, and after each move, action and enemy turn:'),
  ...steps(
    ['Events', 'that apply happen, in order: once a game, or at each round’s end if they say so.'],
    ['Reserves', 'that have been called arrive, allies first, if they have room.'],
    ['Lose', 'if an event says so, or the whole party is defeated.'],
    ['Win', 'if all objectives hold now.'],
    ['Lose', 'if a tracker is at its limit.'],
  ),
]
