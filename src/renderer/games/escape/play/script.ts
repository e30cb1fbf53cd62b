import { pill, pixels } from '@renderer/canvas/highlights'
import type { Beat, Script } from '@renderer/features/play/animation'
import { along, type Point } from '@shared/base/geometry'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Paint } from '@shared/drawing/palette'
import { CHIPS } from '@shared/games/escape/drawing/signs'
import type { GameEvent } from '@shared/games/escape/engine/events'
import { copyGame, type Game } from '@shared/games/escape/engine/game'
import { enemyAt, heroAt, piecesOf } from './pieces'

/** A Hero walks space by space, as a child would count them, and each result is called out. */
export function scriptOf(events: GameEvent[], before: Game, drawing: MapDrawing): Script {
  const game = copyGame(before)
  const { sections } = game.station.level.map
  let walkerAt: Point | undefined

  const instant = (act: () => unknown): Beat => ({ milliseconds: 0, show: () => (act(), []) })
  const call = (text: string, at: () => Point, paint: Paint): Beat => ({
    milliseconds: 520,
    show: (share) => pill(text, { x: at().x, y: at().y - 14 - pixels(14 * share) }, paint),
  })
  const shot = (from: () => Point, to: () => Point, stroke: Paint): Beat => ({
    milliseconds: 260,
    show(share) {
      const points = [Math.max(0, share - 0.5), share].map((part) => along(from(), to(), part))
      return [{ kind: 'line', points, stroke, weight: pixels(4) }]
    },
  })

  const beats = events.flatMap((it): Beat | Beat[] => {
    const hero = () => heroAt(game, 'hero' in it ? it.hero : game.hero)
    switch (it.kind) {
      case 'move':
        return [
          ...it.path.map((space, step): Beat => ({
            milliseconds: 130,
            show(share) {
              walkerAt = along(sections[it.path[step - 1] ?? it.from], sections[space], share)
              return []
            },
          })),
          instant(() => ((game.heroes[it.hero].space = it.to), (walkerAt = undefined))),
        ]
      case 'pick-up':
        return [
          instant(() => (game.taken[it.item] = true)),
          call(`${CHIPS[it.what].name}!`, hero, 'good'),
        ]
      case 'door':
        return [
          instant(() => (game.layout = game.layout.opening(it.link))),
          call('Open!', () => drawing.links[it.link]!.path[0], 'good'),
        ]
      case 'fight':
        return call('Fight!', hero, 'danger')
      case 'attack':
      case 'enemy-attack': {
        const enemy = () => enemyAt(game, it.enemy)
        const [from, to] = it.kind === 'attack' ? [hero, enemy] : [enemy, hero]
        return [
          shot(from, to, it.kind === 'attack' ? 'hero' : 'enemy'),
          it.roll.success ? call('Hit!', to, 'danger') : call('Miss', to, 'muted'),
        ]
      }
      case 'hero-hurt':
        return instant(() => (game.heroes[it.hero].wounds = it.wounds))
      case 'enemy-hurt':
        return instant(() => (game.enemyWounds[it.enemy] = it.wounds))
      case 'healed':
        return [instant(() => (game.heroes[it.hero].wounds = 0)), call('Healthy!', hero, 'good')]
      default:
        return []
    }
  })
  return { beats, pieces: () => piecesOf(game, drawing, walkerAt) }
}
