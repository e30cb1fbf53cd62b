/** Built on demand by `scripts/playtester-template.ts`. */
declare module 'virtual:playtester-page' {
  const template: string
  export default template
}
