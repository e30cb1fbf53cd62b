import { arrow, pill, pixels, ring } from '@renderer/canvas/highlights'
import type { Pointer, Surface } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { usePlayContext } from '@renderer/features/play/context'
import { useKeyboard } from '@renderer/state/keyboard'
import { useNotices } from '@renderer/state/notices'
import { along, distance, plus, segmentsOf, type Point } from '@shared/base/geometry'
import { unique } from '@shared/base/lists'
import { percent } from '@shared/base/text'
import { SPACE } from '@shared/drawing/card'
import { figuresOf } from '@shared/drawing/map-drawing'
import type { Paint } from '@shared/drawing/palette'
import { centredText, type Shape } from '@shared/drawing/shapes'
import { levelFigures } from '@shared/games/escape/drawing/map'
import { drawChip } from '@shared/games/escape/drawing/signs'
import { activeHero } from '@shared/games/escape/engine/game'
import { computed, shallowRef } from 'vue'
import { useEscape } from '../document'
import { useGame, type Option } from './game'
import { enemyAt, heroAt, labelsOf } from './pieces'
import { useTable } from './table'
import { detailOf } from './words'

const paintOf = ({ path, fights, enemy }: Option): Paint =>
  enemy || fights?.length ? 'danger' : path ? 'accent' : 'caution'

const above = ({ x, y }: Point): Point => ({ x, y: y - SPACE / 2 - pixels(12) })

/** A triangle with an exclamation mark, so that colour is not the only sign of a fight. */
function warning(centre: Point, size: number): Shape[] {
  const corners = [
    [0, -0.62],
    [0.58, 0.42],
    [-0.58, 0.42],
  ]
  const points = corners.map(([x, y]) => plus(centre, { x: x * size, y: y * size }))
  return [
    { kind: 'line', points, closed: true, fill: 'danger', stroke: 'card', weight: size / 14 },
    centredText('!', plus(centre, { x: 0, y: size / 30 }), size * 0.72, {
      fill: 'card',
      bold: true,
    }),
  ]
}

export function playSurface(): Surface {
  const [animation, doc, notices] = [useAnimation(), useEscape(), useNotices()]
  const [play, table] = [useGame(), useTable()]
  const bot = usePlayContext().tools?.useBotPlay()
  const pointer = shallowRef<Pointer>()
  const meaning = computed(() => pointer.value && table.meaningAt(pointer.value))
  const labels = computed(() =>
    play.game ? labelsOf(play.game, table.drawing).flatMap(({ shapes }) => shapes) : [],
  )
  const pointedAt = () =>
    meaning.value && 'option' in meaning.value ? meaning.value.option : undefined
  const centreOf = (space: string): Point => {
    const { x, y } = table.drawing.cardOf.get(space)!.section
    return { x, y }
  }

  function light(option: Option): Shape[] {
    const [centre, fill] = [centreOf(option.space!), paintOf(option)]
    return [
      { kind: 'circle', ...centre, radius: SPACE / 2, fill, opacity: 0.25 },
      ring(centre, fill, 4),
    ]
  }

  function signs({ space, chance, fights, finds, enemy }: Option): Shape[] {
    const [centre, size] = [centreOf(space!), Math.max(12, pixels(19))]
    // Down the right side, as the top left may hold the space's letter.
    const slot = (place: number) =>
      plus(centre, { x: SPACE * 0.3 + size / 2, y: -SPACE * 0.48 + place * size })
    const warnings = fights?.length ? 1 : 0
    return [
      ...(warnings ? warning(slot(0), size) : []),
      ...unique(finds).flatMap(
        (kind, place) => drawChip({ kind }, slot(warnings + place), size).shapes,
      ),
      ...(chance === undefined
        ? []
        : pill(percent(chance), above(centre), enemy ? 'danger' : 'caution')),
    ]
  }

  /** The way there, and who would be waiting. */
  function foresee(option: Option, paint = paintOf(option)): Shape[] {
    const game = play.game!
    if (option.space === undefined) return []
    const [from, to] = [heroAt(game, game.hero), centreOf(option.space)]
    if (!option.path)
      return option.enemy ? arrow(along(from, to, 0.2), along(from, to, 0.8), paint, true) : []
    const points = [from, ...option.path.map(centreOf)]
    return [
      // From rim to rim, so as not to strike through the spaces' letters.
      ...segmentsOf(points).map(([a, b]): Shape => {
        const rim = Math.min(0.5, (SPACE / 2 - 1) / distance(a, b))
        const ends = [along(a, b, rim), along(a, b, 1 - rim)]
        return { kind: 'line', points: ends, stroke: paint, weight: pixels(7) }
      }),
      ...game.station.enemies.flatMap(({ name }, enemy) =>
        option.fights?.includes(name) ? ring(enemyAt(game, enemy), 'danger', 2) : [],
      ),
    ]
  }

  function suggested(): Shape[] {
    const option = bot?.suggestion?.choice as Option | undefined
    if (option?.space === undefined) return []
    const { x, y } = centreOf(option.space)
    return [
      ...foresee(option, 'accent'),
      ...pill('Suggested', { x, y: y + SPACE / 2 + pixels(14) }, 'accent'),
    ]
  }

  /** From each enemy in the fight to the Hero. The one about to roll is ringed. */
  function threats(): Shape[] {
    const game = play.game!
    const [hero, { roll, space }] = [heroAt(game, game.hero), play.options[0]]
    const foes = [...activeHero(game).foes, ...game.newcomers.map(({ enemy }) => enemy)]
    return [
      ...foes.map((foe): Shape => ({
        kind: 'line',
        points: [0.3, 0.7].map((part) => along(enemyAt(game, foe), hero, part)),
        stroke: 'enemy',
        weight: pixels(2),
        dash: [pixels(2), pixels(5)],
      })),
      ring(roll?.side === 'enemy' ? centreOf(space!) : hero, 'ink', 3),
    ]
  }

  return {
    figures: () => (play.game ? figuresOf(table.drawing) : levelFigures(doc.level)),
    areas: () => (play.game ? table.areas : []),
    tokens: () => (play.game ? (animation.frame?.pieces ?? table.pieces) : []),
    overlay() {
      if (!play.game) return []
      if (animation.frame) return animation.frame.shapes
      if (play.game.outcome !== 'playing' || bot?.isPlaying) return []
      const [options, considered] = [[...table.lit.values()], pointedAt() ?? play.considered]
      return [
        ...threats(),
        ...options.flatMap(light),
        ...(considered && considered.roll?.side !== 'enemy' ? foresee(considered) : []),
        // Once more, over the rings.
        ...labels.value,
        ...suggested(),
        ...options.flatMap(signs),
      ]
    },
    menu: () => [['play-'], ['bot-'], ['undo', 'redo'], ['animation-'], ['zoom-fit']],
    hasGrid: () => false,
    cursor: () => (pointedAt() ? 'pointer' : 'default'),
    hint() {
      if (!play.game) return 'Choose who plays, then start the game.'
      if (play.game.outcome !== 'playing') return 'The game is over. Undo to try it another way.'
      if (bot?.isPlaying) return 'The bot is playing. Stop it, or undo, to take over.'
      if (meaning.value && 'reason' in meaning.value) return meaning.value.reason
      const option = pointedAt()
      if (option) return `${option.label}. ${detailOf(option)}`
      return play.game.phase === 'move' && !useKeyboard().isInUse
        ? 'Click a lit space, or press its number in the list.'
        : 'Choose in the panel, or press a choice’s number.'
    },
    hover: (next) => (pointer.value = next),
    press(start) {
      if (!table.meaningAt(start)) return undefined
      return {
        click() {
          const meant = table.meaningAt(start)
          notices.dismiss(notices.passing)
          if (meant && 'option' in meant) play.act(meant.option.action)
          else if (meant) notices.show({ tone: 'refusal', text: meant.reason })
        },
      }
    },
  }
}
