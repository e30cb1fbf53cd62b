import { usePlayContext } from '@renderer/features/play/context'

/** The designer's own components. A playtester's page has none. */
export const useExtras = () => usePlayContext().tools?.parts.spaceship47.extras
