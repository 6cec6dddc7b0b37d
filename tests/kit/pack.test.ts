import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/kit/pack';

const TEXT = 'Zoë’s 工厂 🏭, and enough other words to make several lines of it. '.repeat(3);
const LIMIT = 10_000;

/** The same format, made with Node's own deflate, base64url and SHA-256. */
function packedByNode(bytes: Uint8Array) {
  const body = deflateRawSync(bytes).toString('base64url');
  const sum = createHash('sha256').update(body).digest('hex').slice(0, 8);
  return `z1${body.length.toString(16).padStart(6, '0')}${body}${sum}`;
}

test('Node reads our pack, and we read its', () => {
  expect(inflateRawSync(Buffer.from(pack(TEXT).slice(8, -8), 'base64url')).toString()).toBe(TEXT);
  expect(unpack(packedByNode(Buffer.from(TEXT)), LIMIT)).toEqual({ ok: true, text: TEXT });
});

test('any text comes back from a pack that is safe in a link, however it is wrapped and whatever follows', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 200 }), fc.integer({ min: 1, max: 80 }), (text, width) => {
      const packed = pack(text);
      expect(packed).toMatch(/^[\w-]+[\da-f]$/);
      const mailed = `${packed.replaceAll(new RegExp(`.{${width}}`, 'g'), '$&\r\n> ')}. Sent from my phone`;
      expect(unpack(mailed, LIMIT)).toEqual({ ok: true, text });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('every cut is called a cut, and every changed character is noticed', () => {
  const packed = pack(TEXT);
  for (let at = 2; at < packed.length; at++) {
    expect(unpack(packed.slice(0, at), LIMIT)).toEqual({ ok: false, fault: 'cut-off' });
    const changed = unpack(packed.slice(0, at) + (packed[at] === '0' ? '1' : '0') + packed.slice(at + 1), LIMIT);
    expect(changed).toMatchObject(at < 8 ? { ok: false } : { ok: false, fault: 'damaged' });
  }
});

test('the limit is on unpacked bytes, to the byte', () => {
  expect(unpack(pack('é'.repeat(50)), 100).ok).toBe(true);
  expect(unpack(pack('é'.repeat(50)), 99)).toEqual({ ok: false, fault: 'too-large' });
  expect(unpack(packedByNode(new Uint8Array(20_000_000)), LIMIT)).toEqual({ ok: false, fault: 'too-large' });
});

test('other text is foreign, and a later kind of pack is newer', () => {
  expect(unpack('Dear teacher', LIMIT)).toEqual({ ok: false, fault: 'foreign' });
  expect(unpack(pack(TEXT).replace('z1', 'z2'), LIMIT)).toEqual({ ok: false, fault: 'newer' });
});
