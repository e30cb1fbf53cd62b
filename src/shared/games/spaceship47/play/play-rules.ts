import { capitalised } from '../../../base/text'
import { respelt, type Mention } from '../../../format/references'
import { replayOn, type PlayRules, type Recording, type SetUp } from '../../../play/play-rules'
import { blockers } from '../checks/problems'
import type { GameEvent } from '../engine/events'
import type { Game } from '../engine/game'
import { compileMission } from '../engine/mission'
import { positionOf, startTimeline, withDice } from '../engine/play'
import { TABLE_ROWS } from '../model/effect-kinds'
import { glossaryOf } from '../model/game-references'
import type { Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { effectsIn, effectsOf } from '../model/scripts'
import { logText, stepLines } from './log'
import { rollSlots } from './rolls'

export const SPACESHIP_47_PLAY: PlayRules<Level, Game, Action, GameEvent> = {
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  start,
  glossaryOf(level) {
    const { references, names } = glossaryOf(level)
    return { names, references: (game) => withoutRows(references(game), level, game) }
  },
  withDice,
  logText: (game, events) => logText(stepLines(game, events)),
  standing: ({ phase, round }) => `in the ${capitalised(phase)} phase of round ${round}`,
  positionOf,
  isArranged: (action) => action.do === 'arrange',
}

function start(level: Level, { heroes, seed, rolls }: SetUp) {
  return startTimeline(compileMission(level, heroes), seed, rolls)
}

/** Among `rolls`, a table's row looks like a section's id. Where it could be either, a replay tells. */
function withoutRows(mentions: Mention[], level: Level, game: Recording<Action>): Mention[] {
  const isNumber = ({ name, path }: Mention) => path[2] === 'rolls' && /^\d+$/.test(name)
  const numbers = mentions.filter(isNumber)
  if (numbers.length === 0 || !effectsIn(effectsOf(level)).some(({ effect }) => 'roll' in effect))
    return mentions
  const ids = new Set(level.map.sections.map(({ id }) => id))
  const spelt = respelt<Recording<Action>, string>(glossaryOf(level), game)
  const party = spelt.heroes?.filter((hero) => level.heroes.some(({ name }) => name === hero))
  const timeline =
    numbers.some(({ name }) => ids.has(name)) && blockers(level, party).length === 0
      ? replayOn({ start }, level, spelt).timeline
      : undefined
  function isSection({ name, path }: Mention): boolean {
    const [step, index] = [Number(path[1]) + 1, Number(path[3])]
    if (!timeline || step > timeline.position) return Number(name) > TABLE_ROWS.max
    return rollSlots(timeline, step)[index]?.event.kind !== 'table'
  }
  return mentions.filter((it) => !isNumber(it) || isSection(it))
}
