// What the panels show of each kind of map element.
import { capitalised } from '@shared/base/text'
import { ELEMENTS } from '@shared/drawing/elements'
import type { ElementItem, ElementKind } from '@shared/map/items'
import type { Component } from 'vue'
import { editing, wordFor } from '../editing'
import PropForm from '../props/PropForm.vue'
import RoomForm from '../rooms/RoomForm.vue'
import BackgroundForm from './BackgroundForm.vue'
import LabelForm from './LabelForm.vue'
import OpeningForm from './OpeningForm.vue'

const FORMS: Partial<Record<ElementKind, Component>> = {
  room: RoomForm,
  prop: PropForm,
  opening: OpeningForm,
  label: LabelForm,
  background: BackgroundForm,
}

/** It takes `path`. */
export const formOf = (kind: ElementKind): Component | undefined =>
  ({ ...FORMS, ...editing().forms })[kind]

export function titleOf({ kind, id }: ElementItem): string {
  const title = ELEMENTS[kind].title ?? capitalised(wordFor(kind))
  if (kind === 'room' || kind === 'prop') return `${title} ${id + 1}`
  return typeof id === 'string' ? `${title} ${id}` : title
}
