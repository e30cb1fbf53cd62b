import type { Command } from '@renderer/state/command'
import { SPEEDS, useAnimation, type Speed } from './animation'
import { playParts } from './part'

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
