import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../kit/message-of';
import { useValue } from '../../kit/use-value';
import type { Services } from '../services';
import type { Settings } from '../settings';
import { AccessOptions } from './access-options';
import { FullscreenOption } from './fullscreen-option';
import { KeyOptions } from './key-options';

interface VolumeProps {
  label: string;
  volume: number;
  onChange: (volume: number) => void;
}

function Volume({ label, volume, onChange }: VolumeProps): JSX.Element {
  const id = useId();
  const percent = Math.round(volume * 100);
  const text = percent === 0 ? 'Off' : `${percent}%`;
  return (
    <div class="options-volume">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
      <b aria-hidden="true">{text}</b>
    </div>
  );
}

export function Options({ services }: { services: Services }): JSX.Element {
  const { player, sound } = services;
  const current = useValue(player.settings$);
  const { volumes, keys } = current;
  const [problem, setProblem] = useState('');
  const change = (settings: Partial<Settings>): void => {
    player.changeSettings(settings).then(
      () => setProblem(''),
      (error: unknown) => setProblem(messageOf(error)),
    );
  };
  const changeEffects = (effects: number): void => {
    change({ volumes: { ...volumes, effects } });
    sound.play('click');
  };
  return (
    <div class="options">
      {problem && (
        <p class="shell-problem" role="alert">
          {problem}
        </p>
      )}
      <section>
        <h2>Sound</h2>
        <Volume label="Effects" volume={volumes.effects} onChange={changeEffects} />
        <Volume label="Music" volume={volumes.music} onChange={(music) => change({ volumes: { ...volumes, music } })} />
      </section>
      <FullscreenOption />
      <AccessOptions settings={current} onChange={change} />
      <KeyOptions keys={keys} onChange={(bindings) => change({ keys: bindings })} />
    </div>
  );
}
