export { intentionKey, markIntended, unmarkIntended } from '../../../level/review'
