import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import type { Command } from '@renderer/state/command'
import { SCALES, THEMES, usePreferences, type Theme } from '@renderer/state/preferences'
import { useCamera } from './camera'

const ZOOM_STEP = 1.25
/** A share of the canvas. */
const PAN_STEP = 0.2
const PANS = { Left: [1, 0], Right: [-1, 0], Up: [0, 1], Down: [0, -1] }

export function zoomCommands(): Command[] {
  const camera = useCamera()
  return [
    {
      id: 'zoom-in',
      label: 'Zoom In',
      keys: ['Mod+=', '='],
      icon: ZoomIn,
      run: () => camera.zoomBy(ZOOM_STEP),
    },
    {
      id: 'zoom-out',
      label: 'Zoom Out',
      keys: ['Mod+-', '-'],
      icon: ZoomOut,
      run: () => camera.zoomBy(1 / ZOOM_STEP),
    },
    {
      id: 'zoom-fit',
      label: 'Zoom to Fit',
      keys: ['Mod+0', 'F'],
      icon: Maximize,
      run: camera.fit,
    },
  ]
}

/** They go last in a table, so that any other use of the arrows comes first. */
export function panCommands(): Command[] {
  const camera = useCamera()
  const unlisted = { label: 'Pan, when nothing is selected', keys: 'arrow' }
  return Object.entries(PANS).map(([way, [x, y]]) => ({
    id: `pan-${way.toLowerCase()}`,
    label: unlisted.label,
    keys: [`Arrow${way}`],
    unlisted,
    enabled: () => !!document.activeElement?.matches('.map-canvas'),
    run() {
      const { width, height } = camera.size
      camera.panBy({ x: x * width * PAN_STEP, y: y * height * PAN_STEP })
    },
  }))
}

export function lookCommands(): Command[] {
  const preferences = usePreferences()
  return [
    ...(Object.keys(THEMES) as Theme[]).map((theme) => ({
      id: `theme-${theme}`,
      label: THEMES[theme],
      checked: () => preferences.theme === theme,
      run: () => (preferences.theme = theme),
    })),
    ...SCALES.map((scale) => ({
      id: `scale-${scale * 100}`,
      label: `Interface at ${scale * 100}%`,
      checked: () => preferences.scale === scale,
      run: () => (preferences.scale = scale),
    })),
  ]
}
