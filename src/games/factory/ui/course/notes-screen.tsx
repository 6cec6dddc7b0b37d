import type { JSX } from 'preact';
import { listed, money } from '../../../../kit/format';
import { HOMEWORK_KEY } from '../../../../kit/ports';
import { Stars } from '../../../../kit/widgets/stars';
import { DUTIES, PRIORITY, isOpen, openLevers, purchasesOf } from '../../model/controls';
import { LEVER_IDS } from '../../model/levers';
import type { Plant } from '../../model/plant';
import { offersOthers } from '../catalogue';
import { Notice } from '../notice';
import { dataSheetRoute, labRoute } from '../routes';
import { Explained } from '../terms/explained';
import { Objective } from './objective';
import { SheetPage, type SheetScreenProps } from './sheet-page';

function Points({
  title,
  points,
  numbered,
}: {
  title: string;
  points?: string[];
  numbered?: boolean;
}): JSX.Element | null {
  if (!points || points.length === 0) return null;
  const List = numbered ? 'ol' : 'ul';
  return (
    <section>
      <h3>{title}</h3>
      <List>
        {points.map((text, index) => (
          <li key={index}>
            <Explained text={text} />
          </li>
        ))}
      </List>
    </section>
  );
}

function Prose({ title, text }: { title: string; text: string | undefined }): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <section>
      <h3>{title}</h3>
      <p>
        <Explained text={text} />
      </p>
    </section>
  );
}

function decisionsOf(plant: Plant): string {
  const { level } = plant;
  if (!level.lesson?.controls) return 'The whole plan is open.';
  const suppliers = purchasesOf(plant).filter((purchase) => isOpen(level, LEVER_IDS.setting(purchase, 'supplier')));
  const names = [
    ...openLevers(plant).map(({ name }) => name),
    ...suppliers.map(({ name }) => `${name}: supplier`),
    ...(isOpen(level, DUTIES) ? ['Who does what'] : []),
    ...(isOpen(level, PRIORITY) ? ['Priorities'] : []),
  ];
  if (names.length === 0) return 'Nothing: the level is there to be watched.';
  return `${listed(names.map((name) => `“${name}”`))}. The rest is already set up.`;
}

/** Students can open the notes, so they only point to the answer. */
function WorkedAnswer({ levelKey, ports }: SheetScreenProps): JSX.Element {
  return (
    <section>
      <h3>The worked answer</h3>
      <p>
        Open{' '}
        {ports.homework.labOpen() ? (
          <a href={`#${labRoute(levelKey)}`}>this level’s lab</a>
        ) : (
          'this level’s lab (closed for now by your homework)'
        )}
        , choose “Sweep one decision”, make a prediction and sweep. Where the textbook has a formula, its answer and
        working appear under the curve. They are not on this page, because students can open it.
      </p>
    </section>
  );
}

function Notes({ plant, ...screen }: SheetScreenProps & { plant: Plant }): JSX.Element {
  const { briefing, lesson, stars } = plant.level;
  return (
    <div class="sheet-prose">
      <Objective level={plant.level} />
      <Prose title="What students are told" text={briefing} />
      <Prose title="What they decide" text={decisionsOf(plant)} />
      <Prose title="The concept" text={lesson?.notes?.concept ?? 'This level’s author has written no notes for it.'} />
      {openLevers(plant).length > 0 && <WorkedAnswer {...screen} />}
      <Points title="Common mistakes" points={lesson?.notes?.mistakes} />
      <Points title="Questions to discuss" points={lesson?.notes?.discuss} numbered />
      <Points title="Reflection questions, asked in the debrief" points={lesson?.questions} numbered />
      <Points title="Hints, given one at a time on request" points={lesson?.hints} numbered />
      {stars && (
        <section>
          <h3>Scores for stars, in a completed run</h3>
          <ul class="sheet-stars">
            {stars.map((score, index) => (
              <li key={index}>
                <Stars count={index + 1} /> {money(score)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export function NotesScreen(props: SheetScreenProps): JSX.Element {
  const homework = props.levelKey.startsWith(HOMEWORK_KEY);
  if (homework || !offersOthers()) {
    const title = `${homework ? 'Homework' : 'A package'} has no teacher’s notes`;
    return <Notice {...props} title={title} why={<p>Its data sheet has every figure.</p>} />;
  }
  const other = { name: 'Data sheet', route: dataSheetRoute(props.levelKey) };
  return <SheetPage {...props} name="Teacher’s notes" Contents={Notes} other={other} />;
}
