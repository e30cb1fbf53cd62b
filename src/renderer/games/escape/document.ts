import { defineGameDocument } from '@renderer/state/document'
import { RULESET, type Level } from '@shared/games/escape/model/schema'

export const useEscape = defineGameDocument<Level>(RULESET)
