import { documentOf } from '@renderer/state/document'
import { ESCAPE } from '@shared/games/escape/model/format'

export const useEscape = documentOf(ESCAPE)
