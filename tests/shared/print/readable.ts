import { overlap } from '@shared/base/geometry'
import { LEAST_TEXT, MARGIN, type Page } from '@shared/print/paper'
import { expect } from 'vitest'
import { inkOf, textsOn } from './support'

export const numbered = (stem: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${stem}${index}`)

export function outsideMargins(page: Page) {
  const edge = MARGIN - 0.01
  return textsOn(page).filter((text) => {
    const { x, y, width, height } = inkOf(text)
    return x < edge || y < edge || x + width > page.width - edge || y + height > page.height - edge
  })
}

export function collisions(page: Page) {
  const texts = textsOn(page).map((shape) => ({ text: shape.text, ink: inkOf(shape) }))
  return texts.flatMap((a, index) =>
    texts.filter((b, other) => other > index && overlap(a.ink, b.ink)).map((b) => [a.text, b.text]),
  )
}

export function expectReadable(page: Page) {
  expect(outsideMargins(page)).toEqual([])
  expect(collisions(page)).toEqual([])
  expect(textsOn(page).filter(({ size }) => size < LEAST_TEXT)).toEqual([])
}
