import { usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import { useDocument } from '@renderer/state/document'
import { useRulesets } from '@renderer/state/provided'
import { EditError } from '@shared/format/edits'
import { arrange, arrangementOf } from '@shared/games/spaceship47/engine/arrange'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { copyGame } from '@shared/games/spaceship47/engine/copy'
import type { Arrangement } from '@shared/games/spaceship47/model/game-schema'
import { gameOn } from '@shared/play/game-in-progress'
import { Refusal } from '@shared/play/rules'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useGame } from './game'

/** "Play from here": the position that is being set by hand. */
export const useArranging = defineStore('arranging', () => {
  const [doc, play, setUp, shell] = [useDocument(), useGame(), useSetUp(), usePlay()]
  const game = shallowRef<Game>()

  /** At the set-up, no game starts until the position is settled. */
  function begin(): void {
    game.value =
      play.game ?? (gameOn(useRulesets(), doc.level, setUp.newGame()).timeline!.game as Game)
  }

  async function finish(): Promise<void> {
    const action = arrangementOf(game.value!)
    if (!play.game) await shell.start()
    if (play.game) play.act(action)
  }

  /** @throws EditError, leaving the position as it was. */
  function change(changes: Omit<Arrangement, 'do'>): void {
    const next = copyGame(game.value!)
    try {
      arrange(next, { do: 'arrange', ...changes })
    } catch (error) {
      throw error instanceof Refusal ? new EditError(error.message) : error
    }
    game.value = next
  }

  /** One who was defeated comes back whole. */
  function place(creature: number, section: string | undefined): void {
    const { name, health: whole } = game.value!.mission.creatures[creature]
    change({ creatures: [{ name, section, health: game.value!.health[creature] || whole }] })
  }

  const cancel = () => void (game.value = undefined)
  watch([() => play.game, () => doc.level, () => doc.opened], cancel, { flush: 'sync' })
  watch(game, (now) => (shell.isSetAside = !!now), { flush: 'sync' })

  return { game, begin, change, place, cancel, finish }
})
