// "Play from here": a position set by hand, from which a round begins.
import { counted, quoted } from '../../../base/text'
import { Refusal } from '../../../play/rules'
import type { Arrangement } from '../model/game-schema'
import { eventName } from '../model/words'
import { OFF_MAP, type Game } from './game'
import { countOf, put, sectionsWith } from './position'
import { defeat, setCount } from './health'
import { setTerrain } from './terrain'

const eventNames = ({ mission }: Game) => mission.level.events.map(eventName)

/** The game as it stands, to start an arrangement from. */
export function arrangementOf(game: Game): Arrangement {
  const { board, creatures, level, statuses, terrain } = game.mission
  return {
    do: 'arrange',
    round: game.round,
    creatures: creatures.map(({ name }, creature) => ({
      name,
      ...(game.section[creature] !== OFF_MAP && { section: board.ids[game.section[creature]] }),
      health: game.health[creature],
      ...(statuses.length > 0 && {
        statuses: statuses.map(({ name }, status) => ({
          name,
          count: countOf(game, creature, status),
        })),
      }),
    })),
    ...(terrain.length > 0 && {
      terrain: terrain.map(({ name }, at) => ({
        name,
        sections: sectionsWith(game, at).map((it) => board.ids[it]),
      })),
    }),
    trackers: level.trackers.map(({ name }, tracker) => ({ name, value: game.trackers[tracker] })),
    done: level.tasks.filter((_, task) => game.done[task]).map(({ name }) => name),
    fired: eventNames(game).filter((_, event) => game.fired[event]),
  }
}

function numberOf(numbers: ReadonlyMap<string, number>, name: string, what: string): number {
  const number = numbers.get(name)
  if (number === undefined) throw new Refusal(`This game has no ${what} ${quoted(name)}.`)
  return number
}

/**
 * Sets the pieces and counts. Whatever the arrangement leaves out stays as it is.
 * @throws Refusal
 */
export function arrange(
  game: Game,
  { round, creatures = [], terrain = [], trackers = [], done, fired }: Arrangement,
): void {
  const { mission } = game
  for (const { name, section, health, statuses = [] } of creatures) {
    const creature = numberOf(mission.creatureNumbers, name, 'creature')
    const { health: most, reserve } = mission.creatures[creature]
    if (health > most) throw new Refusal(`${name} has at most ${most} health.`)
    const place =
      section === undefined ? OFF_MAP : numberOf(mission.board.indexOf, section, 'section')
    // Only a reserve can be off the map and undefeated.
    game.health[creature] = place === OFF_MAP && !reserve ? 0 : health
    put(game, creature, health > 0 ? place : OFF_MAP)
    for (const { name, count } of statuses)
      setCount({ game }, creature, numberOf(mission.statusNumbers, name, 'status'), count)
    if (game.health[creature] === 0) defeat({ game }, creature)
    if (place !== OFF_MAP) game.standing[creature] = 'in-play'
    else if (reserve && game.standing[creature] === 'in-play')
      game.standing[creature] = 'in-reserve'
  }
  const full = game.crowd.findIndex((count, section) => count > mission.board.spaces[section])
  if (full >= 0) {
    throw new Refusal(
      `${mission.board.ids[full]} has only ${counted(mission.board.spaces[full], 'space')}.`,
    )
  }

  for (const { name, sections } of terrain) {
    const number = numberOf(mission.terrainNumbers, name, 'terrain')
    const placed = new Set(sections.map((id) => numberOf(mission.board.indexOf, id, 'section')))
    for (const section of game.crowd.keys())
      setTerrain({ game }, number, section, placed.has(section))
  }
  for (const { name, value } of trackers)
    game.trackers[numberOf(mission.trackerNumbers, name, 'tracker')] = value
  const flags = (
    numbers: ReadonlyMap<string, number>,
    names: string[],
    what: string,
    old: boolean[],
  ) => {
    const chosen = names.map((name) => numberOf(numbers, name, what))
    return old.map((_, number) => chosen.includes(number))
  }
  const eventNumbers = new Map(eventNames(game).map((name, event) => [name, event]))
  if (done) game.done = flags(mission.taskNumbers, done, 'task', game.done)
  if (fired) game.fired = flags(eventNumbers, fired, 'event', game.fired)
  game.round = round ?? game.round
  game.roundsSurvived = game.round - 1
}
