import { linkBetween } from '../../../map/board'
import type { Counts, Keyed } from '../../../simulation/tally'
import type { Choice } from '../engine/choices'
import type { GameEvent } from '../engine/events'
import { NO_ONE, OFF_MAP, type ActionContext, type Game, type Mission } from '../engine/game'
import { enemiesOnMap } from '../engine/position'
import { apply } from '../engine/round'
import { endingText } from '../play/log'
import { chartCount, emptyTally, pairKey, type Tally } from './tally'
import { roundsToSpare } from './tension'

/** From each section to each other. A row is made when first needed, as a large map uses few. */
type PairCounts = (Int32Array | undefined)[]

function lengthen(counts: Counts, length: number): void {
  while (counts.length < length) counts.push(0)
}

/** Listens to games, one after another, and counts what happens in them. */
export class Scorer {
  private readonly tally: Tally
  private game!: Game
  private context!: ActionContext
  /** By section and by event: the latest game in which it was counted. */
  private readonly lastVisit: number[]
  private readonly lastFiring: number[]
  /** This game's charted figures after each round. It is written over by the next game. */
  private readonly course: Counts = []
  private readonly width: number
  private readonly roundsToSpare: ReturnType<typeof roundsToSpare>
  private readonly weaponNumbers: Map<unknown, number>
  private readonly shots: PairCounts
  private readonly leaps: PairCounts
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
    this.lastFiring = mission.events.map(() => -1)
    this.shots = mission.board.ids.map(() => undefined)
    this.leaps = [...this.shots]
    this.width = chartCount(mission.level)
    this.roundsToSpare = roundsToSpare(mission.level)
    this.limitTexts = mission.level.trackers.map((_, tracker) =>
      endingText(mission, { cause: 'tracker', tracker }),
    )
    this.weaponNumbers = new Map(mission.level.weapons.map((weapon, number) => [weapon, number]))
  }

  begin(game: Game): void {
    this.game = game
    // Only its activation tells whose tactic has dealt damage.
    this.context = { game, report: this.hear, terse: !this.mission.usesFormat2 }
    this.chart(0)
    // Nobody was listening as the first round began.
    for (let event = 0; event < game.fired.length; event++) if (game.fired[event]) this.fire(event)
    for (let hero = 0; hero < this.mission.heroCount; hero++) {
      if (game.section[hero] !== OFF_MAP) this.visit(game.section[hero])
    }
  }

  play(choice: Choice): void {
    const { game } = this
    const kind = choice.do
    this.tally.decisions += kind === 'end-phase' ? this.passes() : 1
    // A beam's several rolls are counted as one attack.
    this.isNewAttack = true
    this.weapon = -1
    this.actor = NO_ONE
    this.from = kind === 'attack' ? game.section[choice.hero] : OFF_MAP
    const { round } = game
    apply(this.context, choice)
    if (game.round !== round) this.chart(round)
  }

  private readonly hear = (it: GameEvent): void => {
    const { tally, game, mission } = this
    switch (it.kind) {
      case 'move': {
        const end = linkBetween(mission.board, it.from, it.to)
        if (it.roll?.result === 'failure') return void tally.failedCrossings[end!.link]++
        if (end) tally.crossings[end.link]++
        else this.count(this.leaps, it.from, it.to)
        return this.visit(it.to)
      }
      case 'attack':
      case 'throw':
        this.actor = it.hero
        this.weapon = this.weaponNumbers.get(it.weapon)!
        this.count(this.shots, this.from, it.kind === 'throw' ? it.aim : game.section[it.target])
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
        const from = mission.usesFormat2 ? this.from : game.section[it.enemy]
        return this.count(this.shots, from, game.section[it.hero])
      }
      case 'event':
        this.actor = NO_ONE
        return this.fire(it.event)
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
    for (let task = 0; task < game.done.length; task++) if (game.done[task]) tally.completed[task]++
    if (game.outcome === 'won') return this.win(number)
    for (let at = 0; at < mission.objectives.length; at++)
      if (!mission.objectives[at](game)) tally.unmet[at]++
    if (game.outcome === 'playing') return void tally.stalled++
    tally.lost++
    this.addCourse(tally.changesInLosses)
    tally.lossesByRound[game.round]++
    tally.firstLoss[game.round] ??= number
    const ending = game.ending!
    const cause =
      ending.cause === 'tracker' ? this.limitTexts[ending.tracker] : endingText(mission, ending)
    this.causes.set(cause, (this.causes.get(cause) ?? 0) + 1)
  }

  total(): Tally {
    const keyed = (counts: PairCounts) => {
      const all: Keyed = {}
      counts.forEach((row, from) =>
        row?.forEach((count, to) => count > 0 && (all[pairKey(this.mission, from, to)] = count)),
      )
      return all
    }
    return {
      ...this.tally,
      lossCauses: Object.fromEntries(this.causes),
      shots: keyed(this.shots),
      leaps: keyed(this.leaps),
    }
  }

  /** Each Hero who could still act passes as the phase ends. */
  private passes(): number {
    const { spent, section } = this.game
    let count = 0
    for (let hero = this.mission.heroCount - 1; hero >= 0; hero--)
      if ((spent & (1 << hero)) === 0 && section[hero] !== OFF_MAP) count++
    return count
  }

  private win(number: number): void {
    const { tally, game, mission } = this
    tally.won++
    tally.winsByRound[game.round]++
    tally.firstWin[game.round] ??= number
    this.addCourse(tally.changesInWins)
    for (let at = 0; at < mission.objectives.length; at++)
      if (mission.level.objectives[at].bonus && mission.objectives[at](game)) tally.bonuses[at]++
    let lost = 0
    for (let hero = 0; hero < mission.partySize; hero++) if (game.health[hero] === 0) lost++
    tally.lostInWins += lost
    if (lost === 0) tally.winsWithAll++
    const spare = this.roundsToSpare?.(game)
    tally.spareRounds += spare ?? 0
    if (spare === 0) tally.lastMinuteWins++
  }

  private chart(round: number): void {
    const { course, game } = this
    const { health, trackers } = game
    let at = round * this.width
    let total = 0
    for (let hero = this.mission.partySize - 1; hero >= 0; hero--) total += health[hero]
    course[at++] = total
    course[at++] = enemiesOnMap(game)
    for (let tracker = 0; tracker < trackers.length; tracker++) course[at++] = trackers[tracker]
  }

  /** Counting changes leaves nothing to count for the rounds after a game's end. */
  private addCourse(changes: Counts): void {
    const { course, game, width } = this
    const length = (game.round + 1) * width
    this.chart(game.round)
    lengthen(changes, length)
    for (let at = 0; at < width; at++) changes[at] += course[at]
    for (let at = width; at < length; at++) changes[at] += course[at] - course[at - width]
  }

  private fire(event: number): void {
    const { tally, lastFiring, game } = this
    tally.firings[event]++
    if (lastFiring[event] === tally.games) return
    lastFiring[event] = tally.games
    tally.fired[event]++
    lengthen(tally.firstFired, (game.round + 1) * lastFiring.length)
    tally.firstFired[game.round * lastFiring.length + event]++
  }

  private visit(section: number): void {
    if (this.lastVisit[section] === this.tally.games) return
    this.lastVisit[section] = this.tally.games
    this.tally.visited[section]++
  }

  private count(counts: PairCounts, from: number, to: number): void {
    const row = (counts[from] ??= new Int32Array(counts.length))
    row[to]++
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
