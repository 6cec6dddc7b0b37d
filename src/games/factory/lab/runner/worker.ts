import { messageOf } from '../../../../kit/message-of';
import { stepsOf, workFor, type Bulletin, type Task } from './tasks';

/** Real milliseconds. */
const BULLETIN_EVERY_MS = 100;

const post = (bulletin: Bulletin<unknown>): void => self.postMessage(bulletin);

self.addEventListener('message', ({ data }: MessageEvent<Task>) => {
  post({ share: 0 });
  try {
    const steps = stepsOf(data);
    for (;;) {
      const step = workFor(steps, BULLETIN_EVERY_MS);
      if (step.done) return post({ result: step.value });
      post({ share: step.value });
    }
  } catch (error) {
    post({ failure: messageOf(error) });
  }
});
