import { ofRuleset, type Command } from '@renderer/state/command'
import { RULESET_IDS } from '@shared/level/ruleset'
import { SPEEDS, useAnimation, type Speed } from './animation'
import { PLAY_PARTS } from './parts'

/** What any player may do. */
export function playCommands(): Command[] {
  const animation = useAnimation()
  return [
    ...RULESET_IDS.flatMap((id) => ofRuleset(id, PLAY_PARTS[id].commands())),
    ...(Object.keys(SPEEDS) as Speed[]).map((speed) => ({
      id: `animation-${speed}`,
      label: SPEEDS[speed],
      checked: () => animation.speed === speed,
      run: () => (animation.speed = speed),
    })),
  ]
}
