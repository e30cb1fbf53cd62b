import { listed, quoted } from '../../../base/text'
import { setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { linkKey } from '../../../map/letters'
import type { WhatIf as AnyWhatIf } from '../../../simulation/analyst'
import { placesWhere } from '../../../simulation/finder'
import { creaturePath } from '../edits/creatures'
import { removeEntry } from '../edits/names'
import type { Mission } from '../engine/game'
import { linksSetBy } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import type { Tally } from './tally'

/** The level without one entry, unless an objective or a part of the script would go with it. */
export function withoutOnly(level: Level, path: Path): Level | undefined {
  const after = removeEntry(level, path).level
  const isKept = ({ name }: { name: string }) =>
    [...after.weapons, ...(after.powers ?? [])].some((it) => it.name === name)
  const script = (it: Level) =>
    JSON.stringify([
      it.objectives.map((objective) => objective.kind === 'when' && objective.when),
      [it.events, it.tasks, it.enemyTypes],
      [...it.weapons, ...(it.powers ?? [])].filter(isKept),
    ])
  return script(after) === script(level) ? after : undefined
}

type WhatIf = AnyWhatIf<Level>

function jumps({ level }: Mission, { crossings, failedCrossings }: Tally): WhatIf[] {
  const { links } = level.map
  return placesWhere(links, ({ physique }) => physique !== undefined).map((at) => ({
    premise: `Without the ${linkKey(links[at].between)} jump`,
    path: ['map', 'links', at],
    use: crossings[at] + failedCrossings[at],
    variant: () => withoutOnly(level, ['map', 'links', at]),
  }))
}

function doors({ level }: Mission, { completed }: Tally): WhatIf[] {
  const { links } = level.map
  return level.tasks.flatMap(({ name, then = [] }, task) => {
    const waiting = level.events.filter(({ when }) => when?.done === name)
    const opened = linksSetBy([{ then }, ...waiting], 'open')
    if (opened.size === 0) return []
    const shut = placesWhere(
      links,
      ({ between, state = 'open' }) => state !== 'open' && opened.has(linkKey(between)),
    )
    if (shut.length === 0) return []
    return {
      premise: `With ${listed(shut.map((at) => linkKey(links[at].between)))} open before ${quoted(name)} is done,`,
      path: ['tasks', task],
      use: completed[task],
      variant: () =>
        shut.reduce((it, at) => setField(it, ['map', 'links', at, 'state'], undefined), level),
    }
  })
}

function enemies({ level, creatures, heroCount }: Mission, { dealt }: Tally): WhatIf[] {
  return creatures.slice(heroCount).map(({ name }, at) => {
    const path = creaturePath(level, name)!
    return {
      premise: `Without ${name}`,
      path,
      use: dealt[heroCount + at],
      variant: () => withoutOnly(level, path),
    }
  })
}

function limitedEquipment({ level }: Mission, { powerUses, weaponUses }: Tally): WhatIf[] {
  const of = (list: 'weapons' | 'powers', used: number[], article: string) =>
    (level[list] ?? []).flatMap(({ name, uses }, at) =>
      uses && used[at] > 0
        ? {
            premise: `Without ${article}${name}`,
            path: [list, at],
            use: used[at],
            variant: () => withoutOnly(level, [list, at]),
          }
        : [],
    )
  return [...of('weapons', weaponUses, 'the '), ...of('powers', powerUses, 'the power ')]
}

export const whatIfsOf = (mission: Mission, tally: Tally): WhatIf[][] =>
  [jumps, doors, enemies, limitedEquipment].map((kind) => kind(mission, tally))
