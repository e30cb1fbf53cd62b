import { playParts } from '@renderer/features/play/part'

/** The designer's own components. A playtester's page has none. */
export const useExtras = () => playParts().designerPart?.extras
