/** `#/teacher/embed`, and `#/teacher/embed/<assignment id>` with that one chosen. */
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { figure } from '../../../kit/format';
import { addressOf } from '../../../kit/frame/framed';
import { linkAt } from '../../../kit/share/link';
import { CopyBox } from '../../../kit/widgets/copy-box';
import type { SchoolProps } from '../../ports';
import { Card, Frame, Note, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { useOwnLevels } from '../levels/own-levels';
import { assignmentDrawer } from '../store/cabinet';
import { NO_SUCH_ASSIGNMENT } from '../words';
import './embed.css';
import { LmsSteps } from './lms-steps';
import { Preview } from './preview';
import { readSite, snippetFor } from './snippet';
import { targetsOf, type Target } from './targets';

/** CSS pixels. */
const HEIGHTS = [
  [600, 'for small screens'],
  [720, 'usual'],
  [900, 'for large screens'],
] as const;

function Embedding({ groups, first }: { groups: [string, Target[]][]; first: Target }): JSX.Element {
  const id = useId();
  const [key, setKey] = useState(first.key);
  const [address, setAddress] = useState(addressOf(''));
  const [height, setHeight] = useState(720);
  const target = groups.flatMap(([, targets]) => targets).find((each) => each.key === key) ?? first;
  const { title, assignment } = target;
  const hash = useMemo(target.hash, [target]);
  const site = readSite(address);
  const link = `${site?.url}${hash}`;
  return (
    <>
      <Card title="What students get">
        <div class="teach-columns embed-choices">
          <div class="teach-field">
            <label for={`${id}-what`}>Level, game or assignment</label>
            <select id={`${id}-what`} value={target.key} onChange={({ currentTarget }) => setKey(currentTarget.value)}>
              {groups.map(([heading, targets]) => (
                <optgroup key={heading} label={heading}>
                  {targets.map((each) => (
                    <option key={each.key} value={each.key}>
                      {each.label ?? each.title}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </div>
          <div class="teach-field">
            <label for={`${id}-site`}>Shopfloor’s address</label>
            <input
              id={`${id}-site`}
              inputMode="url"
              maxLength={500}
              value={address}
              aria-invalid={!site}
              onInput={({ currentTarget }) => setAddress(currentTarget.value)}
            />
          </div>
          <div class="teach-field">
            <label for={`${id}-height`}>The frame’s height</label>
            <select
              id={`${id}-height`}
              value={height}
              onChange={(event) => setHeight(Number(event.currentTarget.value))}
            >
              {HEIGHTS.map(([pixels, use]) => (
                <option key={pixels} value={pixels}>
                  {pixels} pixels, {use}
                </option>
              ))}
            </select>
          </div>
        </div>
        {!site && (
          <Note tone="alarm">That is not a web address. It should look like https://example.edu/shopfloor/</Note>
        )}
        {site?.warning && <Note tone="warning">{site.warning}</Note>}
        {site && linkAt(hash, site.url).long && (
          <Note tone="warning">
            At {figure(link.length)} characters, this link may be cut off by an LMS. Try it after you save, or give out
            the {assignment ? 'assignment' : 'level'}’s file.
          </Note>
        )}
        <p class="teach-hint">
          {assignment
            ? 'The link holds the whole assignment, so paste it afresh after an edit. '
            : 'To check and grade students’ work, choose an assignment. '}
          Neither a frame nor a link sends scores to your LMS; a <a href="#/teacher/package">SCORM package</a> does. A
          frame and a tab each keep their own progress, so tell students to stay with one.
        </p>
      </Card>
      {site && (
        <div class="teach-columns embed-pair">
          <Card title="A frame, to play inside the page">
            <CopyBox label="HTML" action="Copy the HTML" rows={5} text={snippetFor(link, title, height)} />
          </Card>
          <Card title="A link, to play in a tab">
            <CopyBox label="Link" action="Copy the link" rows={5} text={link} />
          </Card>
        </div>
      )}
      <LmsSteps />
      <Preview hash={hash} title={title} height={height} />
    </>
  );
}

export function EmbedPage({ path, ports }: SchoolProps): JSX.Element {
  const { shelf, games, library } = ports;
  const own = useOwnLevels(ports);
  const wanted = path.at(0);
  const { value: stored, failure } = useLoaded(() => assignmentDrawer(shelf).all(), [shelf, wanted]);
  // Where the school cannot be reached, its levels as last fetched will do.
  const { value: published } = useLoaded(
    () =>
      library
        .refresh()
        .catch(() => {})
        .then(() => library.levels()),
    [library],
  );
  const groups = useMemo(() => {
    const assignments = [...(stored?.papers.values() ?? [])].sort((a, b) => b.due - a.due);
    return targetsOf(games, assignments, published ?? [], own.value ?? []);
  }, [games, stored, published, own.value]);
  const targets = groups.flatMap(([, each]) => each);
  const chosen = targets.find(({ key }) => key === wanted);
  const first = chosen ?? targets.find(({ assignment }) => !assignment)!;
  const missing = stored && wanted !== undefined && !chosen ? NO_SUCH_ASSIGNMENT : undefined;
  return (
    <Frame
      title="Put it in a course page"
      caption="A frame or a link"
      back={chosen ? [`/teacher/${chosen.key}`, 'Assignment'] : ['/teacher', 'Assignments']}
    >
      <Problems of={[failure, own.failure, missing, ...(stored?.problems ?? [])]} />
      {(stored ?? failure) && <Embedding key={first.key} groups={groups} first={first} />}
    </Frame>
  );
}
