import { countGame, type Counts } from '../../../simulation/tally'
import { apply } from '../engine/actions'
import type { GameEvent } from '../engine/events'
import { droidBeside, type Game } from '../engine/game'
import type { Choice } from '../engine/options'
import type { Station } from '../engine/station'
import { ARMS, emptyTally, type Tally } from './tally'

/** Listens to games, one after another, and counts what happens in them. */
export class Scorer {
  private readonly tally: Tally
  private game!: Game
  /** By space and by enemy: the latest game in which it was counted. */
  private readonly lastVisit: number[]
  private readonly lastMeeting: number[]
  /** Of the attack being resolved. */
  private weapon = 0
  private cause = ''

  constructor(private readonly station: Station) {
    this.tally = emptyTally(station)
    this.lastVisit = station.board.ids.map(() => -1)
    this.lastMeeting = station.enemies.map(() => -1)
  }

  begin(game: Game): void {
    this.game = game
    this.once(this.tally.visited, this.lastVisit, [this.station.start])
  }

  play(choice: Choice): void {
    // A roll to move and the move itself are one decision, and initiative is none.
    if (this.game.phase === 'choose') this.tally.decisions++
    apply({ game: this.game, report: this.hear }, choice)
  }

  private readonly hear = (it: GameEvent): void => {
    const { tally, game } = this
    switch (it.kind) {
      case 'move':
        return this.once(tally.visited, this.lastVisit, it.path)
      case 'fight':
        tally.fights[it.space]++
        return this.once(tally.met, this.lastMeeting, it.enemies)
      case 'attack':
        this.weapon = ARMS.indexOf(it.weapon)
        tally.heroAttacks[it.hero]++
        tally.weaponUses[this.weapon]++
        if (it.roll.success) tally.weaponHits[this.weapon]++
        return
      case 'enemy-hurt':
        if (!it.defeated) return
        tally.defeats[it.enemy]++
        return void tally.weaponKills[this.weapon]++
      case 'enemy-attack':
        return void tally.attacks[it.enemy]++
      case 'hero-hurt':
        tally.hits[it.enemy]++
        tally.hurt[it.space]++
        tally.heroHitsTaken[it.hero]++
        if (it.defeated) this.fall(it)
        return
      case 'healed':
        if (it.by === 'droid') tally.healings[droidBeside(game, game.heroes[it.hero].space)]++
        return void tally.heroHealings[it.hero]++
      case 'hotwire':
        if (it.roll.success) tally.hotwired[it.door]++
    }
  }

  end(number: number): void {
    const { tally, game } = this
    game.taken.forEach((is, item) => (tally.taken[item] += Number(is)))
    game.hacked.forEach((is, computer) => (tally.hacked[computer] += Number(is)))
    countGame(tally, number, game, () => this.cause)
  }

  total = (): Tally => this.tally

  private fall({ hero, enemy, weapon, space }: GameEvent & { kind: 'hero-hurt' }): void {
    const { tally, game } = this
    const { blaster, sabre, detonators } = game.heroes[hero]
    tally.kills[enemy]++
    tally.fallen[space]++
    tally.heroDefeats[hero]++
    tally.lostToSabre += Number(weapon === 'sabre')
    tally.lostUnarmed += Number(!blaster && !sabre && detonators === 0)
    tally.lostEarly += Number(!game.controlRoomReached)
    this.cause = `Defeated by ${this.station.enemies[enemy].name}, with a ${weapon}.`
  }

  /** Counts each of `places` at most once in a game. */
  private once(counts: Counts, last: number[], places: readonly number[]): void {
    for (const at of places) {
      if (last[at] !== this.tally.games) counts[at]++
      last[at] = this.tally.games
    }
  }
}
