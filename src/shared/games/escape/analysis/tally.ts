import { noGames, zeros, type AnyTally, type Counts } from '../../../simulation/tally'
import { MOST_ROUNDS } from '../bots/bots'
import type { Station } from '../engine/station'

/** What Heroes attack with, in the order in which it is counted. */
export const ARMS = ['blaster', 'sabre', 'detonator'] as const

export interface Tally extends AnyTally {
  /** Lost games: to a sabre; by a Hero with no weapon; before the control room was reached. */
  lostToSabre: number
  lostUnarmed: number
  lostEarly: number

  /** By space: the games in which a Hero was there; fights begun; hits on Heroes; Heroes defeated. */
  visited: Counts
  fights: Counts
  hurt: Counts
  fallen: Counts

  /** By enemy. `met` is the games in which it fought, and `kills` the games that it ended. */
  met: Counts
  attacks: Counts
  hits: Counts
  kills: Counts
  defeats: Counts

  /** By Hero. */
  heroAttacks: Counts
  heroHitsTaken: Counts
  heroHealings: Counts
  heroDefeats: Counts
  /** By place in `ARMS`. */
  weaponUses: Counts
  weaponHits: Counts
  weaponKills: Counts

  /** By item, blast door and computer: the games in which it was picked up, hotwired or hacked. */
  taken: Counts
  hotwired: Counts
  hacked: Counts
  /** By droid. */
  healings: Counts
}

export const emptyTally = ({ board, enemies, heroes, ...pieces }: Station): Tally => ({
  ...noGames(MOST_ROUNDS),
  lostToSabre: 0,
  lostUnarmed: 0,
  lostEarly: 0,
  visited: zeros(board.ids),
  fights: zeros(board.ids),
  hurt: zeros(board.ids),
  fallen: zeros(board.ids),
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
  taken: zeros(pieces.items),
  hotwired: zeros(pieces.blastDoors),
  hacked: zeros(pieces.computers),
  healings: zeros(pieces.droids),
})
