import { linkBetween } from '../../../map/board'
import { isReady, type Choice } from '../engine/choices'
import type { GameEvent } from '../engine/events'
import { NO_ONE, OFF_MAP, type Game, type Mission } from '../engine/game'
import { apply } from '../engine/round'
import { endingText } from '../play/log'
import { emptyTally, pairKey, type Tally } from './tally'

type PairCounts = Map<number, { count: number }>

/** Listens to games, one after another, and counts what happens in them. */
export class Scorer {
  private readonly tally: Tally
  private game!: Game
  private readonly lastVisit: number[]
  private readonly weaponNumbers: Map<unknown, number>
  private readonly pairs = {
    heroShots: new Map() as PairCounts,
    enemyShots: new Map() as PairCounts,
    leaps: new Map() as PairCounts,
  }
  private readonly causes = new Map<string, number>()
  private readonly limitTexts: string[]
  /** Whose attack, power or tactic is being resolved, and the section that it is in. */
  private actor = NO_ONE
  private from = OFF_MAP
  /** Whether the next damage is a status's or a terrain's. */
  private isHazard = false
  /** Of the attack being resolved, or -1. */
  private weapon = -1
  private isNewAttack = true

  constructor(private readonly mission: Mission) {
    this.tally = emptyTally(mission)
    this.lastVisit = mission.board.ids.map(() => -1)
    this.limitTexts = mission.level.trackers.map((_, tracker) =>
      endingText(mission, { cause: 'tracker', tracker }),
    )
    this.weaponNumbers = new Map(mission.level.weapons.map((weapon, number) => [weapon, number]))
  }

  begin(game: Game): void {
    this.game = game
    for (let hero = 0; hero < this.mission.heroCount; hero++) {
      if (game.section[hero] !== OFF_MAP) this.visit(game.section[hero])
    }
  }

  play(choice: Choice): void {
    const { game, tally, mission } = this
    if (choice.do !== 'end-phase') tally.decisions++
    // Each Hero who could still act has passed.
    else
      for (let hero = 0; hero < mission.heroCount; hero++)
        tally.decisions += Number(isReady(game, hero))
    // A beam's several rolls are counted as one attack.
    this.isNewAttack = true
    this.weapon = -1
    this.actor = NO_ONE
    this.from = choice.do === 'attack' ? game.section[choice.hero] : OFF_MAP
    // Only its activation tells whose tactic has dealt damage.
    apply({ game, report: this.hear, terse: !mission.isElaborate }, choice)
  }

  private readonly hear = (it: GameEvent): void => {
    const { tally, game, mission } = this
    switch (it.kind) {
      case 'move': {
        const end = linkBetween(mission.board, it.from, it.to)
        if (it.roll?.result === 'failure') return void tally.failedCrossings[end!.link]++
        if (end) tally.crossings[end.link]++
        else this.count(this.pairs.leaps, it.from, it.to)
        return this.visit(it.to)
      }
      case 'attack':
      case 'throw':
        this.actor = it.hero
        this.weapon = this.weaponNumbers.get(it.weapon)!
        this.count(
          this.pairs.heroShots,
          this.from,
          it.kind === 'throw' ? it.aim : game.section[it.target],
        )
        if (!this.isNewAttack) return
        this.isNewAttack = false
        tally.attacks[it.hero]++
        return void tally.weaponUses[this.weapon]++
      case 'power':
        this.actor = it.hero
        return void tally.powerUses[mission.level.powers!.indexOf(it.power)]++
      case 'activation':
        this.actor = it.enemy
        this.from = it.move.to
        return
      case 'defence': {
        tally.attacks[it.enemy]++
        // An attack goes on even if its effects move or defeat the attacker.
        const from = mission.isElaborate ? this.from : game.section[it.enemy]
        return this.count(this.pairs.enemyShots, from, game.section[it.hero])
      }
      case 'event':
        this.actor = NO_ONE
        return
      case 'suffering':
      case 'exposure':
        this.isHazard = true
        return
      case 'damage': {
        const by = it.by ?? (this.isHazard ? NO_ONE : this.actor)
        this.isHazard = false
        return this.wound(it.creature, it.amount, it.health === 0, by)
      }
      case 'defeat':
        if (it.creature < mission.heroCount && it.section !== OFF_MAP) tally.fallen[it.section]++
        return void tally.defeats[it.creature]++
      case 'task':
        if (it.roll.result !== 'failure') tally.tasksDone[it.hero]++
        return
      case 'moved':
        if (it.creature < mission.heroCount) this.visit(it.to)
        return
      case 'arrival':
        if (it.creature < mission.heroCount) this.visit(it.section)
    }
  }

  end(number: number): void {
    const { tally, game, mission } = this
    tally.games++
    game.done.forEach((is, task) => (tally.completed[task] += Number(is)))
    game.fired.forEach((has, event) => (tally.fired[event] += Number(has)))
    if (game.outcome === 'won') {
      tally.won++
      tally.winsByRound[game.round]++
      tally.firstWin[game.round] ??= number
      mission.level.objectives.forEach(({ bonus }, objective) => {
        if (bonus && mission.objectives[objective](game)) tally.bonuses[objective]++
      })
      return
    }
    mission.objectives.forEach(
      (holds, objective) => (tally.unmet[objective] += Number(!holds(game))),
    )
    if (game.outcome === 'playing') return void tally.stalled++
    tally.lost++
    tally.lossesByRound[game.round]++
    tally.firstLoss[game.round] ??= number
    const ending = game.ending!
    const cause =
      ending.cause === 'tracker' ? this.limitTexts[ending.tracker] : endingText(mission, ending)
    this.causes.set(cause, (this.causes.get(cause) ?? 0) + 1)
  }

  total(): Tally {
    const { heroShots, enemyShots, leaps } = this.pairs
    const keyed = (counts: PairCounts) =>
      Object.fromEntries([...counts].map(([key, { count }]) => [key, count]))
    return {
      ...this.tally,
      lossCauses: Object.fromEntries(this.causes),
      heroShots: keyed(heroShots),
      enemyShots: keyed(enemyShots),
      leaps: keyed(leaps),
    }
  }

  private visit(section: number): void {
    if (this.lastVisit[section] === this.tally.games) return
    this.lastVisit[section] = this.tally.games
    this.tally.visited[section]++
  }

  private count(counts: PairCounts, from: number, to: number): void {
    const key = pairKey(this.mission, from, to)
    const pair = counts.get(key)
    if (pair) pair.count++
    else counts.set(key, { count: 1 })
  }

  private wound(creature: number, amount: number, kills: boolean, by: number): void {
    const { tally } = this
    const isHero = creature < this.mission.heroCount
    tally.taken[creature] += amount
    if (isHero) tally.hurt[this.game.section[creature]] += amount
    if (by === NO_ONE) return void (tally.hazardDamage += isHero ? amount : 0)
    if (by < this.mission.heroCount === isHero) return void (tally.friendlyFire[by] += amount)
    tally.dealt[by] += amount
    tally.kills[by] += Number(kills)
    if (this.weapon < 0) return
    tally.weaponDamage[this.weapon] += amount
    tally.weaponKills[this.weapon] += Number(kills)
  }
}
