import { sameRules } from '@shared/games/spaceship47/analysis/analyst'
import { produce } from 'immer'
import { expect, it } from 'vitest'
import { levelOf } from '../../../../support/level'

const LEVEL = levelOf({ enemies: { Foe: { section: 'C' } } })
const after = (edit) => produce(LEVEL, (level) => void edit(level))

it.each(
  Object.entries({
    title: (level) => (level.title = 'Other'),
    briefing: (level) => (level.briefing = 'Go.'),
    position: (level) => (level.map.sections[0].x = 7),
    'section name': (level) => (level.map.sections[0].name = 'Galley'),
    'link label': (level) => (level.map.links[0].label = 'ladder'),
    wall: (level) => (level.map.walls = [[]]),
    label: (level) => (level.map.labels = [{ text: 'Aft', x: 0, y: 0 }]),
  }),
)('passes over a changed %s', (_, edit) => {
  expect(sameRules(LEVEL, after(edit))).toBe(true)
})

it.each(
  Object.entries({
    spaces: (level) => (level.map.sections[0].spaces = 1),
    targets: (level) => (level.map.sections[0].targets = ['C']),
    links: (level) => level.map.links.pop(),
    difficulty: (level) => (level.map.links[0].physique = 2),
    'Hero’s name, which results show': (level) => (level.heroes[0].name = 'Bo'),
    health: (level) => level.enemyTypes[0].health++,
    'house rules': (level) => (level.houseRules = { dieSides: 6 }),
  }),
)('notices a change of %s', (_, edit) => {
  expect([sameRules(LEVEL, after(edit)), sameRules(after(edit), LEVEL)]).toEqual([false, false])
})
