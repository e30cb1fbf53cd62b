// The rules on one page. The engine is the authority: a change there needs one here.
import { referencesFor } from '../../../print/across-levels'
import { plain, steps, term, type Topic } from '../../../print/content'
import type { Reference } from '../../../print/reference'
import type { Level } from '../model/schema'

const CREDIT =
  'Smuggler follows a solitaire game by Dan Verssen (Shadis 27, 1996). This unofficial summary includes rulings by the level editor, which are not his.'

const TOPICS: Topic[] = [
  {
    heading: 'A day',
    entries: [
      ...steps(
        [
          'Prepare.',
          'Hire crew who live here, let hired crew go at a port or their home, and buy port repairs.',
        ],
        [
          'Work or fly.',
          'To work, give everyone an activity, and resolve them all; then roll the encounter and, in port, Entanglements.',
        ],
        [
          'Pay',
          'wages, and docking in port. Roll on the Unpaid tables for each that you do not pay. Partners take no wage, and cannot be let go.',
        ],
        [
          'Win',
          'if the ship has landed and the whole goal holds. You lose after the last day, or with the captain or the ship.',
        ],
      ),
      plain(
        'What an Entanglement asks of you is a fine, and anything else that you owe is a debt. Each has its Unpaid table.',
      ),
    ],
  },
  {
    heading: 'Activities',
    entries: [
      plain('Those with the same activity may roll apart, or add their skills for one roll.'),
      term(
        'Repair:',
        'pay the cost and roll 2d6 + Repair. Each further payment of the cost adds 1. A success mends one level.',
      ),
      term(
        'Look',
        'for cargo, contraband or passengers: roll on that table, and then for a job’s destination. You choose where goods are sold as you buy them.',
      ),
      term('Heal', 'one wound. Each wound takes 1 from its owner’s other rolls.'),
    ],
  },
  {
    heading: 'Loads',
    entries: [
      plain(
        'Cargo goes in the Cargo Hold, contraband in either hold, and passengers in the Bunks/Lounge. Each takes one load.',
      ),
      plain(
        'A laden ship flies only along a shortest route to where one of its loads is bound. Deliver on the next day. Late cargo is jettisoned; other late loads still pay.',
      ),
      term(
        'Wanted:',
        'on taking a load, put its counters on every system of its route. If it is late or lost, put as many again on both ends.',
      ),
    ],
  },
  {
    heading: 'Flying',
    entries: [
      plain(
        'A journey takes a day. Resolve each hazard on the way. At the destination, roll a space encounter, and then Entanglements. At a blockade, every Entanglement is a fight.',
      ),
      term('Asteroids:', 'roll 2d6 + Piloting + Hull + Shields, and +1 for each working shield.'),
      term('Black holes:', 'choose a Safe, Intense or Foolhardy run, and roll on its table.'),
      term('Dead in Space:', 'the crew can only repair and heal.'),
      term('A co-pilot', 'adds their Piloting to the pilot’s. With no pilot, Piloting is −2.'),
    ],
  },
  {
    heading: 'Luck and points',
    entries: [
      plain(
        'After any roll, spend one or two circles to shift it that far, either way. They never come back.',
      ),
      plain('Whenever you gain character points, you may spend them and any that you have saved.'),
    ],
  },
  {
    heading: 'Blaster fights',
    entries: [
      plain(
        'The crew fire first, in any order, alone or together. Droids and pets stay out of it.',
      ),
      plain(
        'Then each trooper fires at the lowest Blaster skill, until that target is killed. Go on until one side is dead, or the enemy gives up after 30 turns, as fighters do too.',
      ),
    ],
  },
  {
    heading: 'Ship battles',
    entries: [
      ...steps(
        ['Roll', 'each fighter’s angle of attack.'],
        ['Take stations.', 'To change one, spend a turn in the Bunks/Lounge.'],
        [
          'Fire.',
          'The top turret cannot reach below, nor the bottom one above. A gunner who holds fire has +2 on the next turn.',
        ],
        [
          'The fighters fire.',
          'Each damage takes a random component down one level. With none left to damage, the ship is lost.',
        ],
      ),
      term(
        'From the cockpit,',
        'a lone pilot may fire one empty turret, at −1 to both Piloting and Gunnery.',
      ),
    ],
  },
]

export const referencesOf = (levels: readonly Level[]): Reference[] =>
  referencesFor(levels, CREDIT, () => TOPICS)
