import { defineGameDocument } from '@renderer/state/document'
import { RULESET, type Level } from '@shared/games/spaceship47/model/schema'

export const useSpaceship47 = defineGameDocument<Level>(RULESET)
