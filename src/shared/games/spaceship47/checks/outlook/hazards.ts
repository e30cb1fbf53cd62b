// The statuses that creatures start with, where terrain might lie, and whom they might hurt.
import { inActionPhase, type Facts } from './facts'

export function addStatuses(facts: Facts): void {
  const { graph, level } = facts
  for (const hero of [...level.heroes, ...level.allies])
    for (const name of hero.statuses ?? []) graph.rule(facts.gained(name), [facts.onMap(hero)])
  for (const enemy of facts.enemies.values()) {
    const onMap = facts.onMap(enemy)
    for (const name of facts.types.get(enemy.type)!.statuses ?? []) {
      graph.rule(facts.gained(name), [onMap])
      if (facts.statuses.get(name)!.damage)
        graph.rule(facts.beaten(enemy.name), [onMap], inActionPhase)
    }
  }
}

/** Terrain that spreads is taken to go wherever it can, in no time. */
export function addTerrain(facts: Facts): void {
  const { graph, level, struck } = facts
  for (const { name, sections = [], spreads, damage, trap } of level.terrain ?? []) {
    const { isIn, isAnywhere } = facts.terrain.get(name)!
    for (const id of sections) graph.rule(isIn[facts.place(id)], [])
    isIn.forEach((fact, section) => {
      graph.rule(fact, [isAnywhere])
      if (damage || trap) graph.rule(struck[section], [fact], inActionPhase)
    })
    if (spreads) facts.toJoined(isIn, isIn)
  }
}
