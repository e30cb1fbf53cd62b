import type { Editing } from '@renderer/features/edit/editing'
import { escapeEditing } from '@renderer/games/escape/edit/editing'
import { smugglerEditing } from '@renderer/games/smuggler/edit/editing'
import { spaceship47Editing } from '@renderer/games/spaceship47/edit/editing'
import type { RulesetId } from '@shared/level/ruleset'

// Each is made on first use, because its tools and forms import the editor that imports this.
const EDITINGS: Record<RulesetId, () => Editing> = {
  spaceship47: spaceship47Editing,
  escape: escapeEditing,
  smuggler: smugglerEditing,
}
const made: Partial<Record<RulesetId, Editing>> = {}

export const editingOf = (id: RulesetId): Editing => (made[id] ??= EDITINGS[id]())
