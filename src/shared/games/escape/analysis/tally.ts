import { noGames, zeros } from '../../../simulation/tally'
import { MOST_ROUNDS } from '../bots/bots'
import type { Station } from '../engine/station'

/** What Heroes attack with, in the order in which it is counted. */
export const ARMS = ['blaster', 'sabre', 'detonator'] as const

export type Tally = ReturnType<typeof emptyTally>

export const emptyTally = ({ board, enemies, heroes, ...pieces }: Station) => ({
  ...noGames(MOST_ROUNDS),
  /** Lost games: to a sabre; by a Hero with no weapon; before the control room was reached. */
  lostToSabre: 0,
  lostUnarmed: 0,
  lostEarly: 0,

  /** By space: the games in which a Hero was there; fights begun; hits on Heroes; Heroes defeated. */
  visited: zeros(board.ids),
  fights: zeros(board.ids),
  hurt: zeros(board.ids),
  fallen: zeros(board.ids),

  /** By enemy. `met` is the games in which it fought, and `kills` the games that it ended. */
  met: zeros(enemies),
  attacks: zeros(enemies),
  hits: zeros(enemies),
  kills: zeros(enemies),
  defeats: zeros(enemies),
  heroAttacks: zeros(heroes),
  heroHitsTaken: zeros(heroes),
  heroHealings: zeros(heroes),
  heroDefeats: zeros(heroes),
  weaponUses: zeros(ARMS),
  weaponHits: zeros(ARMS),
  weaponKills: zeros(ARMS),

  /** By item, blast door and computer: the games in which it was picked up, hotwired or hacked. */
  taken: zeros(pieces.items),
  hotwired: zeros(pieces.blastDoors),
  hacked: zeros(pieces.computers),
  healings: zeros(pieces.droids),
})
