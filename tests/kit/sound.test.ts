import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EFFECTS } from '../../src/kit/sound/effects';
import { phraseSeconds } from '../../src/kit/sound/note';
import { createSound } from '../../src/kit/sound/sound';

const device = { opened: 0, notes: 0, state: 'suspended', works: true };
const page = Object.assign(new EventTarget(), { hidden: false });

/** Counts the notes that it is given. Its clock is the virtual one, unless the device does not work. */
class FakeAudioContext {
  constructor() {
    device.opened++;
  }
  get state() {
    return device.state;
  }
  get currentTime() {
    return device.works ? performance.now() / 1000 : 0;
  }
  async resume() {
    if (!device.works) throw new Error('No device');
    device.state = 'running';
  }
  async suspend() {
    device.state = 'suspended';
  }
  createGain() {
    const gain = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
    return { context: this, gain, connect: (next: unknown) => next };
  }
  sampleRate = 8;
  createBuffer() {
    return { getChannelData: () => new Float32Array(8) };
  }
  createBiquadFilter() {
    return this.createOscillator();
  }
  createBufferSource() {
    return this.createOscillator();
  }
  createOscillator() {
    const node = this.createGain();
    return { ...node, frequency: node.gain, start: () => device.notes++, stop() {}, addEventListener() {} };
  }
}

beforeEach(() => {
  Object.assign(device, { opened: 0, notes: 0, state: 'suspended', works: true });
  page.hidden = false;
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('AudioContext', FakeAudioContext);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function soundAfterClick(effects: number, music: number) {
  const sound = createSound();
  sound.setVolumes({ effects, music });
  window.dispatchEvent(new Event('click'));
  return sound;
}

test('no device is opened before a gesture', () => {
  const sound = createSound();
  sound.setVolumes({ effects: 1, music: 1 });
  sound.play('win');
  expect(device.opened).toBe(0);
});

test('no device is opened while both volumes are off', () => {
  soundAfterClick(0, 0).play('win');
  expect(device.opened).toBe(0);
});

test('a quick repeat is dropped, and a later one is played', () => {
  const sound = soundAfterClick(1, 0);
  sound.play('made');
  sound.play('made');
  expect(device.notes).toBe(1);
  vi.advanceTimersByTime(1000);
  sound.play('made');
  expect(device.notes).toBe(2);
});

test('the device runs until the longest effect is over, then sleeps with no timer left', () => {
  soundAfterClick(1, 0).play('lose');
  vi.advanceTimersByTime(1000 * Math.max(...Object.values(EFFECTS).map(({ notes }) => phraseSeconds(notes))));
  expect(device.state).toBe('running');
  vi.runAllTimers();
  expect(device.state).toBe('suspended');
});

test('music goes on past the end of the tune, and sleeps when it is turned off', () => {
  const sound = soundAfterClick(1, 1);
  sound.play('click');
  vi.advanceTimersByTime(60_000);
  const notes = device.notes;
  vi.advanceTimersByTime(5000);
  expect(device.notes).toBeGreaterThan(notes);
  expect(device.state).toBe('running');
  sound.setVolumes({ effects: 1, music: 0 });
  vi.runAllTimers();
  expect(device.state).toBe('suspended');
});

test('music sleeps while the tab is hidden', () => {
  soundAfterClick(0, 1);
  page.hidden = true;
  page.dispatchEvent(new Event('visibilitychange'));
  vi.runAllTimers();
  expect(device.state).toBe('suspended');
});

test('notes do not pile up on a device that never starts', () => {
  device.works = false;
  const sound = soundAfterClick(1, 0);
  for (let i = 0; i < 50; i++) {
    sound.play('made');
    vi.advanceTimersByTime(1000);
  }
  expect(device.notes).toBe(1);
});

test('a browser with no audio plays silently', () => {
  vi.stubGlobal('AudioContext', undefined);
  expect(() => soundAfterClick(1, 1).play('win')).not.toThrow();
});
