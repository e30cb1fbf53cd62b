// Small Escape levels, and games on them with the dice given.
import {
  choicesOf,
  compile,
  positionOf,
  promptOf,
  RULES,
  startTimeline,
} from '@shared/games/escape/engine/play'
import { newLevel } from '@shared/games/escape/model/presets'
import { logLines } from '@shared/games/escape/play/log'

/** Spaces A, B, C… in a row. The start is A, and the control room and ship are the last two. */
export function corridor(parts = {}, length = 14) {
  const ids = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].slice(0, length)
  const { map, doors = [], ...rest } = parts
  const links = ids.slice(1).map((id, at) => ({
    between: [ids[at], id],
    ...(doors.includes(ids[at] + id) && { state: 'closed' }),
  }))
  return {
    ...newLevel(),
    start: 'A',
    controlRoom: ids.at(-2),
    ship: ids.at(-1),
    ...rest,
    map: {
      ...map,
      sections: [...ids.map((id, at) => ({ id, x: 40 * at, y: 0 })), ...(map?.sections ?? [])],
      links: [...links, ...(map?.links ?? [])],
    },
  }
}

export const trooper = (space, name = 'Trooper') => ({ name, space, weapons: ['blaster'] })
export const boss = (space) => ({ name: 'Boss', space, weapons: ['blaster', 'sabre'], boss: true })
/** What lies on the start is picked up at once. */
export const carrying = (...kinds) => kinds.map((kind) => ({ kind, space: 'A' }))

const OBJECTS = { move: 'to', hotwire: 'to', repair: 'space', hack: 'computer' }

/** Plays actions written as "shoot Trooper 3 4", the enemies' rolls among them. */
export function play(level, ...script) {
  let timeline = startTimeline(compile(level), 1, { ...RULES, followUp: () => undefined })
  for (const text of script.flat()) {
    const [deed, ...words] = text.split(' ')
    const object = words.find((word) => isNaN(word))
    const rolls = words.filter((word) => !isNaN(word)).map(Number)
    timeline = timeline.play({
      do: deed,
      ...(object && { [OBJECTS[deed] ?? 'enemy']: object }),
      rolls,
    })
  }
  const { game, past } = timeline
  const position = positionOf(game)
  return {
    ...position,
    game,
    hero: position.heroes.Wren,
    offers: choicesOf(game),
    labels: choicesOf(game).map(({ label }) => label),
    ends: choicesOf(game)
      .map(({ space }) => space)
      .sort(),
    prompt: promptOf(game),
    log: logLines(
      game.station,
      past.flatMap((it) => it.events),
    ).map(({ text }) => text),
  }
}

/** Walks from A to B, and goes first against that enemy. */
export const meeting = (enemy = 'Trooper') => [
  'walk 1',
  'move B',
  'initiative 6 6',
  `enemy-initiative ${enemy} 1 1`,
]

/** As `meeting`, but is shot on the way in. */
export const shotBy = (enemy = 'Trooper') => [
  'walk 1',
  'move B',
  'initiative 1 1',
  `enemy-initiative ${enemy} 6 6`,
  `enemy-attack ${enemy} 6 6`,
]
