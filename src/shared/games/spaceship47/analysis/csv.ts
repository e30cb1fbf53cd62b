import { linkKey } from '../../../map/letters'
import { placesWhere } from '../../../simulation/finder'
import { table, type Row } from '../../../simulation/tally'
import type { Mission } from '../engine/game'
import { objectiveText } from '../model/objective-kinds'
import { eventName } from '../model/words'
import type { Tally } from './tally'

export function rowsOf({ level, board, creatures, heroCount }: Mission, tally: Tally): Row[] {
  const namesOf = (list: { name: string }[]) => list.map(({ name }) => name)
  const bonuses = placesWhere(level.objectives, ({ bonus }) => !!bonus)
  const fighting = {
    attacks: tally.attacks,
    'damage dealt': tally.dealt,
    'damage to own side': tally.friendlyFire,
    'damage taken': tally.taken,
    kills: tally.kills,
    defeats: tally.defeats,
  }
  return [
    ...table('objective', level.objectives.map(objectiveText), { 'games unmet': tally.unmet }),
    ...table(
      'bonus',
      bonuses.map((at) => objectiveText(level.objectives[at])),
      { 'wins with it': bonuses.map((at) => tally.bonuses[at]) },
    ),
    ...table('section', board.ids, {
      'games entered': tally.visited,
      'damage to Heroes': tally.hurt,
      'Heroes defeated': tally.fallen,
    }),
    ...table(
      'link',
      level.map.links.map(({ between }) => linkKey(between)),
      { crossings: tally.crossings, 'failed crossings': tally.failedCrossings },
    ),
    ...table('hero', namesOf(creatures.slice(0, heroCount)), {
      ...fighting,
      'tasks done': tally.tasksDone,
    }),
    ...table('enemy', namesOf(creatures.slice(heroCount)), fighting, heroCount),
    ...table('weapon', namesOf(level.weapons), {
      uses: tally.weaponUses,
      'damage dealt': tally.weaponDamage,
      kills: tally.weaponKills,
    }),
    ...table('power', namesOf(level.powers ?? []), { uses: tally.powerUses }),
    ...table('task', namesOf(level.tasks), { 'games completed': tally.completed }),
    ...table('event', level.events.map(eventName), {
      'games fired': tally.fired,
      'times fired': tally.firings,
    }),
  ]
}
