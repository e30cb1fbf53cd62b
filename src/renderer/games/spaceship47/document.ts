import { documentOf } from '@renderer/state/document'
import { SPACESHIP_47 } from '@shared/games/spaceship47/model/format'

export const useSpaceship47 = documentOf(SPACESHIP_47)
