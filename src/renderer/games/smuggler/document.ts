import { documentOf } from '@renderer/state/document'
import { SMUGGLER } from '@shared/games/smuggler/model/format'

export const useSmuggler = documentOf(SMUGGLER)
