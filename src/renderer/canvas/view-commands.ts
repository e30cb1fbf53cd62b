import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import type { Command } from '@renderer/state/command'
import { SCALES, THEMES, usePreferences, type Theme } from '@renderer/state/preferences'
import { useCamera } from './camera'

const ZOOM_STEP = 1.25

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
