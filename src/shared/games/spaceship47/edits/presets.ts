// Adding a preset, with whatever it names. One whose name the level already has is left as the designer made it.
import { append } from '../../../format/edits'
import { namedInEffect } from '../model/effect-kinds'
import { POWER_PRESETS, STATUS_PRESETS, TERRAIN_PRESETS } from './rule-presets'
import type { Level, Power } from '../model/schema'
import { effectsIn } from '../model/scripts'

const PRESETS = { statuses: STATUS_PRESETS, terrain: TERRAIN_PRESETS, powers: POWER_PRESETS }

export function withPreset(level: Level, list: keyof typeof PRESETS, name: string): Level {
  if (level[list]?.some((it) => it.name === name)) return level
  const { entry } = PRESETS[list].find((it) => it.entry.name === name)!
  const { then = [], critical = [] } = entry as Partial<Power>
  return effectsIn([...then, ...critical])
    .flatMap(({ effect }) => namedInEffect(effect))
    .flatMap(([kind, names]) =>
      [names].flat().map((it) => [kind === 'status' ? 'statuses' : 'terrain', it] as const),
    )
    .reduce((next, [from, it]) => withPreset(next, from, it), append(level, [list], entry))
}
