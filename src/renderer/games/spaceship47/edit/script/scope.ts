// What a condition or an effect may speak of, which depends on where it stands.
import { memoize } from '@shared/base/memoize'
import { startsWith, type Path } from '@shared/format/path'
import { everyScript, type Script } from '@shared/games/spaceship47/model/scripts'
import { useSpaceship47 } from '../../document'

const scriptsIn = memoize(everyScript)

/** Empty in an objective. The condition of a task or a tactic has the scope of its effects. */
export const scopeAt = (path: Path): Partial<Script> =>
  scriptsIn(useSpaceship47().level).find(
    (it) => startsWith(path, it.path) || startsWith(path, it.path.with(-1, 'when')),
  ) ?? {}

export const isInRoll = (path: Path) => path.includes('roll')
