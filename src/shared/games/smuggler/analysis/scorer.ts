import { sum } from '../../../base/lists'
import { quoted } from '../../../base/text'
import { countGame } from '../../../simulation/tally'
import { apply } from '../engine/actions'
import { costOf, type Choice } from '../engine/choice'
import { CAUSE_TEXTS } from '../engine/context'
import { decisionOf, type Decision, type Game, type Load, type Roll } from '../engine/game'
import { routeOf } from '../engine/loads'
import type { Scenario } from '../engine/scenario'
import { dockingFee, progressOf, rewardOn } from '../engine/ship'
import { TABLES } from '../model/tables'
import { LOAD_KINDS } from '../model/terms'
import type { GoalPart } from '../model/words'
import { emptyTally, type Expense, type Tally } from './tally'

const EXPENSE_OF: Partial<Record<Choice['do'], Expense>> = {
  repair: 'parts',
  'port-repair': 'port',
  heal: 'medicine',
  accept: 'goods',
  buy: 'favours',
}

const creditsBeforeReward = (game: Game): number =>
  game.credits - (game.outcome === 'won' ? (rewardOn(game)?.credits ?? 0) : 0)

/**
 * Makes the choices of games, one after another, and counts what each changes. It does not listen
 * to the engine, which would then put every step into words.
 */
export class Scorer {
  private readonly tally: Tally
  private game!: Game
  /** Of this game: credits by day, where the ship has been, and who has been aboard. */
  private purse: number[] = []
  private readonly visited = new Set<number>()
  private readonly aboard = new Set<number>()
  private danger?: Roll
  /** By the two systems that it joins. */
  private readonly lanes = new Map<string, number>()

  constructor(private readonly scenario: Scenario) {
    this.tally = emptyTally(scenario.level)
    scenario.level.map.links.forEach(({ between }, lane) => {
      const [a, b] = between.map((id) => scenario.board.indexOf.get(id))
      this.lanes.set(`${a} ${b}`, lane).set(`${b} ${a}`, lane)
    })
  }

  begin(game: Game): void {
    this.game = game
    this.purse = [game.credits]
    this.danger = undefined
    this.visited.clear()
    this.aboard.clear()
  }

  play(choice: Choice): void {
    const { game, tally } = this
    const decision = decisionOf(game)!
    const { at, round, fight, battle, loads, crew } = game
    const [damage, delivered] = [sum(game.damage), game.tally.delivered]
    const roll = 'roll' in decision ? decision.roll : undefined
    if (roll?.for === 'table' || roll?.for === 'asteroids') this.danger = roll
    if (choice.do === 'fly') this.fly(routeOf(game, choice.system, choice.via)!)
    if (choice.do !== 'roll') tally.decisions++
    const left = game.credits - this.spend(choice, decision)

    apply({ game }, choice)

    const credits = creditsBeforeReward(game)
    if (credits > left)
      this.earn(credits - left, game.tally.delivered > delivered ? loads : [], roll)
    for (let day = round; day <= game.round; day++) this.purse[day] = credits
    // Until the captain has chosen where to start, the ship is nowhere.
    if (choice.do === 'start' || decision.at === 'plan' || game.at !== at) this.visited.add(game.at)
    if (game.crew !== crew) game.crew.forEach((member) => this.aboard.add(member))
    tally.damage[game.at] += Math.max(0, sum(game.damage) - damage)
    if (game.fight && game.fight !== fight) this.countFight('blasterFights')
    if (game.battle && game.battle !== battle) this.countFight('shipBattles')
  }

  end(number: number): void {
    const { game, tally, purse } = this
    const { crew, rewards } = this.scenario.level
    countGame(tally, number, game, () => causeOf(game, this.danger))
    tally.loadsDelivered += game.tally.delivered
    tally.luckSpent += game.tally.luckSpent
    game.wanted.forEach((counters, system) => (tally.wanted[system] += counters))
    for (const system of this.visited) tally.visited[system]++
    crew.forEach((_, at) => {
      // The captain comes before the level's crew.
      tally.aboard[at] += Number(this.aboard.has(at + 1))
      tally.slain[at] += Number(game.status[at + 1] === 'slain')
    })
    if (game.outcome === 'playing') return

    const credits = game.outcome === 'won' ? tally.creditsInWins : tally.creditsInLosses
    credits.forEach((_, day) => (credits[day] += purse[Math.min(day, purse.length - 1)]))
    if (game.outcome === 'won') {
      const reward = rewardOn(game)
      if (reward) tally.rewarded[rewards.indexOf(reward)]++
    } else if (game.cause === 'time') {
      tally.lostToTime++
      tally.lostAdrift += Number(game.ship === 'adrift')
      progressOf(game).forEach(({ met }, part) => (tally.unmet[part] += Number(!met)))
    } else tally.deaths[game.at]++
  }

  total = (): Tally => this.tally

  private countFight(kind: 'blasterFights' | 'shipBattles'): void {
    this.tally[kind]++
    this.tally.fights[this.game.at]++
  }

  private fly(route: readonly number[]): void {
    for (let leg = 1; leg < route.length; leg++)
      this.tally.flown[this.lanes.get(`${route[leg - 1]} ${route[leg]}`)!]++
  }

  /** Counts what the choice is about to cost, and returns it. */
  private spend(choice: Choice, decision: Decision): number {
    const { spent } = this.tally
    const cost = costOf(this.game, choice)
    if (cost === 0) return 0
    if (choice.do === 'pay' && decision.at === 'costs') {
      const docking = choice.skipDocking ? 0 : dockingFee(this.game)
      spent.docking += docking
      spent.wages += cost - docking
    } else spent[EXPENSE_OF[choice.do] ?? 'debts'] += cost
    return cost
  }

  /** `landed` is what was aboard, if the ship has just delivered something. */
  private earn(credits: number, landed: readonly Load[], roll?: Roll): void {
    const { earned } = this.tally
    for (const { kind, to, pays, dice } of landed) {
      if (to !== this.game.at || dice) continue
      earned[kind] += pays
      credits -= pays
    }
    const sale = LOAD_KINDS.find((kind) => roll?.for === 'amount' && roll.source.table === kind)
    earned[sale ?? 'windfalls'] += credits
  }
}

// Why a game was lost, in a sentence.
/** Places in the goal. Where to finish counts only when nothing else was left to do. */
function unmetIn(game: Game): number[] {
  const parts = progressOf(game)
  const unmet = parts.flatMap(({ met }, at) => (met ? [] : at))
  return unmet.length > 1 ? unmet.filter((at) => parts[at].key !== 'endAt') : unmet
}

function shortfall({ key, text }: GoalPart): string {
  if (key === 'repaired') return 'the ship was fully repaired'
  return `the captain could ${text}`
}

function outOfDays(game: Game): string {
  if (game.ship === 'adrift') return 'The days ran out with the ship Dead in Space.'
  const parts = unmetIn(game).map((at) => game.scenario.goal[at])
  if (parts.length === 0)
    return 'The goal was met, but the days ran out before a day could end on a planet.'
  // Naming each mixture would bury the commonest causes among many rare ones.
  if (parts.length > 1) return 'The days ran out with several parts of the goal still to do.'
  return `The days ran out before ${shortfall(parts[0])}.`
}

function sceneOf({ fight, battle }: Game, danger?: Roll): string {
  if (fight) return ' in a blaster fight'
  if (battle) return ' in a ship battle'
  if (danger?.for === 'asteroids') return ' among asteroids'
  if (danger?.for !== 'table') return ''
  if (danger.table === 'duel') return ' in a duel'
  if (danger.table.endsWith('Run')) return ' on a black-hole run'
  return ` after a roll on the table ${quoted(TABLES[danger.table].title)}`
}

/** `danger` is the latest roll on a table or among asteroids. */
function causeOf(game: Game, danger?: Roll): string {
  const cause = game.cause!
  if (cause === 'time') return outOfDays(game)
  if (cause === 'resigned') return `${CAUSE_TEXTS.resigned}.`
  return `${cause === 'power' ? 'All power failed' : CAUSE_TEXTS[cause]}${sceneOf(game, danger)}.`
}
