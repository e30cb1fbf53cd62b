import type { AnalysisView } from '@renderer/features/analyse/analysis-view'
import type { Editing } from '@renderer/features/edit/editing'
import type { DesignerPart, PlayPart } from '@renderer/features/play/part'
import type { Ruleset } from '@shared/games/contract'
import type { Component } from 'vue'

/** All that a game provides: what `Ruleset` lists, and a part for each mode of the window. */
export interface EditorRuleset extends Ruleset {
  /** Its tools, forms and edits. */
  editing: Editing
  /** Its board and panel in Play, as any player has them. */
  playPart: PlayPart
  /** What only the designer gets in Play, such as the bot's advice. */
  designerPart: DesignerPart
  /** Its heat maps and tabs in Analyse. */
  analysisView: AnalysisView
  /** How a change is applied to a campaign's other levels, if they have anything to share. */
  ApplyDialog?: Component
  /** Its `cast` as a grid, for the open level or else the campaign. */
  CastDialog?: Component
}
