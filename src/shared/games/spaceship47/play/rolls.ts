// The rolls within a step of a game, so that a designer can set their results.
import { RESULTS } from '../../../base/dice/roll'
import { capitalised, quoted } from '../../../base/text'
import { DEFAULT_SEED } from '../../../play/play-rules'
import type { GameEvent, Roll } from '../engine/events'
import type { Mission } from '../engine/game'
import { startTimeline, type GameTimeline } from '../engine/play'
import { dieFor, effectsText, TABLE_ROWS } from '../model/effect-kinds'
import { effectsIn, scriptsOf } from '../model/scripts'
import { tacticsText } from '../model/words'
import { powerUse } from './log'

export interface RollOption {
  entry: string
  label: string
  /** The faces of one twelve-sided die that give it, where that is how it is picked. */
  faces?: string
}

/** One entry of an action's `rolls`, or at step 0 of the game's own. */
export interface RollSlot {
  step: number
  index: number
  /** The one that reports its result. */
  event: GameEvent
  question: string
  detail?: string
  /** Absent where no pool of dice decides it. */
  roll?: Roll
  /** Some faces of its one die give no option. */
  mayRollAgain?: boolean
  options: RollOption[]
}

type Question = Omit<RollSlot, 'step' | 'index' | 'event'>

/** What the step's entries are now. */
export const entriesAt = ({ moments }: GameTimeline, step: number): readonly string[] =>
  (moments[step].action ?? moments[step]).rolls ?? []

export function rollSlots(timeline: GameTimeline, step: number): RollSlot[] {
  const { game, events } = timeline.moments[step]
  const { mission } = game
  const { ids } = mission.board
  const who = (creature: number) => mission.creatures[creature].name

  function questionsOf(it: GameEvent): Question | Question[] {
    switch (it.kind) {
      case 'move':
        return ofPool(`${who(it.hero)} crosses to ${ids[it.to]}`, it.roll)
      case 'attack':
        return ofPool(`${who(it.hero)} attacks ${who(it.target)}`, it.roll)
      case 'task':
        return ofPool(`${who(it.hero)} tries ${quoted(mission.level.tasks[it.task].name)}`, it.roll)
      case 'defence':
        return ofPool(`${who(it.hero)} defends against ${who(it.enemy)}`, it.roll)
      case 'power':
        return ofPool(powerUse(mission, it), it.roll)
      case 'clearing': {
        const what = `${mission.terrain[it.terrain].name} from ${ids[it.section]}`
        return ofPool(`${who(it.hero)} tries to clear ${what}`, it.roll)
      }
      case 'throw': {
        const { name } = it.weapon
        const thrown = ofPool(`${who(it.hero)} throws ${name} at ${ids[it.aim]}`, it.roll)
        if (it.lands === it.aim) return thrown
        const options = timeline.moments[step - 1].game.routes
          .joined(it.aim)
          .map((section) => ({ entry: ids[section], label: `Lands in ${ids[section]}` }))
        return [...thrown, { question: `Where ${name} lands`, options }]
      }
      case 'chance': {
        const { type, tactics } = mission.types[it.type]
        const most = 2 * tactics[it.tactic].chance
        return {
          question: `Whether ${who(it.enemy)} follows tactic ${it.tactic + 1}`,
          detail: tacticsText(type)[it.tactic],
          options: [
            { entry: 'success', label: 'It applies', faces: `1–${most}` },
            { entry: 'failure', label: 'It does not apply', faces: `${most + 1}–12` },
          ],
        }
      }
      case 'spread':
        return ofOneDie(
          `Where ${mission.terrain[it.terrain].name} spreads`,
          it.options.map((to) => ({ entry: ids[to], label: `Spreads to ${ids[to]}` })),
        )
      case 'table':
        return ofTable(mission, it)
      default:
        return []
    }
  }

  return events
    .flatMap((event) => [questionsOf(event)].flat().map((it) => ({ ...it, event })))
    .map((slot, index) => ({ ...slot, step, index }))
}

function ofPool(question: string, roll: Roll | undefined): Question[] {
  if (!roll) return []
  const results = RESULTS.filter((result) => result !== 'critical' || roll.pool.white > 0)
  return [
    { question, roll, options: results.map((entry) => ({ entry, label: capitalised(entry) })) },
  ]
}

function ofOneDie(question: string, options: RollOption[]): Question {
  if (options.length > TABLE_ROWS.max) return { question, options }
  const { sides, faces } = dieFor(options.length)
  return {
    question,
    mayRollAgain: sides % options.length > 0,
    options: options.map((option, at) => ({ ...option, faces: faces[at] })),
  }
}

function ofTable({ level }: Mission, { rows }: GameEvent & { kind: 'table' }): Question {
  const { owner, self } = scriptsOf(level).find(({ effects }) =>
    effectsIn(effects).some(({ effect }) => 'roll' in effect && effect.roll === rows),
  )!
  return ofOneDie(
    `The table of ${owner}`,
    rows.map((effects, row) => ({
      entry: String(row + 1),
      label: capitalised(effectsText(effects, self)),
    })),
  )
}

/** Plays that step again with one result set, and drops what came after. The set-up needs the game's `seed`. */
export function withResult(
  timeline: GameTimeline,
  { step, index }: RollSlot,
  entry: string,
  seed = DEFAULT_SEED,
): GameTimeline {
  const { action, game } = timeline.moments[step]
  const rolls = [...entriesAt(timeline, step).slice(0, index), entry]
  if (!action) return startTimeline(game.mission, seed, rolls)
  const earlier = rollSlots(timeline, step).filter((slot) => slot.roll && slot.index < index)
  return timeline
    .at(step - 1)
    .play({ ...action, rolls, dice: action.dice?.slice(0, earlier.length) })
}

/** The first roll from that one on that could go more than one way. */
export function nextSlot(timeline: GameTimeline, step: number, index = 0): RollSlot | undefined {
  if (step > timeline.position) return undefined
  const slots = rollSlots(timeline, step).slice(index)
  return slots.find(({ options }) => options.length > 1) ?? nextSlot(timeline, step + 1)
}
