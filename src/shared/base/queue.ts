/** Runs jobs one at a time, in the order given. One that fails does not hold up the next. */
export function queue() {
  let last: Promise<unknown> = Promise.resolve()
  return <Result>(job: () => Promise<Result> | Result): Promise<Result> => {
    const result = last.then(job)
    last = result.catch(() => undefined)
    return result
  }
}
