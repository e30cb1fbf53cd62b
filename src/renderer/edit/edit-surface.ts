import { figuresOf } from '@shared/drawing/map-drawing'
import { drawToken } from '@shared/drawing/token'
import type { Surface } from '../canvas/surface'
import { dragging } from '../shell/unfinished'
import { useDrawn } from './drawn'
import { useEditor } from './editor'
import { markItem } from './marks'
import { useSelection } from './selection'

export function editSurface(): Surface {
  const [drawn, editor, selection] = [useDrawn(), useEditor(), useSelection()]
  const hovering = () => (dragging.value ? undefined : editor.pointer)
  return {
    figures: () =>
      figuresOf(drawn.map).concat(drawn.tokens.map((token) => drawToken(token, token.centre))),
    overlay: () => [
      ...editor.tool.overlay(hovering()),
      ...selection.items.flatMap((item) => markItem(item)),
      ...editor.sketch,
    ],
    hasGrid: () => true,
    cursor: () => (editor.pointer ? editor.tool.cursor(editor.pointer) : 'default'),
    hint: () => editor.tool.hint(hovering()),
    hover: (pointer) => (editor.pointer = pointer),
    press: (pointer) => editor.tool.press(pointer),
    doubleClick: (pointer) => editor.tool.doubleClick?.(pointer),
  }
}
