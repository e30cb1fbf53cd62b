import { defineGameDocument } from '@renderer/state/document'
import { RULESET, type Level } from '@shared/games/smuggler/model/schema'

export const useSmuggler = defineGameDocument<Level>(RULESET)
