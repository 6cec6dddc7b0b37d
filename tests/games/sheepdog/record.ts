/** `npm run record-herding`: prints what the scripted shepherd needs at each built-in level, and records its best win. */
import { writeFileSync } from 'node:fs';
import { herd } from './herder';
import { FILES, WINS, builtIn } from './pastures';

const wins = FILES.map((file) => {
  const level = builtIn(file);
  const runs = Array.from({ length: 21 }, (_, seed) => herd(level, seed + 1)).sort(
    (a, b) => b.dog.leapsLeft - a.dog.leapsLeft,
  );
  const { endurance } = level.dog;
  const won = runs.filter(({ outcome }) => outcome === 'won');
  console.log(
    `${file}: ${won.length} of 21 won, with a median of ${endurance - runs[10].dog.leapsLeft} of ${endurance} leaps`,
  );
  const [{ seed, steps, orders, dog }] = won;
  return [file, { seed, steps, leapsLeft: dog.leapsLeft, orders }] as const;
});
writeFileSync(WINS, JSON.stringify(Object.fromEntries(wins)));
