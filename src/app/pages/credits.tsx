import type { JSX } from 'preact';
import { LIBRARIES } from './libraries';

export function Credits(): JSX.Element {
  return (
    <div class="prose">
      <h2>Shopfloor</h2>
      <p>
        Made by the Shopfloor contributors, and free to use, copy and change under the MIT licence. The pictures are
        drawn in code, and the sounds and music are synthesised as you play.
      </p>
      <h2>Built with</h2>
      <p>
        The{' '}
        <a href="./licences.txt" target="_blank" rel="noopener">
          full licence texts
        </a>{' '}
        also cover the smaller packages that these use.
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Used for</th>
            <th scope="col">Licence</th>
          </tr>
        </thead>
        <tbody>
          {LIBRARIES.map(({ name, use, licence }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{use}</td>
              <td>{licence}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
