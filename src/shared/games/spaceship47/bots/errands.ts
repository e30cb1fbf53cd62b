// Things that no objective asks for, but that may be worth the detour.
import { sectionNumbers } from '../../../map/board'
import { OFF_MAP } from '../engine/game'
import { BARRED } from './bot'
import { appraisalOf } from './changes'
import { positiveParts } from './estimates'
import { fieldOf, readiest, siteOf, type Goal } from './goals'
import type { Needs } from './needs'
import type { Place, Situation } from './situation'

/** The rounds for which an enemy that is left alone goes on doing harm. */
const ROUNDS_OF_HARM = 5
const MOST_SAVED = 6

/** The rounds saved, on the way along `field` from the errand's site, if a door were open. */
function savedByDoor(
  at: Situation,
  link: number,
  hero: number,
  site: number,
  field: Float32Array,
): number {
  const { board, level } = at.mission
  const { out } = at.terrain.lines.waysOf(hero)
  const ways = sectionNumbers(board, level.map.links[link].between)
    .flatMap((end) => out[end])
    // Only a door that leads nearer can save anything, and the way to each takes a search.
    .filter(({ door, to }) => door === link && field[to] < field[site])
  const through = ways.map(
    ({ from, to, chance }) => at.fieldTo(at.place([from]), hero)[site] + 1 / chance + field[to],
  )
  return Math.max(0, field[site] - Math.min(...through))
}

export function errands(
  at: Situation,
  needs: Needs,
  main: readonly Goal[],
  exits: readonly (Place | undefined)[],
): Goal[] {
  const { enemies, estimates, game, mission, openers, temperament, terrain } = at
  const worthOfDefeating = (enemy: number) =>
    estimates.threat[enemy] * ROUNDS_OF_HARM * temperament.caution +
    (main.some(({ kind, subject }) => kind === 'fight' && subject === enemy)
      ? game.health[enemy]
      : 0)
  const position = { game, enemies, worthOfDefeating }

  function weigh(goals: Goal[], worth: number, doors: number[] = []): Goal[] {
    if (goals.length === 0 || goals.every((goal) => main.includes(goal))) return []
    const costs = goals.map((goal) => readiest(at, goal))
    const { hero } = costs[0]
    if (hero < 0) return []
    const [here, site] = [game.section[hero], siteOf(at, goals[goals.length - 1])]
    const cost = costs.reduce((sum, each) => sum + each.cost, 0)
    const onward = [
      ...main.map((goal) => fieldOf(at, goal, hero)),
      ...(exits[hero] ? [at.fieldTo(exits[hero], hero)] : []),
    ].filter((field) => field[here] < BARRED)
    const detours = onward.map((field) => {
      const saved = Math.max(0, ...doors.map((link) => savedByDoor(at, link, hero, site, field)))
      return { detour: cost + field[site] - field[here], saved }
    })
    const detour =
      detours.length > 0 ? Math.min(...detours.map((it) => it.detour - it.saved)) : cost
    const isShortCut = doors.length > 0 && detour < -0.01
    const out = exits[hero] ? at.fieldTo(exits[hero], hero, true)[site] % BARRED : 0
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

  const events = mission.level.events.flatMap(({ repeat }, event) => {
    if (game.fired[event] && !repeat) return []
    const worth = estimates.changes[event].reduce(
      (sum, it) => sum + appraisalOf(it).worth(it, position),
      0,
    )
    const doors = [...openers].flatMap(([link, all]) =>
      all.includes(event) && game.routes.states[link] !== 'open' ? link : [],
    )
    const inAll = worth + doors.reduce((sum, link) => sum + savedForTheParty(link), 0)
    return inAll > 0 || (inAll === 0 && doors.length > 0)
      ? weigh(needs.toFireOne([event]), inAll, doors)
      : []
  })

  // A hazard that goes on only until something is done.
  const cures = terrain.hazards.flatMap(({ event, sections, damage, cost }) => {
    const isFelt =
      sections.length * 4 > mission.board.ids.length ||
      game.section.some((it) => it !== OFF_MAP && sections.includes(it))
    const worth = Math.min(
      20,
      (damage * temperament.caution + cost) * mission.partySize * (isFelt ? 3 : 1),
    )
    return positiveParts(mission.level.events[event].when).flatMap(({ not }) =>
      not && !not.heroIn ? weigh(needs.toMeet(not), worth) : [],
    )
  })
  return [...events, ...cures]
}
