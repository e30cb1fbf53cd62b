import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const topics = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)

const prose = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '')
const linksIn = (page) =>
  [...prose(page).matchAll(/\]\(([^)\s]+)\)|src="([^"]+)"/g)].map(([, link, src]) => link ?? src)
const anchorsIn = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('every link in the manual leads to a file and a heading that exist', () => {
  const broken = ['README.md', ...topics].flatMap((page) =>
    linksIn(page)
      .filter((link) => {
        if (link.startsWith('https:')) return false
        const [path, anchor] = link.split('#')
        const target = path ? join(dirname(page), path) : page
        return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))
      })
      .map((link) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})

test('the README lists every page', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(topics))
})
