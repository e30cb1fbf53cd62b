// Saying what the pointer can hit, and asking what it has.
import { around, boundsOf, distance, grown } from '@shared/base/geometry'
import type { Area, Figure } from '@shared/drawing/shapes'
import { idsOf } from '@shared/map/items'
import type { Section } from '@shared/map/schema'
import type { MapNode, Pointer, Target } from './surface'

function extentOf(area: Area) {
  if (area.kind === 'line') return grown(boundsOf(area.points), (area.weight ?? 0) / 2)
  return area.kind === 'circle' ? around(area, 2 * area.radius) : area
}

/** A node that is hit within `area`. With no figure, nothing shows. */
export const nodeFor = (target: Target, area: Area, figure?: Figure): MapNode => ({
  bounds: boundsOf([extentOf(area), ...(figure ? [figure.bounds] : [])]),
  shapes: figure?.shapes ?? [],
  hit: { area, target },
})

/** The ids of the things of one kind under the pointer, topmost first. */
export const idsAt = <Kind extends Target['kind']>(pointer: Pointer | undefined, kind: Kind) => [
  ...idsOf(pointer?.over ?? [], kind),
]

/** For areas that overlap, to allow for a miss: the number of the nearest section under the pointer. */
export function nearestSection(sections: readonly Section[], pointer: Pointer) {
  const ids = idsAt(pointer, 'section')
  const gap = (index: number) => distance(sections[index], pointer.point)
  return [...sections.keys()]
    .filter((index) => ids.includes(sections[index].id))
    .sort((a, b) => gap(a) - gap(b))
    .at(0)
}

export const sectionAt = (pointer: Pointer | undefined) => idsAt(pointer, 'section').at(0)

/** The one of a surface's `tokens` that is under the pointer. */
export const tokenAt = <Token>(tokens: readonly Token[], pointer: Pointer | undefined) =>
  idsAt(pointer, 'token')
    .map((index) => tokens[index])
    .at(0)
