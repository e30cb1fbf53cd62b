// Each choice in words.
import { capitalised, counted, listed } from '../../../base/text'
import { costOf, lotFor, type Choice } from '../engine/choice'
import { componentOf, decisionOf, nameOf, phaseOf, systemNameOf, type Game } from '../engine/game'
import { routeOf } from '../engine/loads'
import { luckOptions } from '../engine/luck'
import { namesOf, resultOf, resultText } from '../engine/odds'
import { lotText } from '../engine/prompt'
import type { Route } from '../engine/scenario'
import { canDo, gunnerOf, skillOf } from '../engine/ship'
import { effectText } from '../model/effect-kinds'
import { PART_TEXTS, SKILLS } from '../model/terms'
import {
  ACTIVITY_NAMES,
  HAZARD_NAMES,
  HEIGHT_NAMES,
  IMPROVEMENT_TEXTS,
  signed,
  STATION_NAMES,
} from '../model/words'

/** "Piloting +2, 100 a day". */
export function crewText(game: Game, member: number, isPaid = true): string {
  const { kind, wage, fugitive } = game.scenario.crew[member]
  const skills = SKILLS.filter((skill) => skillOf(game, member, skill) !== 0)
  return [
    ...(kind ? [capitalised(kind)] : []),
    ...skills.map((skill) => `${capitalised(skill)} ${signed(skillOf(game, member, skill))}`),
    ...(fugitive ? ['a fugitive'] : []),
    ...(isPaid && wage > 0 ? [`${wage} a day`] : []),
  ].join(', ')
}

function viaText(game: Game, route: Route): string {
  const stops = route.slice(1, -1).map((system) => {
    const { hazard } = game.scenario.systems[system]
    return `${systemNameOf(game, system)}${hazard ? ` (${HAZARD_NAMES[hazard].toLowerCase()})` : ''}`
  })
  return stops.length > 0 ? `by way of ${listed(stops)}` : 'direct'
}

export interface Wording {
  group: string
  label: string
  detail?: string
  points?: number
  circles?: number
  /** For Luck: whether it beats keeping the roll, and roughly by how many credits' worth. */
  better?: boolean
  gain?: number
  /** What each +1 costs, and how many can be afforded. See `offerOf` in offers.ts. */
  extra?: { price: number; most: number }
  system?: number
  route?: Route
  members?: readonly number[]
  component?: number
}

function payLabel(
  game: Game,
  { unpaid = [], skipDocking }: Extract<Choice, { do: 'pay' }>,
): string {
  if (phaseOf(game) === 'debt') return 'Pay'
  const withheld = [
    ...(skipDocking ? ['docking'] : []),
    ...unpaid.map((member) => nameOf(game, member)),
  ]
  if (withheld.length > 0) return `End the day without paying ${listed(withheld, 'or')}`
  return costOf(game, { do: 'pay' }) > 0 ? 'Pay and end the day' : 'End the day'
}

export function wordingOf(game: Game, choice: Choice): Wording {
  const decision = decisionOf(game)!
  const { sheet, costs } = game.scenario.level
  const name = 'member' in choice ? nameOf(game, choice.member) : ''
  const together = (who: readonly number[]) =>
    `${namesOf(game, who)}${who.length > 1 ? ' together' : ''}`
  const extra = (price: number, base: number) => ({
    price,
    most: price > 0 ? Math.min(99, Math.floor((game.credits - base) / price)) : 99,
  })
  switch (choice.do) {
    case 'improve': {
      const { what } = choice
      const [points, text] = [sheet.prices[what].points, IMPROVEMENT_TEXTS[what]]
      if (what === 'luck')
        return { group: 'Skills', label: 'Luck', detail: `${sheet.circles} ${text}`, points }
      const group = SKILLS.some((skill) => skill === what) ? 'Skills' : 'Ship upgrades'
      return {
        group,
        label: `${capitalised(what)} ${signed(game.levels[what] + 1)}`,
        detail: text,
        points,
      }
    }
    case 'done':
      return {
        group: 'Finish',
        label:
          decision.at === 'spend'
            ? `Save ${counted(game.points, 'point')}`
            : 'Leave the rest undone',
      }
    case 'start': {
      const types = game.scenario.systems[choice.system].types ?? []
      return {
        group: 'Start on',
        label: systemNameOf(game, choice.system),
        detail: types.map(capitalised).join(', '),
      }
    }
    case 'assign':
      return {
        group: 'Assignments',
        label: `${name}: ${ACTIVITY_NAMES[choice.activity].toLowerCase()}`,
      }
    case 'work': {
      const { activity } = choice
      if (!activity) return { group: 'Spend the day', label: 'Work as assigned' }
      const members = game.crew.filter((member) => canDo(game, member, activity))
      const label = ACTIVITY_NAMES[activity]
      return {
        group: 'Spend the day',
        label: game.crew.length > 1 ? `Everyone: ${label.toLowerCase()}` : label,
        members,
      }
    }
    case 'fly': {
      const route = routeOf(game, choice.system, choice.via)!
      const due = game.loads.filter(({ to }) => to === choice.system).map((load) => load.name)
      const detail = `${viaText(game, route)}${due.length > 0 ? `, delivering ${listed(due)}` : ''}`
      return { group: 'Fly to', label: systemNameOf(game, choice.system), detail, route }
    }
    case 'hire':
      return { group: 'Crew', label: `Hire ${name}`, detail: crewText(game, choice.member) }
    case 'dismiss':
      return { group: 'Crew', label: `Let ${name} go` }
    case 'partner':
      return {
        group: 'The offer',
        label: `Take on ${name}`,
        detail: crewText(game, choice.member, false),
      }
    case 'port-repair': {
      const { name, part } = componentOf(game, choice.component)
      return { group: 'Port repairs', label: name, detail: PART_TEXTS[part].damaged }
    }
    case 'accept':
    case 'collect': {
      const lot = lotFor(game, choice)!
      const route = routeOf(game, lot.to, choice.via)!
      const [system, via] = [lot.to, viaText(game, route)]
      if (choice.do === 'accept')
        return {
          group: 'The offer',
          label: `Take it to ${systemNameOf(game, system)}`,
          detail: via,
          system,
          route,
        }
      return {
        group: 'Deliveries',
        label: `Collect ${lot.name}`,
        detail: `${lotText(game, lot)}, ${via}`,
        system,
        route,
      }
    }
    case 'jettison': {
      const { name, wanted, hold } = game.loads[choice.load]
      return {
        group: 'Jettison',
        label: name,
        detail: wanted > 0 ? `Wanted ${wanted} at both ends` : undefined,
        component: hold,
      }
    }
    case 'repair': {
      const { name, part, cost } = componentOf(game, choice.component)
      return {
        group: `Repair, by ${together(choice.who)}`,
        label: name,
        detail: PART_TEXTS[part].damaged,
        extra: extra(cost, cost),
      }
    }
    case 'seek':
      return { group: ACTIVITY_NAMES[game.tasks[choice.who[0]]!], label: together(choice.who) }
    case 'heal':
      return { group: 'Heal', label: name, extra: extra(costs.healing, 0) }
    case 'buy':
      return {
        group: 'The offer',
        label:
          decision.at === 'sale' && decision.what === 'luck' ? 'Buy a circle' : 'Clear a counter',
      }
    case 'pay':
      return {
        group: decision.at === 'debt' ? 'The debt' : 'Daily costs',
        label: payLabel(game, choice),
        members: choice.unpaid,
      }
    case 'decline': {
      if (decision.at !== 'debt') return { group: 'The offer', label: 'No, thanks' }
      const { otherwise } = decision
      return {
        group: 'The debt',
        label: 'Do not pay',
        detail: otherwise.at === 'effect' ? effectText(otherwise.effect) : undefined,
      }
    }
    case 'run':
      return { group: 'The run', label: capitalised(choice.daring), system: game.at }
    case 'shoot':
      return { group: 'Shoot', label: together(choice.who) }
    case 'expose':
      return { group: 'Draws their fire', label: name }
    case 'station':
      return { group: 'Stations', label: `${name} to the ${STATION_NAMES[choice.station]}` }
    case 'fire': {
      const { fighters, stations } = game.battle!
      const gunner = gunnerOf(game, choice.turret)
      return {
        group: 'Fire',
        label: `${STATION_NAMES[choice.turret]} at fighter ${choice.fighter + 1}, ${HEIGHT_NAMES[fighters[choice.fighter].height]}`,
        detail: `by ${nameOf(game, gunner)}${stations[gunner] === 'cockpit' ? ' from the cockpit, at −1 to Gunnery and Piloting' : ''}`,
        members: [gunner],
      }
    }
    case 'hold':
      return {
        group: 'Fire',
        label: 'Hold fire',
        detail: 'anyone in a turret who has not fired Prepares, for +2 next turn',
      }
    case 'roll':
      return { group: 'Dice', label: 'Roll' }
    case 'keep':
    case 'luck': {
      const { roll, total } = decision as Extract<typeof decision, { at: 'luck' }>
      const shift = choice.do === 'luck' ? choice.shift : 0
      const result = resultOf(game, roll, total + shift)
      const text = capitalised(resultText(game, roll, result))
      if (shift === 0) return { group: 'Luck', label: 'Keep the roll', detail: text }
      const { better, gain } = luckOptions(game).find((it) => it.result === result)!
      return {
        group: 'Luck',
        label: `Shift by ${signed(shift)}`,
        detail: text,
        circles: Math.abs(shift),
        better,
        gain,
      }
    }
    case 'resign':
      return { group: 'Finish', label: 'Give up the scenario' }
  }
}
