// What a party does when it knows that there are secrets, and knows of no way forward.
import { NO_ROUTE } from '../../../../map/routes'
import type { Game } from '../../engine/game'
import { BARRED } from '../bot'
import { costOfAll, positiveParts } from './changes'
import { readiest, type Goal } from './goals'
import type { Needs } from './needs'
import type { Situation } from './situation'
import { heroesOnMap } from './worth'

/** Of the sections that no one has been to, only so many of the nearest are thought about. */
const MOST_SECTIONS = 6
/** A section that is known to cost this much is left alone. */
const FORBIDDING = 20

export class Explorer {
  /** The round in which a Hero was first seen in each section. */
  private readonly visited: number[]
  /** The tasks that are not known to set off anything bad. */
  private readonly harmless: number[]
  /** The last round that anything known to help is waiting for. */
  private readonly awaited: number
  private game: Game | undefined

  constructor(
    private readonly at: Situation,
    private readonly needs: Needs,
  ) {
    const { mission, plot } = at
    const { events, objectives, tasks } = mission.level
    this.visited = mission.board.ids.map(() => Infinity)
    const feared = events
      .filter(({ then }) => costOfAll(plot.changesIn(then), mission) >= FORBIDDING)
      .flatMap(({ when }) => positiveParts(when))
    this.harmless = tasks.flatMap(({ name, then }, task) =>
      feared.some(({ done }) => done === name) || plot.changesIn(then)[0]?.script.isFatal
        ? []
        : task,
    )
    const helping = events.filter(({ then }) =>
      plot
        .changesIn(then)
        .some((it) => it.kind === 'win' || (it.kind === 'link' && it.state === 'open')),
    )
    const conditions = [...helping, ...tasks, ...objectives].flatMap((it) =>
      'when' in it ? positiveParts(it.when) : [],
    )
    this.awaited = Math.max(0, ...conditions.map(({ round = 0 }) => round))
  }

  /** Call it at each review of the position. */
  note(): void {
    const { game } = this.at
    // Another game may be this one taken back, so only what lies ahead of it is forgotten.
    if (game !== this.game) this.forgetFrom(game.round)
    this.game = game
    for (const hero of heroesOnMap(game))
      this.visited[game.section[hero]] = Math.min(this.visited[game.section[hero]], game.round)
  }

  forgetFrom(round: number): void {
    for (let section = 0; section < this.visited.length; section++)
      if (this.visited[section] >= round) this.visited[section] = Infinity
  }

  /** All that has not been tried: each task, each enemy and each section. After that, it starts again. */
  goals(): Goal[] {
    const { at, needs } = this
    if (at.game.round < this.awaited) return []
    const possible = (goals: Goal[]) => goals.filter((it) => readiest(at, it).cost < BARRED)
    const untried = possible([
      ...this.harmless.flatMap((task) => needs.toComplete(task)),
      ...at.enemies.map((enemy) => needs.fights[enemy]),
      ...this.unvisited().map((section) => needs.visit(at.place([section]))),
    ])
    if (untried.length > 0) return untried
    const again = possible(
      this.harmless.flatMap((task) =>
        at.mission.tasks[task].card.repeat ? needs.toAttempt(task) : [],
      ),
    )
    if (again.length === 0) this.forgetFrom(0)
    return again
  }

  private unvisited(): number[] {
    const { game, hazards, mission } = this.at
    const rows = heroesOnMap(game).map((hero) => game.routes.distances(game.section[hero], 'agile'))
    const gaps = this.visited.map((_, section) =>
      Math.min(NO_ROUTE, ...rows.map((it) => it[section])),
    )
    const isForbidding = (section: number) =>
      hazards.some((it) => it.cost >= FORBIDDING && it.sections.includes(section))
    return [...mission.board.ids.keys()]
      .filter((it) => this.visited[it] === Infinity && gaps[it] < NO_ROUTE && !isForbidding(it))
      .sort((a, b) => gaps[a] - gaps[b])
      .slice(0, MOST_SECTIONS)
  }
}
