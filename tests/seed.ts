// Runs before every test file, so that no property can be left unseeded.
import fc from 'fast-check'

fc.configureGlobal({ seed: 47 })
