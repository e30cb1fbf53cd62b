// The rolls within a step of a game, so that a designer can set their results.
import { RESULTS } from '../../../base/dice/roll'
import { capitalised, quoted } from '../../../base/text'
import type { GameEvent, Roll } from '../engine/events'
import type { GameTimeline } from '../engine/play'

/** One entry of an action's `rolls`. */
export interface RollSlot {
  step: number
  index: number
  question: string
  /** Absent where the question is where a grenade lands. */
  roll?: Roll
  options: { entry: string; label: string }[]
}

export function rollSlots({ moments }: GameTimeline, step: number): RollSlot[] {
  const { mission } = moments[step].game
  const { ids } = mission.board
  const who = (creature: number) => mission.creatures[creature].name

  function purpose(it: GameEvent): string {
    if (it.kind === 'move') return `${who(it.hero)} crosses to ${ids[it.to]}`
    if (it.kind === 'attack') return `${who(it.hero)} attacks ${who(it.target)}`
    if (it.kind === 'throw') return `${who(it.hero)} throws ${it.weapon.name} at ${ids[it.aim]}`
    if (it.kind === 'task')
      return `${who(it.hero)} tries ${quoted(mission.level.tasks[it.task].name)}`
    return it.kind === 'defence' ? `${who(it.hero)} defends against ${who(it.enemy)}` : ''
  }

  return moments[step].events
    .flatMap((it): Omit<RollSlot, 'step' | 'index'>[] => {
      if (!('roll' in it) || !it.roll) return []
      const { roll } = it
      const results = RESULTS.filter((result) => result !== 'critical' || roll.pool.white > 0)
      const slot = {
        question: purpose(it),
        roll,
        options: results.map((entry) => ({ entry, label: capitalised(entry) })),
      }
      if (it.kind !== 'throw' || it.lands === it.aim) return [slot]
      const places = moments[step - 1].game.routes.joined(it.aim).map((section) => ids[section])
      return [
        slot,
        {
          question: `Where ${it.weapon.name} lands`,
          options: places.map((entry) => ({ entry, label: `Lands in ${entry}` })),
        },
      ]
    })
    .map((slot, index) => ({ ...slot, step, index }))
}

/** Plays that step again with one result set. What came after it is dropped. */
export function withResult(
  timeline: GameTimeline,
  { step, index }: RollSlot,
  entry: string,
): GameTimeline {
  const action = timeline.moments[step].action!
  const earlier = rollSlots(timeline, step).filter((slot) => slot.roll && slot.index < index)
  return timeline.at(step - 1).play({
    ...action,
    rolls: [...action.rolls!.slice(0, index), entry],
    dice: action.dice?.slice(0, earlier.length),
  })
}

/** The first roll from that one on. */
export function nextSlot(timeline: GameTimeline, step: number, index = 0): RollSlot | undefined {
  if (step > timeline.position) return undefined
  return rollSlots(timeline, step).at(index) ?? nextSlot(timeline, step + 1)
}
