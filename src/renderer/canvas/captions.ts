import { usePreferences } from '@renderer/state/preferences'
import type { MapDrawing, Screen } from '@shared/drawing/map-drawing'
import { useCamera } from './camera'

/** A drawing's captions laid out for the present view, if its ruleset does that. */
export const captionsInView = (drawing: MapDrawing, extras: () => Partial<Screen>) =>
  drawing.captionsOn?.({ zoom: useCamera().zoom, scale: usePreferences().scale, ...extras() })
