import { choicesOf } from '@shared/games/spaceship47/engine/choices'
import { isPurposeful, offerOf } from '@shared/games/spaceship47/play/offers'

/** The obvious play: all head for the first unmet objective by the fewest links, and do whatever is at hand. */
export function naiveBot() {
  function goalOf(game) {
    const { board, heroCount, level, objectives, taskNumbers, tasks } = game.mission
    const objective = level.objectives.find((_, index) => !objectives[index](game))
    if (objective?.kind === 'reach') return board.indexOf.get(objective.sections[0])
    if (objective?.kind === 'task') return tasks[taskNumbers.get(objective.task)].section
    return objective?.kind === 'defeat'
      ? game.section.slice(heroCount).find((it) => it >= 0)
      : undefined
  }

  function choiceOf(game, hero: number) {
    const choices = choicesOf(game, hero)
    if (game.phase === 'action') return choices.find((it) => isPurposeful(offerOf(game, it)))
    const goal = goalOf(game)
    const left = (section: number) => game.routes.distances(section, 'agile')[goal]
    return choices.find(({ to }) => left(to) < left(game.section[hero]))
  }

  return {
    begin() {},
    decide: (game) =>
      game.mission.heroes.map((_, hero) => choiceOf(game, hero)).find(Boolean) ?? {
        do: 'end-phase',
      },
  }
}
