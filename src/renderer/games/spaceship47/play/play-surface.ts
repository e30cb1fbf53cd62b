import { arrow, lit, outline, pill, pixels, ring, tag, tint } from '@renderer/canvas/highlights'
import type { Pointer, Surface } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { usePlayContext } from '@renderer/features/play/context'
import { useKeyboard } from '@renderer/state/keyboard'
import { useNotices } from '@renderer/state/notices'
import { distance, type Point } from '@shared/base/geometry'
import { unique } from '@shared/base/lists'
import { clipped, percent } from '@shared/base/text'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { drawToken } from '@shared/drawing/token'
import type { Choice } from '@shared/games/spaceship47/engine/choices'
import { isPurposeful, offerOf, type Offer } from '@shared/games/spaceship47/play/offers'
import { computed, shallowRef } from 'vue'
import { useForecast } from './forecast'
import { useGame } from './game'
import { useKnown } from './known'
import type { CreatureToken } from './pieces'
import { useTable } from './table'
import { useTurn } from './turn'

type Doing = Offer['choice']['do']

/** In the order in which they are painted. */
const PAINTS: Record<Doing, Paint> = {
  move: 'good',
  task: 'caution',
  clear: 'caution',
  attack: 'danger',
  power: 'accent',
}
const SUBJECTS: Partial<Record<Doing, string>> = { task: 'Task ', clear: 'Clear ' }

export function playSurface(): Surface {
  const [known, notices, play, table] = [useKnown(), useNotices(), useGame(), useTable()]
  const [turn, animation, forecast] = [useTurn(), useAnimation(), useForecast()]
  const keyboard = useKeyboard()
  const bot = usePlayContext().tools?.useBotPlay()
  const pointer = shallowRef<Pointer>()
  /** Until the pointer moves on, the hint need not say why the next Hero cannot do the same. */
  const chosenAt = shallowRef<Point>()
  const meaning = computed(() =>
    play.game && pointer.value ? table.meaningAt(pointer.value) : undefined,
  )
  const pieceOf = (creature: number) => table.pieces.find((piece) => piece.creature === creature)!
  const centreOf = (creature: number) => pieceOf(creature).centre

  /** The piece is painted again, so that the ring does not hide its health. */
  function ringed(creature: number, paint: Paint, weight?: number): Shape[] {
    const piece = pieceOf(creature)
    return [ring(piece.centre, paint, weight), ...drawToken(piece, piece.centre).shapes]
  }

  /** Its letters; or, as a portrait has none, its name if the section has another target. */
  function targetText({ portrait, label, creature, section }: CreatureToken, offers: Offer[]) {
    if (!portrait) return `${label} `
    const rivals = offers.filter((it) => it.odds && it.aimedAt[0] === section)
    return rivals.length > 1 ? `${clipped(play.game!.mission.creatures[creature].name, 14)}: ` : ''
  }

  function light(offers: Offer[]): Shape[] {
    const sections = (kind: Doing) =>
      unique(offers.flatMap((it) => (it.choice.do === kind ? it.aimedAt : []))).flatMap((section) =>
        lit(table.drawing.cards[section].bounds, PAINTS[kind]),
      )
    // One tag for each section, so that several chances there do not cover each other.
    const tags = new Map<number, { texts: string[]; paint: Paint }>()
    const rings = offers.flatMap(({ choice, odds, target, aimedAt: [section] }) => {
      if (odds) {
        const { texts = [] } = tags.get(section) ?? {}
        const subject =
          target === undefined ? (SUBJECTS[choice.do] ?? '') : targetText(pieceOf(target), offers)
        tags.set(section, {
          texts: [...texts, subject + percent(odds.success)],
          paint: PAINTS[choice.do],
        })
      }
      return target === undefined ? [] : ringed(target, PAINTS[choice.do])
    })
    const chances = [...tags].flatMap(([section, { texts, paint }]) =>
      tag(texts.join(' · '), table.drawing.cards[section], paint),
    )
    return [...(Object.keys(PAINTS) as Doing[]).flatMap(sections), ...rings, ...chances]
  }

  /** Who and what a choice would touch. */
  function foresee({ choice, area, aimedAt, target, hits }: Offer): Shape[] {
    const paint = PAINTS[choice.do]
    const { cards } = table.drawing
    const end = target === undefined ? cards[aimedAt.at(-1)!].section : centreOf(target)
    return [
      ...area.flatMap((it) => [
        tint(cards[it].bounds, paint, 0.16),
        outline(cards[it].bounds, paint, 2, true),
      ]),
      ...(choice.do === 'task' || target === choice.hero
        ? []
        : arrow(centreOf(choice.hero), end, paint, true)),
      ...hits.flatMap(({ creature, isFriend }) =>
        ringed(creature, isFriend ? 'caution' : 'danger', 4),
      ),
      ...hits.flatMap(({ creature, isFriend }) => {
        const { x, y } = centreOf(creature)
        return isFriend ? pill('Friend!', { x, y: y - 13 - pixels(9) }, 'caution') : []
      }),
    ]
  }

  function suggested(): Shape[] {
    const choice = bot?.suggestion?.choice as Choice | undefined
    if (!choice || choice.do === 'end-phase') return []
    const offer = offerOf(play.game!, choice)
    const { x, y, width, height } = table.drawing.cards[offer.aimedAt[0]].bounds
    return [
      ...foresee(offer),
      ...ringed(choice.hero, 'accent', 4),
      ...pill('Suggested', { x: x + width / 2, y: y + height + pixels(8) }, 'accent'),
    ]
  }

  return {
    figures: () => (play.game ? table.figures : known.figures()),
    areas: () => (play.game ? table.areas : []),
    tokens() {
      if (!play.game) return []
      if (!animation.frame) return [...table.waiting, ...table.tokens]
      // A piece that is still on its way is clicked where it will stop.
      return [
        ...table.waiting,
        ...animation.frame.pieces,
        ...table.tokens.map((it) => ({ ...it, shapes: [] })),
      ]
    },
    overlay() {
      if (!play.game) return []
      if (animation.frame) return animation.frame.shapes
      if (turn.hero === undefined || bot?.isPlaying) return [...suggested(), ...forecast.shapes]
      const considered =
        meaning.value && 'offer' in meaning.value ? meaning.value.offer : turn.considered
      return [
        ...light(turn.offers.filter(isPurposeful)),
        ...(considered ? foresee(considered) : []),
        ...ringed(turn.hero, 'ink', 3.5),
        ...suggested(),
        ...forecast.shapes,
      ]
    },
    menu: () => [['play-'], ['bot-'], ['undo', 'redo'], ['animation-'], ['zoom-fit']],
    hasGrid: () => false,
    cursor: () => (meaning.value && !('reason' in meaning.value) ? 'pointer' : 'default'),
    hint() {
      if (!play.game) return 'Choose the party, then start the game.'
      if (play.game.outcome !== 'playing') return 'The game is over. Undo to try it another way.'
      if (bot?.isPlaying) return 'The bot is playing. Stop it, or undo, to take over.'
      if (meaning.value && 'reason' in meaning.value && !chosenAt.value) return meaning.value.reason
      if (turn.hero === undefined) return 'No one has anything left to do. End the phase.'
      const { name } = play.game.mission.creatures[turn.hero]
      if (keyboard.isInUse)
        return `Press the number of a choice for ${name}, or N for another Hero.`
      if (turn.held!.kind === 'power') return `Click a lit target for ${turn.held!.name}.`
      const verb = play.game.phase === 'movement' ? `section to move ${name}` : `target for ${name}`
      return `Click a lit ${verb}, or click another Hero.`
    },
    hover(next) {
      pointer.value = next
      if (!next || (chosenAt.value && distance(chosenAt.value, next.point) > pixels(8)))
        chosenAt.value = undefined
    },
    press(start) {
      const meant = play.game && table.meaningAt(start)
      if (!meant) return undefined
      return {
        click(released) {
          notices.dismiss(notices.passing)
          chosenAt.value = 'offer' in meant ? released.point : undefined
          if ('hero' in meant) turn.pick(meant.hero)
          else if ('offer' in meant) turn.choose(meant.offer.choice)
          else notices.show({ tone: 'refusal', text: meant.reason })
        },
      }
    },
  }
}
