import type { RulesetId } from '@shared/rulesets/ruleset'
import type { Editing } from '../edit/editing'
import { escapeEditing } from './escape/edit/editing'
import { smugglerEditing } from './smuggler/edit/editing'
import { spaceship47Editing } from './spaceship47/edit/editing'

// Each is made on first use, because its tools and forms import the editor that imports this.
const EDITINGS: Record<RulesetId, () => Editing> = {
  spaceship47: spaceship47Editing,
  escape: escapeEditing,
  smuggler: smugglerEditing,
}
const made: Partial<Record<RulesetId, Editing>> = {}

export const editingOf = (id: RulesetId): Editing => (made[id] ??= EDITINGS[id]())
