// The rules on one page. The engine is the authority: a change there needs one here.
import { referencesFor } from '../../../print/across-levels'
import { plain, steps, term, type Topic } from '../../../print/content'
import type { Reference } from '../../../print/reference'
import {
  DETONATOR_TARGET,
  DETONATOR_WOUNDS,
  FIGHT_RANGE,
  MEDPAC_TARGET,
  RUN_BONUS,
} from '../model/numbers'
import type { Level } from '../model/schema'
import { houseRuleTexts, targetsEntry, verbOf } from './topics'

const CREDIT =
  'Escape follows the house rules that a parent wrote for a board game, to play with a child. Rules marked * are the level editor’s own.'

export const referencesOf = (levels: readonly Level[]): Reference[] =>
  referencesFor(levels, CREDIT, ruleTopics)

function ruleTopics(level: Level): Topic[] {
  const verb = verbOf(level)
  return [
    {
      heading: 'The aim',
      entries: [
        plain(
          'Reach the control room, which opens the hangar door, and then the ship. A gamemaster rolls for the enemies, who never move.',
        ),
        level.houseRules?.fightAtShip
          ? term(
              'The ship is guarded.',
              'Stopping on it starts a fight like anywhere else. You board as soon as you are there with no enemy left to fight.*',
            )
          : term('Boarding*', 'is at once, so no fight starts on the ship.'),
        term(
          'Several Heroes*',
          'take turns in order, and may share a space. All must board the ship, and all lose if one is defeated.',
        ),
      ],
    },
    {
      heading: 'Moving',
      entries: [
        ...steps(
          ['Choose,', `and then roll: walk one die, or run one die plus ${RUN_BONUS}.`],
          ['Move', 'that many spaces. Never enter a space twice, or one with an enemy.*'],
        ),
        level.houseRules?.stopShort
          ? term('House rule:', 'you may stop short on any space.')
          : term(
              'Stop short*',
              'only at a dead end, the control room, the ship, a closed blast door, a computer not yet hacked, or by a droid.',
            ),
        term(
          'Pick up',
          'an item by stopping on it, or passing over it.* Leave a second blaster or sabre lying.*',
        ),
      ],
    },
    {
      heading: 'Starting a fight',
      entries: [
        plain(
          `A fight starts when you end a move within ${FIGHT_RANGE} spaces of an enemy in direct view. Passing by starts none.`,
        ),
        term(
          'Direct view:*',
          'no wall or closed door lies on the straight line between the middles of the spaces.',
        ),
        term('After a run,', 'the enemy goes first.'),
        term(
          'After a walk,',
          'each side rolls two dice. The higher goes first, and you win a tie. Each enemy rolls its own, and the order stands for the whole fight.*',
        ),
      ],
    },
    {
      heading: 'Fighting',
      entries: [
        plain(`To attack, roll two dice, or one if wounded, and ${verb} the number:`),
        targetsEntry(),
        term('A sabre', 'removes its victim at once. An enemy uses one when it can.*'),
        term(
          'A blaster',
          'deals one wound. Three defeat a Hero or a boss, and two any other enemy.',
        ),
        term(
          'Flee',
          'instead of attacking: move one die, with no bonus. An enemy that still has you in range and in view attacks. You may also close in this way.*',
        ),
      ],
    },
    {
      heading: 'Healing',
      entries: [
        plain(
          'Out of a fight, end a move within one space of a working medical droid to lose all your wounds.',
        ),
      ],
    },
    {
      heading: 'Other things to try*',
      entries: [
        plain(
          `Each takes your turn. Roll two dice, or one if wounded, and ${verb} the number. You may try again next turn.`,
        ),
        term('Hotwire', 'a blast door from either side, to open it.'),
        term('Repair', 'a broken droid from within one space.'),
        term('Hack', 'a computer from its space.'),
        term(
          `Detonator (${DETONATOR_TARGET}):`,
          `throw it at an enemy that you are fighting. It and the enemies one space from it take ${DETONATOR_WOUNDS} wounds. Hit or miss, it is used up.`,
        ),
        term(`Medpac (${MEDPAC_TARGET}):`, 'lose all your wounds. It is used up only if it works.'),
      ],
    },
    { heading: 'House rules', entries: houseRuleTexts(level).map(plain) },
  ]
}
