// Things that no objective asks for, but that may be worth the detour.
import { memoize } from '../../../../base/memoize'
import { NO_SCOPE, OFF_MAP } from '../../engine/game'
import { hasTerrain } from '../../engine/position'
import type { Condition } from '../../model/condition-kinds'
import type { Objective } from '../../model/objective-kinds'
import { BARRED } from '../bot'
import { negativeParts, WORTH_OF_A_BONUS, type Script } from './changes'
import {
  ANYONE,
  fieldOf,
  labourOf,
  readiest,
  routeAlong,
  scopeOfTask,
  siteOf,
  type Goal,
} from './goals'
import { bitsOf } from './means'
import type { Needs } from './needs'
import type { Place, Situation } from './situation'
import { costOfWound, heroesOnMap, longView, worthOf } from './worth'

const MOST_SAVED = 6
/** Beyond the failed tries: the action itself, and the wait for whoever takes it. */
const COST_OF_CLEARING = 2

/** The rounds saved, on the way along `field` from the errand's site, if a door were open. */
function savedByDoor(
  at: Situation,
  link: number,
  hero: number,
  site: number,
  field: Float32Array,
): number {
  const { board, level } = at.mission
  const { out } = at.costs.lines.waysOf(hero)
  let least = Infinity
  for (const end of level.map.links[link].between) {
    for (const { from, to, chance, door } of out[board.indexOf.get(end)!]) {
      // Only a door that leads nearer can save anything, and the way to each takes a search.
      if (door !== link || field[to] >= field[site]) continue
      least = Math.min(least, at.fieldTo(at.place([from]), hero)[site] + 1 / chance + field[to])
    }
  }
  return Math.max(0, field[site] - least)
}

/** What there is to do about a bonus. Where Heroes stand at the end is left to chance. */
function conditionOf(bonus: Objective): Condition | undefined {
  if (bonus.kind === 'when') return bonus.when
  if (bonus.kind === 'task') return { done: bonus.task }
  if (bonus.kind !== 'defeat') return undefined
  const { enemies = [] } = bonus
  return enemies.length > 0
    ? { all: enemies.map((defeated) => ({ defeated })) }
    : { enemiesAtMost: 0 }
}

const bonusCondition = memoize(conditionOf)

export function errands(
  at: Situation,
  needs: Needs,
  main: readonly Goal[],
  exits: readonly (Place | undefined)[],
): Goal[] {
  const { game, hazards, mission, plot, temperament } = at
  const isMain = (kind: Goal['kind'], subject: number) =>
    main.some((it) => it.kind === kind && it.subject === subject)
  const headings = (hero: number) => [
    ...main.map((goal) => fieldOf(at, goal, hero)),
    ...(exits[hero] ? [at.fieldTo(exits[hero], hero)] : []),
  ]
  const position = longView(at, (enemy) => isMain('fight', enemy), headings)

  function weigh(goals: Goal[], worth: number, doors: number[] = []): Goal[] {
    if (goals.length === 0 || goals.every((goal) => main.includes(goal))) return []
    const costs = goals.map((goal) => readiest(at, goal))
    const { hero } = costs[0]
    if (hero < 0) return []
    const [here, site] = [game.section[hero], siteOf(at, goals[goals.length - 1])]
    const cost = costs.reduce((sum, each) => sum + each.cost, 0)
    const onward = headings(hero).filter((field) => field[here] < BARRED)
    const detours = onward.map((field) => {
      const saved = Math.max(0, ...doors.map((link) => savedByDoor(at, link, hero, site, field)))
      return { detour: cost + field[site] - field[here], saved }
    })
    const detour =
      detours.length > 0 ? Math.min(...detours.map((it) => it.detour - it.saved)) : cost
    const isShortCut = doors.length > 0 && detour < -0.01
    const toExit = exits[hero] && at.fieldTo(exits[hero], hero, true)
    // Where no way leads to the exit, an effect may yet move the Hero there.
    const out =
      !toExit || (mission.usesFormat2 && toExit[here] === Infinity) ? 0 : toExit[site] % BARRED
    const hasTime = isShortCut || cost / 2 + out < at.roundsLeft + worth / 2
    return (isShortCut || (worth > 0 && detour < worth)) && hasTime && cost < BARRED ? goals : []
  }

  /** One Hero may have a way round a door, while the rest are kept out of the fight. */
  function savedForTheParty(link: number): number {
    const fights = main.filter(({ kind }) => kind === 'fight')
    const savings = mission.heroes.map((_, hero) => {
      const here = game.section[hero]
      const fields = here === OFF_MAP ? [] : fights.map((goal) => fieldOf(at, goal, hero))
      const saved = fields.map((field) =>
        field[here] < Infinity ? savedByDoor(at, link, hero, here, field) : 0,
      )
      return Math.min(MOST_SAVED, Math.max(0, ...saved))
    })
    // The one who opens it is counted in the detour.
    return savings.reduce((sum, each) => sum + each, 0) * (1 - 1 / mission.partySize)
  }

  function toSetOff(script: Script, worth: number, who = ANYONE): Goal[] {
    const doors = at.doorsOf(script).filter((link) => game.routes.states[link] !== 'open')
    const inAll = worth + doors.reduce((sum, link) => sum + savedForTheParty(link), 0)
    return inAll > 0 || (inAll === 0 && doors.length > 0)
      ? weigh(needs.toRun(script, { who }), inAll, doors)
      : []
  }

  /** It is for those who have most to gain by it, such as the wounded at a sick bay. */
  function toAttempt(script: Script, task: number): Goal[] {
    if ((game.done[task] && !mission.tasks[task].card.repeat) || isMain('task', task)) return []
    const heroes = heroesOnMap(game)
    const worths = heroes.map((it) => worthOf(script.changes, position, scopeOfTask(at, it, task)))
    const most = Math.max(...worths)
    return toSetOff(script, most, bitsOf(heroes.filter((_, it) => worths[it] >= 0.8 * most)))
  }

  const scripts = plot.scripts.flatMap((script) => {
    const { source, changes } = script
    if (source.kind === 'task' && source.key === 'then') return toAttempt(script, source.task)
    if (source.kind !== 'event') return []
    const isSpent = game.fired[source.event] && !mission.level.events[source.event].repeat
    return isSpent ? [] : toSetOff(script, worthOf(changes, position, NO_SCOPE))
  })

  /** The first terrain on a Hero's way that would cost it more to go through than to clear. */
  function toClearTheWay(hero: number): Goal[] {
    const here = game.section[hero]
    const heroes = heroesOnMap(game)
    const [field] = headings(hero).sort((a, b) => a[here] - b[here])
    for (const section of field ? routeAlong(at, field, hero).slice(1) : []) {
      for (const [terrain, { damage }] of mission.terrain.entries()) {
        if (!damage || !hasTerrain(game, terrain, section)) continue
        const wound = costOfWound(at, hero, damage)
        const goals = wound > COST_OF_CLEARING ? needs.toClear(terrain, section) : []
        const labour = goals.reduce(
          (sum, goal) => sum + Math.min(...heroes.map((it) => labourOf(at, goal, it))),
          0,
        )
        if (goals.length > 0 && labour + COST_OF_CLEARING < wound) return goals
      }
    }
    return []
  }

  // A hazard that goes on only until something is done.
  const cures = hazards.flatMap(({ event, sections, damage, cost }) => {
    const isFelt =
      sections.length * 4 > mission.board.ids.length ||
      game.section.some((it) => it !== OFF_MAP && sections.includes(it))
    const worth = Math.min(
      20,
      (damage * temperament.caution + cost) * mission.partySize * (isFelt ? 3 : 1),
    )
    return negativeParts(mission.level.events[event].when).flatMap((part) =>
      part.heroIn ? [] : weigh(needs.toMeet(part), worth),
    )
  })
  if (!mission.usesFormat2) return [...scripts, ...cures]

  const bonuses = mission.level.objectives.flatMap((it) =>
    it.bonus ? weigh(needs.toMeet(bonusCondition(it)), WORTH_OF_A_BONUS) : [],
  )
  const ways = mission.terrain.some(({ damage }) => damage) ? heroesOnMap(game) : []
  return [...scripts, ...cures, ...bonuses, ...ways.flatMap(toClearTheWay)]
}
