import { EditError } from '@shared/format/edits'
import type { Level } from '@shared/games/spaceship47/model/schema'
import type { Effect, EffectKind } from '@shared/games/spaceship47/model/script-schema'
import { firstName, likelySection, likelyTracker } from '../panels/options'

export const reservesOf = ({ allies, enemies }: Level): string[] =>
  [...allies, ...enemies].filter(({ reserve }) => reserve).map(({ name }) => name)

function firstReserve(level: Level): string {
  const called = level.events.flatMap(({ then }) =>
    then.flatMap((it) => ('spawn' in it ? it.spawn : [])),
  )
  const reserves = reservesOf(level)
  if (reserves.length === 0) throw new EditError('Tick “Reserve” on an enemy or an ally first.')
  return reserves.find((name) => !called.includes(name)) ?? reserves[0]
}

function firstDoor({ map }: Level): Effect {
  const link = map.links.find(({ state }) => state === 'closed') ?? map.links.at(0)
  if (!link) throw new EditError('Add a link to the level first.')
  return { link: link.between, state: (link.state ?? 'open') === 'open' ? 'closed' : 'open' }
}

/** How each effect is offered, and what it starts as. */
export const EFFECTS: Record<EffectKind, { label: string; fresh(level: Level): Effect }> = {
  say: { label: 'Read out some text', fresh: () => ({ say: '' }) },
  link: { label: 'Open or close a link', fresh: firstDoor },
  spawn: { label: 'Call a reserve', fresh: (level) => ({ spawn: firstReserve(level) }) },
  remove: { label: 'Remove someone', fresh: () => ({ remove: firstName('enemy', 'an enemy') }) },
  damage: {
    label: 'Damage everyone in sections',
    fresh: () => ({ damage: 1, sections: [likelySection()] }),
  },
  heal: {
    label: 'Heal Heroes in sections',
    fresh: () => ({ heal: 1, sections: [likelySection()] }),
  },
  tracker: {
    label: 'Change a tracker',
    fresh: () => ({ tracker: likelyTracker(), add: 1 }),
  },
  lose: { label: 'Lose the game', fresh: () => ({ lose: '' }) },
}

export const kindOf = (effect: Effect): EffectKind =>
  (Object.keys(EFFECTS) as EffectKind[]).find((kind) => kind in effect)!
