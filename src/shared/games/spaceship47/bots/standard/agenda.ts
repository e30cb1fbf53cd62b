import { sectionNumbers } from '../../../../map/board'
import { OFF_MAP } from '../../engine/game'
import type { Condition } from '../../model/condition-kinds'
import { exitsOf, heroesNamedIn, neededOf } from '../../model/objective-kinds'
import { BARRED } from '../bot'
import { negativeParts, positiveParts } from './changes'
import { errands } from './errands'
import { Explorer } from './exploring'
import { readiest, routeAlong, type Goal } from './goals'
import { Needs } from './needs'
import type { Place, Situation } from './situation'
import { heroesOnMap } from './worth'

/** Rounds in hand above which the party clears the way for one it must protect. */
const TIME_TO_ESCORT = 6

/** What the party has to do now, in order to win. */
export class Agenda {
  goals: Goal[] = []
  /** Those of them that are more than errands. */
  needed: Goal[] = []
  /** The task that would win the game, if that is all that is left. */
  last: Goal | undefined
  /** Places that someone must stand in at the end, which can wait until the rest is in hand. */
  posts: Goal[] = []
  /** Where each Hero must end up. */
  readonly exits: (Place | undefined)[]
  /** Only where the level has secrets. */
  readonly explorer: Explorer | undefined
  private readonly needs: Needs
  private readonly namedHeroes: number[]
  private readonly namedEnemies: number[] = []
  private readonly tasks: number[] = []
  private readonly conditions: Condition[] = []
  private readonly mustClear: boolean = false
  /** Events that lose the game unless something is done first. */
  private readonly averting

  constructor(private readonly at: Situation) {
    const { board, creatureNumbers, heroes, level, taskNumbers } = at.mission
    const numbers = (names: string[]) => names.flatMap((name) => creatureNumbers.get(name) ?? [])
    const objectives = neededOf(level.objectives)
    const reaching = exitsOf(objectives)
    const shared = (lists: string[][]) => {
      const common = lists[0].filter((id) => lists.every((list) => list.includes(id)))
      return at.place(sectionNumbers(board, common.length > 0 ? common : lists[0]))
    }
    const forAll = reaching.filter(({ heroes }) => heroes === 'all').map(({ sections }) => sections)

    this.needs = new Needs(at)
    const hasSecrets =
      at.plot.isSecret.includes(true) || level.trackers.some(({ hidden }) => hidden)
    this.explorer = hasSecrets ? new Explorer(at, this.needs) : undefined
    this.exits = heroes.map(({ card }) => {
      const own = reaching.filter((it) => Array.isArray(it.heroes) && it.heroes.includes(card.name))
      const lists = [...own.map(({ sections }) => sections), ...forAll]
      return lists.length > 0 && lists[0].length > 0 ? shared(lists) : undefined
    })
    this.posts = reaching
      .filter((it) => it.heroes === 'any' && it.sections.length > 0)
      .map(({ sections }) => this.needs.visit(shared([sections, ...forAll])))
    this.namedHeroes = numbers(heroesNamedIn(objectives))
    for (const objective of objectives) {
      switch (objective.kind) {
        case 'defeat':
          this.namedEnemies.push(...numbers(objective.enemies ?? []))
          this.mustClear ||= !objective.enemies?.length
          break
        case 'task':
          this.tasks.push(taskNumbers.get(objective.task)!)
          break
        case 'when':
          this.conditions.push(objective.when)
          break
        // These ask for no more than an exit, or staying alive.
        case 'reach':
        case 'survive':
          break
        default:
          objective satisfies never
      }
    }
    this.averting = at.plot.losing.flatMap(({ when }) =>
      positiveParts(when).some(({ heroIn }) => heroIn) ? [] : negativeParts(when),
    )
  }

  review(): void {
    const { at, needs } = this
    const { enemies, estimates, game, mission } = at
    needs.begin()
    const goals: Goal[] = []
    const add = (more: readonly Goal[]) => {
      for (const goal of more) if (!goals.includes(goal)) goals.push(goal)
    }

    for (const enemy of enemies)
      if (this.mustClear || estimates.isRunner[enemy]) add(needs.toDefeat(enemy))
    for (const enemy of this.namedEnemies) add(needs.toDefeat(enemy))
    for (const task of this.tasks) add(needs.toComplete(task))
    let needed = goals.length
    if (mission.events.length > 0 || mission.usesFormat2) {
      for (const condition of this.conditions) add(needs.toMeet(condition))
      for (const hero of this.namedHeroes) add(needs.toCall(hero))
      for (const condition of this.averting) add(needs.toMeet(condition))
      for (const post of this.posts) add(needs.reachable(post).slice(0, -1))
      this.exits.forEach((exit, hero) => {
        if (exit && game.section[hero] !== OFF_MAP) add(needs.toPass(at.fieldTo(exit, hero), hero))
      })
      // With other work or a way out, another way to win is one errand among the rest.
      if (mission.usesFormat2 && goals.length === 0 && !this.hasWayOut()) add(needs.toWin())
      needed = goals.length
      this.explorer?.note()
      if (this.explorer && this.isAtALoss(goals)) add(this.explorer.goals())
      add(errands(at, needs, [...goals, ...this.posts], this.exits))
    }
    for (let hero = 0; hero < mission.heroCount; hero++) {
      if (estimates.isPrecious[hero]) add(this.threatsTo(hero))
    }
    this.goals = goals
    this.needed = needed === goals.length ? goals : goals.slice(0, needed)
    const isOnlyTasks = this.tasks.length === mission.needed.length
    const isLast = isOnlyTasks && needed === 1 && goals[0].kind === 'task'
    this.last = isLast && this.tasks.includes(goals[0].subject) ? goals[0] : undefined
  }

  /** Whether something is still to be achieved, and none of the goals that are known can be got at. */
  private isAtALoss(goals: readonly Goal[]): boolean {
    const { at } = this
    const { game, mission } = at
    if (goals.some((goal) => readiest(at, goal).cost < BARRED)) return false
    if (mission.needed.length === 0) return true
    if (this.namedHeroes.some((hero) => game.standing[hero] === 'in-reserve')) return true
    return neededOf(mission.level.objectives).some(
      ({ kind }, number) =>
        kind !== 'survive' &&
        !mission.needed[number](game) &&
        (kind !== 'reach' || !this.hasWayOut()),
    )
  }

  private hasWayOut(): boolean {
    const { at, exits, posts } = this
    return heroesOnMap(at.game).some((hero) =>
      [exits[hero], ...posts.map(({ place }) => place)].some(
        (place) => place && at.fieldTo(place, hero)[at.game.section[hero]] < BARRED,
      ),
    )
  }

  /** The enemies that cover the way out for one who must be protected, while there is time to deal with them. */
  private threatsTo(hero: number): Goal[] {
    const { enemies, estimates, game, roundsLeft, costs } = this.at
    const exit = this.exits[hero]
    if (!exit || game.section[hero] === OFF_MAP) return []
    const route = routeAlong(this.at, this.at.fieldTo(exit, hero), hero)
    if (roundsLeft - route.length < TIME_TO_ESCORT / 2) return []
    return enemies
      .filter(
        (enemy) => estimates.harm[enemy][hero] > 0 && game.health[enemy] <= 3 * TIME_TO_ESCORT,
      )
      .filter((enemy) =>
        route.some((section) => costs.lines.exposure(enemy, game.section[enemy])[section] > 0),
      )
      .map((enemy) => this.needs.fights[enemy])
  }
}
