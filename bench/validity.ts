/** Prints theory beside simulation, and fails if they disagree. */
import { KNOWN_ANSWERS, agrees, validityTable } from './known-answers';

console.log(validityTable());
if (!KNOWN_ANSWERS.every((answer) => agrees(answer, answer.measured()))) process.exitCode = 1;
