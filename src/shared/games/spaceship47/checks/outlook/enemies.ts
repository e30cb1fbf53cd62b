import type { Fact } from '../../../../base/earliest'
import { moveTraitsOf } from '../../model/move-kinds'
import { alwaysApplies } from '../../model/words'
import { isAlwaysThere, type Facts } from './facts'
import { stepsMaking } from './steps'

/**
 * Says where enemies might go and which might be hurt. One that moves at all is taken to go
 * wherever it can, in no time. `applies` has a fact for each tactic of each type.
 * Returns when each section might have a free space.
 */
export function addEnemies(facts: Facts, applies: Fact[][]): Fact[] {
  const { graph, board, level } = facts
  const moves = new Map(
    level.enemyTypes.map(({ name, tactics = [] }, type) => {
      const last = tactics.findIndex(alwaysApplies)
      const moving = applies[type].filter(
        (_, index) =>
          (last < 0 || index <= last) && moveTraitsOf(tactics[index].move).manner !== 'stays',
      )
      return [name, graph.any(moving)]
    }),
  )
  const floods = new Map<boolean, ReturnType<typeof roaming>>()
  const floodFor = (agile: boolean) =>
    floods.get(agile) ?? floods.set(agile, roaming(facts, agile)).get(agile)!
  const arrivals = [
    ...stepsMaking(facts.steps, 'wave'),
    ...stepsMaking(facts.steps, 'move').filter(
      ({ change, script }) => facts.sidesOf(change.whom, script).enemies,
    ),
  ]
  // One whom an effect has put somewhere, or changed, is taken to be agile and on the move.
  for (const { fact, change } of arrivals)
    graph.rule(floodFor(true).visited[facts.place(change.section)], [fact])
  const canStray = arrivals.length > 0 || stepsMaking(facts.steps, 'type').length > 0
  const anyStruck = canStray ? graph.any(facts.struck) : graph.never

  const leaving = board.ids.map((): Fact[] => [])
  for (const enemy of facts.enemies.values()) {
    const { agile = false } = facts.types.get(enemy.type)!
    const { visited, exposed } = floodFor(agile)
    const [home, onMap] = [facts.place(enemy.section), facts.onMap(enemy)]
    const [beaten, roams] = [facts.beaten(enemy.name), graph.all([onMap, moves.get(enemy.type)!])]
    graph.rule(facts.enemyIn[home], [onMap])
    graph.rule(visited[home], [roams])
    graph.rule(beaten, [onMap, facts.struck[home]])
    graph.rule(beaten, [roams, exposed[home]])
    graph.rule(facts.fielded(enemy.type), [onMap])
    const strays = facts.strays(enemy.name)
    if (canStray) {
      graph.rule(strays, [facts.anyStrays])
      graph.rule(floodFor(true).visited[home], [onMap, strays])
      graph.rule(beaten, [onMap, strays, anyStruck])
      // A wave takes any other only once it is beaten.
      if (enemy.reserve)
        for (const result of [onMap, strays]) graph.rule(result, [facts.waved(enemy.type)])
    }
    if (isAlwaysThere(enemy)) leaving[home].push(graph.any([beaten, roams, strays]))
  }
  return leaving.map((each, section) =>
    each.length < board.spaces[section] ? graph.always : graph.any(each),
  )
}

/** Two floods serve every enemy: on from where they start, and back from where they can be hurt. */
function roaming(facts: Facts, agile: boolean) {
  const { graph, board } = facts
  const [visited, exposed] = [facts.perSection(), facts.perSection()]
  board.ends.forEach((ends, from) => {
    graph.rule(facts.enemyIn[from], [visited[from]])
    graph.rule(exposed[from], [facts.struck[from]])
    for (const { to, link, physique, wrongWay } of ends) {
      if (wrongWay || (physique > 0 && !agile)) continue
      const open = facts.passable[link] === graph.always ? [] : [facts.passable[link]]
      graph.rule(visited[to], [visited[from], ...open])
      graph.rule(exposed[from], [exposed[to], ...open])
    }
  })
  return { visited, exposed }
}
