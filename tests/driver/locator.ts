import { getByLabelSelector, getByRoleSelector, getByTextSelector, Ivya } from 'ivya'
import { until } from '../e2e/support/shell'
import type { Input } from './input'

/** Playwright's own way of finding elements, so that a name means the same here as in a window. */
const engine = Ivya.create({ browser: 'chromium', testIdAttribute: 'data-testid' })

const isShown = (element: Element) => !element.closest('[hidden], [style*="display: none"]')

/** As a browser's `innerText`, with a line for each block. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.textContent : ''
  const { display } = getComputedStyle(node)
  if (display === 'none' || node.matches('svg')) return ''
  const text = [...node.childNodes].map(textOf).join('')
  return display === 'block' ? `\n${text}\n` : text
}

const innerText = (element: Element) =>
  textOf(element)
    .replace(/\s*\n\s*/g, '\n')
    .trim()

/** The part of Playwright's `Locator` that the tests use. It too waits, and wants a single match. */
export class Locator {
  constructor(
    private readonly input: Input,
    private readonly selector = '',
  ) {}

  locator = (selector: string) =>
    new Locator(this.input, this.selector ? `${this.selector} >> ${selector}` : selector)
  getByRole = (role: string, options = {}) => this.locator(getByRoleSelector(role, options))
  getByLabel = (text: string, options = {}) => this.locator(getByLabelSelector(text, options))
  getByText = (text: string | RegExp) => this.locator(getByTextSelector(text))
  filter = ({ hasText }: { hasText: string }) =>
    this.locator(`internal:has-text=${JSON.stringify(hasText)}i`)
  nth = (index: number) => this.locator(`nth=${index}`)
  first = () => this.nth(0)
  last = () => this.nth(-1)

  elements = () => engine.queryLocatorSelectorAll(this.selector, document) as HTMLInputElement[]

  element(isReady: (element: HTMLInputElement) => boolean = () => true) {
    return until(this.selector, () => {
      const found = this.elements()
      if (found.length > 1) throw new Error(`${found.length} elements match ${this.selector}.`)
      return found.find(isReady)
    })
  }

  private usable = () => this.element((it) => isShown(it) && !it.disabled)

  count = async () => this.elements().length
  isVisible = async () => this.elements().some(isShown)
  isDisabled = async () => (await this.element()).disabled
  inputValue = async () => (await this.element()).value
  getAttribute = async (name: string) => (await this.element()).getAttribute(name)
  innerText = async () => innerText(await this.element())
  allInnerTexts = async () => this.elements().map(innerText)
  boundingBox = async () => (await this.element()).getBoundingClientRect()

  async waitFor({ state }: { state?: 'detached' } = {}) {
    if (state) await until(`the end of ${this.selector}`, () => this.elements().length === 0)
    else await this.element(isShown)
  }

  hover = async () => this.input.hover(await this.usable())
  click = async () => this.input.click(await this.usable())
  check = () => this.setChecked(true)
  uncheck = () => this.setChecked(false)

  async setChecked(checked: boolean) {
    if ((await this.usable()).checked !== checked) await this.click()
  }

  selectOption = async (option: string) => this.input.choose(await this.usable(), option)
  slideTo = async (value: number) => this.input.slide(await this.usable(), String(value))
}
