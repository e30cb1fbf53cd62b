import { useCamera } from '@renderer/canvas/camera'
import { nodeFor, sectionAt, tokenAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { useKeyboard } from '@renderer/state/keyboard'
import { SPACE } from '@shared/drawing/card'
import { figuresOf } from '@shared/drawing/map-drawing'
import { drawToken } from '@shared/drawing/token'
import { refusal, turnRefusal, type HeroChoice } from '@shared/games/spaceship47/engine/choices'
import { isPurposeful, type Offer } from '@shared/games/spaceship47/play/offers'
import { hindranceText } from '@shared/games/spaceship47/play/standing'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useArranging } from './arranging'
import { beatsOf, type Scenery } from './beats'
import { useGame } from './game'
import { barriersOf, drawGame, piecesOf, waitingOf } from './pieces'
import { useTurn } from './turn'

/** What a click would do: hand the turn to a Hero, make a choice, or nothing, for a reason. */
type Meaning = { hero: number } | { offer: Offer } | { reason: string }

/** The game as it lies on the map. Use it only while there is a game, or one being arranged. */
export const useTable = defineStore('table', () => {
  const [play, turn, arranging] = [useGame(), useTurn(), useArranging()]
  const drawing = computed(() => drawGame(arranging.game ?? play.game!))
  const pieces = computed(() =>
    piecesOf(
      [
        ...(play.timeline?.past ?? []).map(({ game }) => game),
        ...(arranging.game ? [{ ...arranging.game, spent: 0 }] : []),
      ],
      drawing.value,
    ),
  )

  const areas = computed(() =>
    drawing.value.cards.map(({ section: { id }, bounds }) =>
      nodeFor({ kind: 'section', id }, { kind: 'box', ...bounds }),
    ),
  )
  const tokens = computed(() =>
    pieces.value.map((piece, id) =>
      nodeFor(
        { kind: 'token', id },
        { kind: 'circle', ...piece.centre, radius: SPACE / 2 },
        drawToken(piece, piece.centre),
      ),
    ),
  )
  const waiting = computed(() =>
    waitingOf(arranging.game ?? play.game!, pieces.value, drawing.value),
  )
  const cardAt = (pointer: Pointer) => drawing.value.cardOf.get(sectionAt(pointer) ?? '')

  // With no pointer to pan by, the view follows whoever is to play.
  const [camera, keyboard] = [useCamera(), useKeyboard()]
  watch(
    () => (turn.hero === undefined ? undefined : play.game?.section[turn.hero]),
    (section) => {
      const card = section !== undefined && drawing.value.cards[section]
      if (card && keyboard.isInUse) camera.reveal(card.bounds)
    },
  )

  const animation = useAnimation()
  const isAnimating = computed(() => !!animation.frame)
  /** As far as the animation has got, if any of it is to change. */
  const changing = shallowRef<Scenery>()
  const figures = computed(() => {
    const { barriers, terrain } = (isAnimating.value && changing.value) || {}
    return figuresOf(terrain ? drawGame({ ...play.game!, terrain }, barriers) : drawing.value)
  })

  animation.follow(
    () => play.timeline,
    (events, before) => {
      const games = before.past.map(({ game }) => game)
      const moving = new Map(piecesOf(games, drawing.value).map((it) => [it.creature, it]))
      const isArranged = events.some(({ kind }) => kind === 'arrangement')
      const slides = drawing.value.look !== 'diagram' && events.some(({ kind }) => kind === 'link')
      changing.value =
        slides || events.some(({ kind }) => kind === 'terrain')
          ? { barriers: slides ? barriersOf(before.game) : undefined, terrain: before.game.terrain }
          : undefined
      return {
        beats: isArranged
          ? []
          : beatsOf(events, before.game, moving, pieces.value, drawing.value, changing),
        pieces: () => [...moving.values()].map((piece) => drawToken(piece, piece.centre)),
      }
    },
  )

  /** What the thing in hand is aimed at. */
  function aimOfHeld() {
    const [{ arms, powers }, { kind, slot }] = [play.game!.mission.heroes[turn.hero!], turn.held!]
    if (kind === 'power') return powers[slot].card.aim ?? 'self'
    return kind === 'weapon' ? arms[slot].aim : undefined
  }

  /** A friend is never shot by a stray click: that takes the list in the panel. */
  function meaningAt(pointer: Pointer): Meaning | undefined {
    const game = play.game!
    if (game.outcome !== 'playing') return undefined
    const creature = tokenAt(pieces.value, pointer)?.creature
    const card = cardAt(pointer)
    if (!card) return undefined
    const section = drawing.value.cards.indexOf(card)
    const here = turn.offers.filter((it) => it.aimedAt.includes(section) && isPurposeful(it))
    const onCreature = here.find(
      ({ hits, target }) =>
        creature !== undefined &&
        (target === creature || hits.some((hit) => hit.creature === creature)),
    )
    const isHero = creature !== undefined && creature < game.mission.heroCount
    const aim = turn.held && aimOfHeld()
    const isMeant = turn.held?.kind === 'power' && (aim === 'hero' || !!onCreature)
    if (isHero && !isMeant && turn.ready.includes(creature)) return { hero: creature }

    const isAtOne =
      creature !== undefined && (aim === 'creature' || aim === 'hero' || aim === 'enemy')
    const offer = isAtOne ? onCreature : (onCreature ?? here.at(0))
    if (offer) return { offer }
    if (isHero && !isMeant)
      return { reason: turnRefusal(game, creature, game.phase === 'movement')! }
    return turn.hero === undefined
      ? { reason: 'Choose a Hero first.' }
      : { reason: whyNot(turn.hero, section, creature) }
  }

  function whyNot(hero: number, section: number, creature: number | undefined): string {
    const game = play.game!
    const { board, creatures, heroCount } = game.mission
    const [from, to] = [board.ids[game.section[hero]], board.ids[section]]
    const [{ kind, slot, name }, aim] = [turn.held!, aimOfHeld()]
    const hindrance = hindranceText(game, hero)
    if (hindrance && (kind !== 'power' || game.phase === 'action')) return hindrance
    if (!aim)
      return game.phase === 'movement'
        ? refusal(game, { do: 'move', hero, to: section })!
        : `${creatures[hero].name} has no weapon.`
    if (aim === 'self') return `${name} is used on ${creatures[hero].name}.`
    const someone =
      creature ??
      game.section.findIndex(
        (it, other) => it === section && other < heroCount === (aim === 'hero'),
      )
    const shot = game.routes.beamShots(game.section[hero]).findIndex((it) => it.includes(section))
    const at = aim === 'shot' ? shot : aim === 'landing' || aim === 'section' ? section : someone
    if (at < 0)
      return aim === 'shot'
        ? `No beam from ${from} passes through ${to}.`
        : `There is no ${aim === 'hero' ? 'Hero' : 'enemy'} in ${to}.`
    const [choice, waste]: [HeroChoice, string] =
      kind === 'power'
        ? [{ do: 'power', hero, power: slot, aim: at }, 'do nothing']
        : [{ do: 'attack', hero, weapon: slot, aim: at }, 'hit no enemy']
    return (
      refusal(game, choice) ?? `That would ${waste}. To do it anyway, unfold the end of the list.`
    )
  }

  return { drawing, figures, pieces, waiting, areas, tokens, cardAt, meaningAt }
})
