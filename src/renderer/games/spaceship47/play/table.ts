import { nodeFor, sectionAt, tokenAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { SPACE } from '@shared/drawing/card'
import { figuresOf } from '@shared/drawing/map-drawing'
import { drawToken } from '@shared/drawing/token'
import type { Barrier } from '@shared/games/spaceship47/drawing/link-looks'
import { refusal, turnRefusal, type HeroChoice } from '@shared/games/spaceship47/engine/choices'
import { WEAPON_TRAITS } from '@shared/games/spaceship47/model/weapon-kinds'
import { isPurposeful, type Offer } from '@shared/games/spaceship47/play/offers'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useArranging } from './arranging'
import { beatsOf } from './beats'
import { useGame } from './game'
import { barriersOf, drawGame, piecesOf } from './pieces'
import { useTurn } from './turn'

/** What a click would do: hand the turn to a Hero, make a choice, or nothing, for a reason. */
type Meaning = { hero: number } | { offer: Offer } | { reason: string }

/** The game as it lies on the map. Use it only while there is a game, or one being arranged. */
export const useTable = defineStore('table', () => {
  const [play, turn, arranging] = [useGame(), useTurn(), useArranging()]
  const drawing = computed(() => drawGame(play.game ?? arranging.game!))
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
  const cardAt = (pointer: Pointer) => drawing.value.cardOf.get(sectionAt(pointer) ?? '')

  const animation = useAnimation()
  /** The doors as far as the animation has got, if any of them is to move. */
  const barriers = shallowRef<Barrier[]>()
  const sliding = computed(() => animation.frame && barriers.value)
  const figures = computed(() =>
    figuresOf(sliding.value ? drawGame(play.game!, sliding.value) : drawing.value),
  )

  animation.follow(
    () => play.timeline,
    (events, before) => {
      const games = before.past.map(({ game }) => game)
      const moving = new Map(piecesOf(games, drawing.value).map((it) => [it.creature, it]))
      const isArranged = events.some(({ kind }) => kind === 'arrangement')
      const slides = drawing.value.look !== 'diagram' && events.some(({ kind }) => kind === 'link')
      barriers.value = slides ? barriersOf(before.game) : undefined
      return {
        beats: isArranged ? [] : beatsOf(events, moving, pieces.value, drawing.value, barriers),
        pieces: () => [...moving.values()].map((piece) => drawToken(piece, piece.centre)),
      }
    },
  )

  const weaponInHand = () => play.game!.mission.heroes[turn.hero!].weapons.at(turn.weapon)
  function aimsAtCreatures(): boolean {
    const weapon = play.game!.phase === 'action' && weaponInHand()
    return !!weapon && WEAPON_TRAITS[weapon.kind].aim === 'creature'
  }

  /** A friend is never shot by a stray click: that takes the list in the panel. */
  function meaningAt(pointer: Pointer): Meaning | undefined {
    const game = play.game!
    if (game.outcome !== 'playing') return undefined
    const creature = tokenAt(pieces.value, pointer)?.creature
    const card = cardAt(pointer)
    if (!card) return undefined
    const section = drawing.value.cards.indexOf(card)
    const isHero = creature !== undefined && creature < game.mission.heroCount
    if (isHero && turn.ready.includes(creature)) return { hero: creature }

    const here = turn.offers.filter((it) => it.aimedAt.includes(section) && isPurposeful(it))
    const onCreature = here.find(({ hits }) => hits.some((hit) => hit.creature === creature))
    const offer =
      creature !== undefined && aimsAtCreatures() ? onCreature : (onCreature ?? here.at(0))
    if (offer) return { offer }
    if (isHero)
      return { reason: turnRefusal(game, creature, game.phase === 'movement')! }
    return turn.hero === undefined
      ? { reason: 'Click a Hero first.' }
      : { reason: whyNot(turn.hero, section, creature) }
  }

  function whyNot(hero: number, section: number, creature: number | undefined): string {
    const game = play.game!
    const { board, creatures } = game.mission
    const [from, to] = [board.ids[game.section[hero]], board.ids[section]]
    if (game.phase === 'movement') return refusal(game, { do: 'move', hero, to: section })!
    const weapon = weaponInHand()
    if (!weapon) return `${creatures[hero].name} has no weapon.`
    const enemy =
      creature ??
      game.section.findIndex((it, other) => it === section && other >= game.mission.heroCount)
    const shot = game.routes.beamShots(game.section[hero]).findIndex((it) => it.includes(section))
    const traits = WEAPON_TRAITS[weapon.kind]
    const aim = { landing: section, shot, creature: enemy }[traits.aim]
    if (aim < 0)
      return traits.aim === 'shot'
        ? `No beam from ${from} passes through ${to}.`
        : `There is no enemy in ${to}.`
    const choice: HeroChoice = { do: 'attack', hero, weapon: turn.weapon, aim }
    return (
      refusal(game, choice) ?? 'That would hit no enemy. To do it anyway, choose it in the list.'
    )
  }

  return { drawing, figures, pieces, areas, tokens, cardAt, meaningAt, aimsAtCreatures }
})
