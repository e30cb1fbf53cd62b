import { table, type Row } from '../../../simulation/tally'
import type { Station } from '../engine/station'
import { piecesOf } from './pieces'
import { ARMS, type Tally } from './tally'

const namesOf = (list: { name: string }[]) => list.map(({ name }) => name)

export function rowsOf({ level, board, heroes }: Station, tally: Tally): Row[] {
  const { items, droids, doors, computers } = piecesOf(level, tally)
  return [
    ['run', '', 'lost to a sabre', tally.lostToSabre],
    ['run', '', 'lost with no weapon', tally.lostUnarmed],
    ['run', '', 'lost before the control room', tally.lostEarly],
    ...table('space', board.ids, {
      'games entered': tally.visited,
      'fights started': tally.fights,
      'hits on Heroes': tally.hurt,
      'Heroes defeated': tally.fallen,
    }),
    ...table('hero', heroes, {
      attacks: tally.heroAttacks,
      'hits taken': tally.heroHitsTaken,
      healings: tally.heroHealings,
      defeats: tally.heroDefeats,
    }),
    ...table('enemy', namesOf(level.enemies), {
      'games fought': tally.met,
      attacks: tally.attacks,
      hits: tally.hits,
      kills: tally.kills,
      defeats: tally.defeats,
    }),
    ...table('weapon', [...ARMS], {
      uses: tally.weaponUses,
      hits: tally.weaponHits,
      kills: tally.weaponKills,
    }),
    ...table('item', namesOf(items), { 'games picked up': tally.taken }),
    ...table('droid', namesOf(droids), { healings: tally.healings }),
    ...table('door', namesOf(doors), { 'games hotwired': tally.hotwired }),
    ...table('computer', namesOf(computers), { 'games hacked': tally.hacked }),
  ]
}
