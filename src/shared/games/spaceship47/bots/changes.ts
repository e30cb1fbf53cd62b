// What the bots make of each kind of change that an effect can make. Costs and worths are in rounds.
import { sectionNumbers } from '../../../map/board'
import type { Game, Mission } from '../engine/game'
import type { Change, ChangeOf } from '../model/effect-kinds'
import type { Whom } from '../model/whom'
import { BARRED } from './bot'

const RUIN = 400
const COST_OF_A_REINFORCEMENT = 1.5
const WORTH_OF_AN_ALLY = 5

/** What the worth of a change depends on. */
interface Position {
  game: Game
  enemies: readonly number[]
  worthOfDefeating(enemy: number): number
}

export interface Area {
  sections: string[]
  damage?: number
  healing?: number
}

interface Appraisal<Of> {
  /** Whether to stop an enemy that is on its way to set it off. */
  isThreat(change: Of): boolean
  /** Of setting it off by ending a move in the wrong place. */
  cost(change: Of, mission: Mission): number
  /** Where it is bad or good to be. `triggers` are where a Hero sets it off. */
  areas(change: Of, triggers: string[]): Area[]
  /** Of going out of the way to set it off. */
  worth(change: Of, position: Position): number
}

const idsOf = ({ sections }: Whom) => (Array.isArray(sections) ? sections : [])

const NEUTRAL = { isThreat: () => false, cost: () => 0, areas: () => [], worth: () => 0 }

const APPRAISALS: { [Kind in Change['kind']]: Appraisal<ChangeOf<Kind>> } = {
  story: NEUTRAL,
  wave: NEUTRAL,
  status: NEUTRAL,
  cure: NEUTRAL,
  move: NEUTRAL,
  gift: NEUTRAL,
  type: NEUTRAL,
  extra: NEUTRAL,
  terrain: NEUTRAL,
  win: NEUTRAL,
  call: {
    ...NEUTRAL,
    isThreat: () => true,
    cost: ({ creature }, { creatureNumbers, heroCount }) =>
      (creatureNumbers.get(creature) ?? 0) >= heroCount ? COST_OF_A_REINFORCEMENT : 0,
    worth(change, { game, enemies, worthOfDefeating }) {
      const creature = game.mission.creatureNumbers.get(change.creature)
      if (creature === undefined || game.standing[creature] !== 'in-reserve') return 0
      if (creature >= game.mission.heroCount) return -worthOfDefeating(creature)
      return enemies.length > 0 ? WORTH_OF_AN_ALLY : 0
    },
  },
  defeat: {
    ...NEUTRAL,
    cost: ({ creature }, { creatureNumbers, heroCount }) =>
      (creatureNumbers.get(creature) ?? heroCount) < heroCount ? RUIN / 20 : 0,
    worth(change, { game, worthOfDefeating }) {
      const creature = game.mission.creatureNumbers.get(change.creature)
      if (creature === undefined || game.health[creature] === 0) return 0
      return creature < game.mission.heroCount ? -BARRED : worthOfDefeating(creature)
    },
  },
  // An open door is worth the way that it saves, which errands.ts works out for each Hero.
  link: NEUTRAL,
  damage: {
    ...NEUTRAL,
    areas: ({ whom, amount }, triggers) => [
      {
        sections: idsOf(whom).filter((id) => triggers.length === 0 || triggers.includes(id)),
        damage: amount,
      },
    ],
    worth({ whom, amount }, { game, enemies, worthOfDefeating }) {
      const sections = sectionNumbers(game.mission.board, idsOf(whom))
      return enemies
        .filter((enemy) => sections.includes(game.section[enemy]))
        .reduce((sum, it) => sum + worthOfDefeating(it) * Math.min(1, amount / game.health[it]), 0)
    },
  },
  healing: {
    ...NEUTRAL,
    areas: ({ whom, amount }) => [{ sections: idsOf(whom), healing: amount }],
  },
  tracker: {
    ...NEUTRAL,
    isThreat: ({ add }) => add > 0,
    cost({ tracker, add }, { level, trackerNumbers }) {
      const { limit = Infinity } = level.trackers[trackerNumbers.get(tracker)!]
      return add >= limit ? RUIN : (12 * Math.max(0, add)) / limit
    },
    worth({ tracker: name, add }, { game }) {
      const tracker = game.mission.trackerNumbers.get(name)!
      const { limit, perRound } = game.mission.level.trackers[tracker]
      if (!limit || !perRound) return 0
      // Winding a clock back is wasted until it has run that far.
      const isEarly = game.trackers[tracker] + perRound < Math.min(-add, limit - 1)
      return isEarly ? 0 : (-2 * add) / perRound
    },
  },
  loss: { ...NEUTRAL, isThreat: () => true, cost: () => RUIN },
}

export const appraisalOf = ({ kind }: Change): Appraisal<Change> => APPRAISALS[kind]
