import { useCamera } from '@renderer/canvas/camera'
import { pixels } from '@renderer/canvas/highlights'
import type { Pointer, Surface } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { usePlayContext } from '@renderer/features/play/context'
import { useKeyboard } from '@renderer/state/keyboard'
import { useNotices } from '@renderer/state/notices'
import { usePreferences } from '@renderer/state/preferences'
import { along, distance, segmentsOf } from '@shared/base/geometry'
import { figuresOf } from '@shared/drawing/map-drawing'
import type { Shape } from '@shared/drawing/shapes'
import { screenCaptions } from '@shared/games/smuggler/drawing/captions'
import { CHART_REACH } from '@shared/games/smuggler/drawing/chart/systems'
import { drawLevel } from '@shared/games/smuggler/drawing/map'
import { DISC } from '@shared/games/smuggler/drawing/signs'
import type { Offer } from '@shared/games/smuggler/play/offers'
import { computed, shallowRef } from 'vue'
import { useSmuggler } from '../document'
import { useGame } from './game'
import { leftToDo, notesOn, pathOf, piecesOf, placeOf, routesOf } from './pieces'
import { useTable } from './table'
import { summaryOf, systemText } from './words'

export function playSurface(): Surface {
  const [animation, doc, notices] = [useAnimation(), useSmuggler(), useNotices()]
  const [camera, play, preferences, table] = [useCamera(), useGame(), usePreferences(), useTable()]
  const bot = usePlayContext().tools?.useBotPlay()
  const pointer = shallowRef<Pointer>()
  const meaning = computed(() => pointer.value && table.meaningAt(pointer.value))
  const pointedAt = () =>
    meaning.value && 'option' in meaning.value ? meaning.value.option : undefined

  const reach = () => (drawing.value.look === 'diagram' ? DISC / 2 : CHART_REACH)
  const light = (system: number, weight = 2.5): Shape => ({
    kind: 'circle',
    ...placeOf(play.game!, system),
    radius: reach() + pixels(2),
    stroke: 'accent',
    weight: pixels(weight),
    opacity: 0.75,
  })

  function trace({ route, system }: Offer, opacity: number): Shape[] {
    if (system === undefined) return []
    // From rim to rim, so that the systems' signs stay clear.
    const lanes = segmentsOf(pathOf(play.game!, route ?? [])).map(([from, to]): Shape => {
      const rim = Math.min(0.5, (reach() + 2) / distance(from, to))
      const points = [along(from, to, rim), along(from, to, 1 - rim)]
      return { kind: 'line', points, stroke: 'accent', weight: pixels(9), opacity }
    })
    return [...lanes, light(system, 4)]
  }

  const suggested = computed(() => {
    const offer = bot?.suggestion?.choice as Offer | undefined
    return offer?.system === undefined ? undefined : offer
  })

  const shown = computed(() => play.game ?? play.opening)
  const level = computed(() => play.game?.scenario.level ?? doc.level)
  const drawing = computed(() => drawLevel(level.value))
  const captions = computed(() => {
    const flag = (text: string, section?: number) =>
      section === undefined ? [] : [{ section, text, paint: 'accent' as const }]
    const flags = [
      ...flag('Which route?', table.aimed),
      ...flag('Suggested', bot?.isPlaying ? undefined : suggested.value?.system),
    ]
    const game = shown.value
    return screenCaptions(game ? leftToDo(game) : level.value, drawing.value, {
      zoom: camera.zoom,
      scale: preferences.scale,
      hasLetters: false,
      ...(game && notesOn(game, flags)),
    })
  })

  return {
    figures() {
      const game = shown.value
      return figuresOf({ ...drawing.value, captions: [], trails: game && routesOf(game) })
    },
    areas: () => (play.game ? table.areas : []),
    tokens: () => (shown.value ? (animation.frame?.pieces ?? piecesOf(shown.value)) : []),
    overlay() {
      // Over the lit routes, which would tint them.
      const names = captions.value.flatMap(({ shapes }) => shapes)
      if (play.game?.outcome !== 'playing' || animation.frame || bot?.isPlaying) return names
      const considered = pointedAt() ?? play.considered
      return [
        ...[...table.lit.keys()].map((system) => light(system)),
        ...table.routes.flatMap((option) => trace(option, 0.28)),
        ...(considered ? trace(considered, 0.4) : []),
        ...(suggested.value ? trace(suggested.value, 0.4) : []),
        ...names,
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
      if (useKeyboard().isInUse || table.routes.length + table.lit.size === 0)
        return 'Choose in the panel, or press a choice’s number.'
      return table.routes.length > 0
        ? 'Click a lit route to take it.'
        : 'Click a lit system, or choose from the list.'
    },
    hover: (next) => (pointer.value = next),
    press(start) {
      if (!table.meaningAt(start)) return void (table.aimed = undefined)
      return {
        click() {
          const meant = table.meaningAt(start)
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
