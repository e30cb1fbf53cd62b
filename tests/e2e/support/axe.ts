import axe from 'axe-core'

/** The serious and critical violations on the page as it stands. */
export async function violations({ page }, options = {}) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(
    `axe.run(${JSON.stringify({ preload: false, resultTypes: ['violations'], ...options })})`,
  )
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    )
}
