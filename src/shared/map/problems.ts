import { blocker, error, repeats, type Problem } from '../level/problem'
import { linkKey } from './letters'
import type { LevelMap } from './schema'

/** Mistakes in a map that are mistakes under any ruleset. */
export function mapErrors({ sections, links }: LevelMap): Problem[] {
  const problems: Problem[] = []
  for (const index of repeats(sections.map(({ id }) => id))) {
    const message = `Two sections have the letter ${sections[index].id}.`
    problems.push(blocker('duplicate-section', message, ['map', 'sections', index]))
  }
  for (const index of repeats(links.map(({ between }) => linkKey(between)))) {
    const message = `There are two links ${linkKey(links[index].between)}.`
    problems.push(blocker('duplicate-link', message, ['map', 'links', index]))
  }
  links.forEach(({ between: [a, b] }, index) => {
    if (a === b)
      problems.push(blocker('self-link', `A link joins ${a} to itself.`, ['map', 'links', index]))
  })
  sections.forEach(({ id, beams = [] }, index) =>
    beams.forEach((beam, entry) => {
      const path = ['map', 'sections', index, 'beams', entry]
      if (beam.includes(id)) {
        problems.push(blocker('self-beam', `The beam box of ${id} holds ${id} itself.`, path))
      } else if (beam.length === 0) {
        problems.push(error('empty-list', `An entry in the beam box of ${id} is empty.`, path))
      }
    }),
  )
  return problems
}
