import type { Piece, Token } from '@renderer/features/edit/editing'
import { SPACE } from '@shared/drawing/card'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import { drawToken } from '@shared/drawing/token'
import { setUpTokens } from '@shared/games/spaceship47/drawing/map'
import { moveCreature } from '@shared/games/spaceship47/edits/creatures'
import type { Level } from '@shared/games/spaceship47/model/schema'
import EnemyForm from './panels/EnemyForm.vue'
import HeroForm from './panels/HeroForm.vue'

export function pieces(level: Level): Piece[] {
  return (['heroes', 'allies', 'enemies'] as const).flatMap((list) =>
    level[list].map(({ name }, index): Piece => ({
      item: { kind: 'creature', id: name },
      path: [list, index],
      name,
      form: list === 'enemies' ? EnemyForm : HeroForm,
      isInTab: list !== 'enemies',
    })),
  )
}

/** Dragging a Hero moves the start. A click on one selects its section, which the party may fill. */
export function tokens(level: Level, drawing: MapDrawing): Token<Level>[] {
  return setUpTokens(level, drawing).map((token) => {
    const { name, section, centre } = token
    const isHero = token.side === 'hero'
    return {
      item: { kind: 'creature', id: name },
      selects: isHero ? { kind: 'section', id: section } : undefined,
      name,
      centre,
      radius: SPACE / 2,
      hint: `${name}. Drag to ${isHero ? 'move the Heroes’ start' : 'another section'}.`,
      draw: (at) => drawToken(token, at),
      moving: isHero ? 'Move the start' : `Move ${name}`,
      moved: (before, to) => moveCreature(before, name, section, to),
    }
  })
}
