// The commands that any player has, and what a game builds its own from.
import type { Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import { SPEEDS, useAnimation, type Speed } from './animation'
import { playParts } from './part'
import { usePlay } from './play'

const CHOICES = { label: 'In play, make a listed choice', keys: '1 to 9' }

export function gameTests() {
  const [play, view] = [usePlay(), useWindow()]
  const hasGame = () => view.mode === 'play' && !!play.game && !play.isSetAside
  return { hasGame, isUnderWay: () => hasGame() && play.game!.outcome === 'playing' }
}

/** The keys 1 to 9, for the first choices of a list. */
export const numberedChoices = <Choice>(list: () => Choice[], make: (choice: Choice) => void) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number): Command => ({
    id: `choice-${number}`,
    label: `Make Choice ${number}`,
    keys: [String(number)],
    unlisted: CHOICES,
    enabled: () => list().length >= number,
    run: () => make(list()[number - 1]),
  }))

/** What any player may do. */
export function playCommands(): Command[] {
  const animation = useAnimation()
  return [
    ...playParts().playPart.commands(),
    ...(Object.keys(SPEEDS) as Speed[]).map((speed) => ({
      id: `animation-${speed}`,
      label: SPEEDS[speed],
      checked: () => animation.speed === speed,
      run: () => (animation.speed = speed),
    })),
  ]
}
