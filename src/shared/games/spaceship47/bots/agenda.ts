import { sectionNumbers } from '../../../map/board'
import { OFF_MAP } from '../engine/game'
import { exitsOf, heroesNamedIn } from '../model/objective-kinds'
import { errands } from './errands'
import { positiveParts } from './estimates'
import type { Goal } from './goals'
import { Needs } from './needs'
import type { Place, Situation } from './situation'

/** Rounds in hand above which the party clears the way for one it must protect. */
const TIME_TO_ESCORT = 6

/** What the party has to do now, in order to win. */
export class Agenda {
  goals: Goal[] = []
  /** Places that someone must stand in at the end, which can wait until the rest is in hand. */
  posts: Goal[] = []
  /** Where each Hero must end up. */
  readonly exits: (Place | undefined)[]
  private readonly needs: Needs
  private readonly namedHeroes: number[]
  private readonly namedEnemies: number[] = []
  private readonly tasks: number[] = []
  private readonly mustClear: boolean = false
  /** Events that lose the game unless something is done first. */
  private readonly averting

  constructor(private readonly at: Situation) {
    const { board, creatureNumbers, heroes, level, taskNumbers } = at.mission
    const numbers = (names: string[]) => names.flatMap((name) => creatureNumbers.get(name) ?? [])
    const reaching = exitsOf(level.objectives)
    const shared = (lists: string[][]) => {
      const common = lists[0].filter((id) => lists.every((list) => list.includes(id)))
      return at.place(sectionNumbers(board, common.length > 0 ? common : lists[0]))
    }
    const forAll = reaching.filter(({ heroes }) => heroes === 'all').map(({ sections }) => sections)

    this.needs = new Needs(at)
    this.exits = heroes.map(({ card }) => {
      const own = reaching.filter((it) => Array.isArray(it.heroes) && it.heroes.includes(card.name))
      const lists = [...own.map(({ sections }) => sections), ...forAll]
      return lists.length > 0 && lists[0].length > 0 ? shared(lists) : undefined
    })
    this.posts = reaching
      .filter((it) => it.heroes === 'any' && it.sections.length > 0)
      .map(({ sections }) => this.needs.visit(shared([sections, ...forAll])))
    this.namedHeroes = numbers(heroesNamedIn(level.objectives))
    for (const objective of level.objectives) {
      switch (objective.kind) {
        case 'defeat':
          this.namedEnemies.push(...numbers(objective.enemies ?? []))
          this.mustClear ||= !objective.enemies?.length
          break
        case 'task':
          this.tasks.push(taskNumbers.get(objective.task)!)
          break
        // These ask for no more than an exit, or staying alive.
        case 'reach':
        case 'survive':
        case 'when':
          break
        default:
          objective satisfies never
      }
    }
    this.averting = at.estimates.losing.flatMap(({ when }) =>
      positiveParts(when).some(({ heroIn }) => heroIn)
        ? []
        : positiveParts(when).flatMap(({ not }) => not ?? []),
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
    if (mission.events.length > 0) {
      for (const hero of this.namedHeroes) add(needs.toCall(hero))
      for (const condition of this.averting) add(needs.toMeet(condition))
      for (const post of this.posts) add(needs.reachable(post).slice(0, -1))
      this.exits.forEach((exit, hero) => {
        if (exit && game.section[hero] !== OFF_MAP) add(needs.toPass(at.fieldTo(exit, hero), hero))
      })
      add(errands(at, needs, [...goals, ...this.posts], this.exits))
    }
    for (let hero = 0; hero < mission.heroCount; hero++) {
      if (estimates.isPrecious[hero]) add(this.threatsTo(hero))
    }
    this.goals = goals
  }

  /** The enemies that cover the way out for one who must be protected, while there is time to deal with them. */
  private threatsTo(hero: number): Goal[] {
    const { enemies, estimates, game, roundsLeft, terrain } = this.at
    const exit = this.exits[hero]
    if (!exit || game.section[hero] === OFF_MAP) return []
    const field = this.at.fieldTo(exit, hero)
    const toll = terrain.toll(hero, false)
    const route = [game.section[hero]]
    for (const here of route) {
      const onward = terrain.lines
        .waysOf(hero)
        .out[here].map(({ to }) => to)
        .filter((to) => field[to] < field[here])
      if (onward.length > 0)
        route.push(onward.reduce((a, b) => (field[b] + toll[b] < field[a] + toll[a] ? b : a)))
    }
    if (roundsLeft - route.length < TIME_TO_ESCORT / 2) return []
    return enemies
      .filter(
        (enemy) => estimates.harm[enemy][hero] > 0 && game.health[enemy] <= 3 * TIME_TO_ESCORT,
      )
      .filter((enemy) =>
        route.some((section) => terrain.lines.exposure(enemy, game.section[enemy])[section] > 0),
      )
      .map((enemy) => this.needs.fights[enemy])
  }
}
