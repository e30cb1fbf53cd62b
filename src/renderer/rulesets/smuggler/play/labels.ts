// The ship's diagram leaves the map small, so its names and Wanted counts keep their size on screen.
import { centredText, type Shape } from '@shared/drawing/shapes'
import { textWidth } from '@shared/drawing/text-width'
import { around, plus } from '@shared/map/geometry'
import { DISC } from '@shared/rulesets/smuggler/drawing'
import type { Game } from '@shared/rulesets/smuggler/engine/game'
import { SIGN_TEXT } from '@shared/rulesets/smuggler/signs'
import { clipped } from '@shared/text'
import { pill, pixels } from '../../../canvas/highlights'
import { placeOf } from './pieces'

/** True where the map's own words are too small to read, but larger ones would not yet bury it. */
export const needsLabels = (): boolean => pixels(9.5) > SIGN_TEXT && pixels(12) < DISC

export function labelsOf(game: Game): Shape[] {
  const size = pixels(12)
  return game.scenario.names.flatMap((whole, system): Shape[] => {
    const [name, place, wanted] = [clipped(whole, 24), placeOf(game, system), game.wanted[system]]
    const middle = plus(place, { x: 0, y: DISC / 2 + size })
    const box = around(middle, textWidth(name, size, true) + size / 2, size * 1.35)
    const beside = plus(place, { x: -DISC / 2 - pixels(13), y: 0 })
    return [
      { kind: 'box', ...box, radius: size / 3, fill: 'card', stroke: 'rule', weight: pixels(1) },
      centredText(name, middle, size, { fill: 'ink', bold: true }),
      ...(wanted > 0 ? pill(`W${wanted}`, beside, 'danger') : []),
    ]
  })
}
