/** The host's ways to fill the seats. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../../../../kit/hooks';
import { linkAt } from '../../../../kit/share/link';
import type { Classmates } from '../../../../kit/tables';
import { CopyBox } from '../../../../kit/widgets/copy-box';
import { Icon } from '../../../../kit/widgets/icon';
import type { TableProps } from './countdown';
import { Act, Card, LineField, Problem } from './parts';
import { tableRoute } from './words';

function InviteClassmate({ table, tables, classId }: TableProps & { classId: string }): JSX.Element {
  const [found, setFound] = useState<Classmates>();
  const [large, setLarge] = useState(false);
  const [typed, setTyped] = useState('');
  const action = useAction();
  async function find(): Promise<void> {
    const answer = await tables.classmates(classId, typed.trim());
    setFound(answer);
    setLarge(large || answer.more);
  }
  return (
    <>
      {!found && (
        <div class="online-row">
          <Act action={action} does={find}>
            <Icon name="people" /> Invite a classmate
          </Act>
        </div>
      )}
      {large && (
        <LineField
          label="Name starts with"
          verb="Find"
          value={typed}
          onInput={setTyped}
          onEnter={() => action.run(find)}
        />
      )}
      {found?.people.length === 0 && <p>{large ? 'No name starts like that.' : 'Nobody else is in your class yet.'}</p>}
      {found && found.people.length > 0 && (
        <ul class="online-classmates" aria-label="Classmates">
          {found.people.map((person) => {
            const asked = table.members.includes(person.uid);
            return (
              <li key={person.uid}>
                <Act
                  action={{ ...action, busy: asked }}
                  does={() => tables.invite(table, person)}
                  look="small"
                  label={`${asked ? 'Invited' : 'Invite'} ${person.name}`}
                >
                  <Icon name={asked ? 'check' : 'plus'} /> {person.name}
                </Act>
              </li>
            );
          })}
        </ul>
      )}
      {found?.more && <small>There are more. Type the start of a name to find them.</small>}
      {found && <small>They see your invitation under Play online.</small>}
      <Problem of={action.problem} />
    </>
  );
}

export function Invite(props: TableProps): JSX.Element {
  const { table, tables, ports } = props;
  const { code } = table;
  const { url, local } = linkAt(`#${tableRoute(code)}`, ports.sharing.packaged ? undefined : location.href);
  const linked = url.startsWith('http');
  return (
    <>
      {table.host === tables.uid && (
        <Card title="Ask your class">
          {table.class === null ? (
            <small>Join a class, under Homework, and you can invite classmates by name to your next table.</small>
          ) : (
            <InviteClassmate {...props} classId={table.class} />
          )}
        </Card>
      )}
      <Card title="Share the code">
        <p>
          <small>Friends choose Play online, and type</small>
          <b class="online-code">
            {code.slice(0, 4)} {code.slice(4)}
          </b>
        </p>
        {linked && <CopyBox label="Link to this table" text={url} action="Copy the link" rows={2} primary={false} />}
        {linked && local && <small>This link works only on this PC. The code works on any.</small>}
      </Card>
    </>
  );
}
