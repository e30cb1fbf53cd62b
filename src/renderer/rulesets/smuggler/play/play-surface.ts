import { figuresOf } from '@shared/drawing/map-drawing'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { along, distance, plus, segmentsOf } from '@shared/map/geometry'
import { DISC, drawTags, levelFigures } from '@shared/rulesets/smuggler/drawing'
import { promptOf, type Offer } from '@shared/rulesets/smuggler/engine/play'
import { clipped, counted, unique } from '@shared/text'
import { computed, shallowRef } from 'vue'
import { pill, pixels } from '../../../canvas/highlights'
import type { Pointer, Surface } from '../../../canvas/surface'
import { useAnimation } from '../../../play/animation'
import { useSurroundings } from '../../../play/surroundings'
import { useNotices } from '../../../shell/notices'
import { useSmuggler } from '../document'
import { useGame } from './game'
import { labelsOf, needsLabels } from './labels'
import { pathOf, piecesOf, placeOf, routesOf } from './pieces'
import { useTable } from './table'
import { summaryOf, systemText } from './words'

export function playSurface(): Surface {
  const [animation, doc, notices] = [useAnimation(), useSmuggler(), useNotices()]
  const [play, table] = [useGame(), useTable()]
  const bot = useSurroundings().tools?.useBotPlay()
  const pointer = shallowRef<Pointer>()
  const meaning = computed(() => pointer.value && table.meaningAt(pointer.value.point))
  const hasLabels = computed(needsLabels)
  const pointedAt = () =>
    meaning.value && 'option' in meaning.value ? meaning.value.option : undefined

  const light = (system: number, weight = 2.5): Shape => ({
    kind: 'circle',
    ...placeOf(play.game!, system),
    radius: DISC / 2 + pixels(2),
    stroke: 'accent',
    weight: pixels(weight),
    opacity: 0.75,
  })

  const label = (text: string, system: number, paint: Paint) =>
    pill(text, plus(placeOf(play.game!, system), { x: 0, y: -DISC / 2 - pixels(4) }), paint)

  function trace({ route, system }: Offer, opacity: number): Shape[] {
    if (system === undefined) return []
    // From rim to rim, so that the systems' signs stay clear.
    const lanes = segmentsOf(pathOf(play.game!, route ?? [])).map(([from, to]): Shape => {
      const rim = Math.min(0.5, (DISC / 2 + 2) / distance(from, to))
      const points = [along(from, to, rim), along(from, to, 1 - rim)]
      return { kind: 'line', points, stroke: 'accent', weight: pixels(9), opacity }
    })
    return [...lanes, light(system, 4)]
  }

  function bound(): Shape[] {
    const { loads } = play.game!
    return unique(loads.map(({ to }) => to)).flatMap((system) => {
      const names = loads.filter(({ to }) => to === system).map(({ name }) => name)
      const text = names.length > 1 ? counted(names.length, 'load') : clipped(names[0], 20)
      return label(text, system, 'caution')
    })
  }

  const suggested = computed(() => {
    const offer = bot?.suggestion?.choice as Offer | undefined
    return offer?.system === undefined ? undefined : offer
  })

  return {
    figures() {
      if (!play.game) return levelFigures(doc.level)
      const { drawing } = table
      const { level, systems } = play.game.scenario
      const captions = hasLabels.value
        ? systems.flatMap((it) => drawTags(level, it))
        : drawing.captions
      return [
        ...figuresOf({ ...drawing, captions, walls: [...drawing.walls, ...routesOf(play.game)] }),
        ...(animation.frame?.pieces ?? piecesOf(play.game)),
      ]
    },
    overlay() {
      if (!play.game) return []
      const labels = [...(hasLabels.value ? labelsOf(play.game) : []), ...bound()]
      if (play.game.outcome !== 'playing' || animation.frame || bot?.isPlaying) return labels
      const considered = pointedAt() ?? play.considered
      return [
        ...[...table.lit.keys()].map((system) => light(system)),
        ...table.routes.flatMap((option) => trace(option, 0.28)),
        ...(considered ? trace(considered, 0.4) : []),
        ...(suggested.value ? trace(suggested.value, 0.4) : []),
        ...labels,
        ...(suggested.value ? label('Suggested', suggested.value.system!, 'accent') : []),
        ...(table.aimed === undefined ? [] : label('Which route?', table.aimed, 'accent')),
      ]
    },
    menu: () => [['play-'], ['bot-'], ['undo', 'redo'], ['animation-'], ['zoom-fit']],
    hasGrid: () => false,
    cursor: () => (meaning.value && !('reason' in meaning.value) ? 'pointer' : 'default'),
    hint() {
      const [{ game }, meant] = [play, meaning.value]
      if (!game) return 'Read the briefing, then start the game.'
      if (game.outcome !== 'playing') return 'The game is over. Undo to try it another way.'
      if (bot?.isPlaying) return 'The bot is playing. Stop it, or undo, to take over.'
      if (meant && 'reason' in meant) return meant.reason
      if (meant && 'option' in meant)
        return `${summaryOf(game, meant.option)} ${systemText(game, meant.option.system!)}`
      if (meant) return `Click to see the routes. ${systemText(game, meant.aim)}`
      if (table.routes.length > 0) return 'Click a lit route to take it.'
      return table.lit.size > 0 ? 'Click a lit system, or choose from the list.' : promptOf(game)
    },
    hover: (next) => (pointer.value = next),
    press({ point }) {
      if (!table.meaningAt(point)) return void (table.aimed = undefined)
      return {
        click() {
          const meant = table.meaningAt(point)
          notices.dismiss(notices.passing)
          if (!meant) return
          if ('option' in meant) play.take(meant.option)
          else if ('reason' in meant) notices.show({ tone: 'refusal', text: meant.reason })
          else table.aimed = meant.aim
        },
      }
    },
  }
}
