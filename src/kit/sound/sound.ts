import type { SoundEffect, SoundPort } from '../ports';
import { EFFECTS } from './effects';
import { startMusic } from './music';
import { phraseSeconds, playNote, type Tune } from './note';
import { HOUSE_TUNE } from './tune';

/** Each from 0 to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

export interface Sound extends SoundPort {
  setVolumes(volumes: Volumes): void;
}

interface Mixer {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
}

/** Longer than any effect. */
const IDLE_MS = 3000;

function openMixer(): Mixer | undefined {
  try {
    // Longer buffers wake the CPU less often, and no sound here needs to be instant.
    const context = new AudioContext({ latencyHint: 'playback' });
    const [effects, music] = [context.createGain(), context.createGain()];
    effects.connect(context.destination);
    music.connect(context.destination);
    return { context, effects, music };
  } catch {
    return undefined;
  }
}

/** A device that cannot start or stop only means silence. */
function ignore(): void {}

class Synthesiser implements Sound {
  private volumes: Volumes = { effects: 0, music: 0 };
  private tune = HOUSE_TUNE;
  private gestured = false;
  private mixer?: Mixer;
  private stopMusic?: () => void;
  private idleTimer?: ReturnType<typeof setTimeout>;
  private readonly lastPlayedMs = new Map<SoundEffect, number>();
  /** When the last effect ends, on the context's clock. */
  private quietAt = 0;

  constructor() {
    const onGesture = (): void => {
      // Not every key counts with the browser: Esc and Tab may not.
      this.gestured ||= navigator.userActivation?.hasBeenActive ?? true;
      this.updateMusic();
    };
    for (const type of ['pointerup', 'click', 'keydown']) window.addEventListener(type, onGesture, true);
    document.addEventListener('visibilitychange', () => this.updateMusic());
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.applyVolumes();
    this.updateMusic();
  }

  play(effect: SoundEffect): void {
    const { notes, restSeconds } = EFFECTS[effect];
    const nowMs = performance.now();
    const resting = nowMs - (this.lastPlayedMs.get(effect) ?? -Infinity) < restSeconds * 1000;
    if (resting || !this.canSound(this.volumes.effects)) return;
    this.lastPlayedMs.set(effect, nowMs);
    const mixer = this.wake();
    if (!mixer) return;
    this.suspendWhenIdle();
    const { currentTime, state } = mixer.context;
    // With no device the clock never moves, and notes would pile up for ever.
    if (state !== 'running' && this.quietAt > currentTime) return;
    for (const note of notes) playNote(mixer.effects, currentTime + 0.01, note);
    this.quietAt = currentTime + phraseSeconds(notes);
  }

  theme(tune: Tune): () => void {
    this.changeTune(tune);
    return () => this.changeTune(HOUSE_TUNE);
  }

  private changeTune(tune: Tune): void {
    this.tune = tune;
    this.stopMusic?.();
    this.stopMusic = undefined;
    this.updateMusic();
  }

  private canSound(volume: number): boolean {
    return this.gestured && volume > 0 && !document.hidden;
  }

  private wake(): Mixer | undefined {
    this.mixer ??= openMixer();
    this.applyVolumes();
    this.mixer?.context.resume().catch(ignore);
    return this.mixer;
  }

  /** A running context costs CPU even in silence. */
  private suspendWhenIdle(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      if (!this.stopMusic) this.mixer?.context.suspend().catch(ignore);
    }, IDLE_MS);
  }

  private applyVolumes(): void {
    if (!this.mixer) return;
    // Squared, so that equal steps of the slider sound about equal.
    this.mixer.effects.gain.value = this.volumes.effects ** 2;
    this.mixer.music.gain.value = this.volumes.music ** 2;
  }

  private updateMusic(): void {
    const wanted = this.canSound(this.volumes.music);
    if (wanted && !this.stopMusic) {
      const mixer = this.wake();
      this.stopMusic = mixer && startMusic(mixer.music, this.tune);
    } else if (!wanted && this.stopMusic) {
      this.stopMusic();
      this.stopMusic = undefined;
      this.suspendWhenIdle();
    }
  }
}

/** Make one for the page. It is silent until it is given volumes. */
export function createSound(): Sound {
  return new Synthesiser();
}
