/** Opens a level's file, or its pasted link, as a draft. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reading } from '../../../../kit/reading/fault';
import { FILE_TYPES, FaultsDialog, textOfFile, type FileFaults } from '../../../../kit/reading/faults-dialog';
import { PasteLinkButton } from '../../../../kit/share/paste-link-button';
import { FileButton } from '../../../../kit/widgets/file-button';
import { Icon } from '../../../../kit/widgets/icon';
import { LIMITS } from '../../model/format/limits';
import type { Draft } from '../draft/draft';
import { readDraft } from './read-draft';

export function OpenLevel({ onOpen }: { onOpen: (draft: Draft) => void }): JSX.Element {
  const [refusal, setRefusal] = useState<FileFaults>();

  function open(name: string, reading: Reading<Draft>): void {
    if (reading.ok) onOpen(reading.value);
    else setRefusal({ title: `${name} cannot be opened`, faults: reading.faults });
  }

  async function openFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    open(file.name, text.ok ? readDraft(text.value) : text);
  }

  return (
    <div class="share-row">
      <FileButton class="button" accept={FILE_TYPES} onFile={(file) => void openFile(file)}>
        <Icon name="file" /> Open a level file
      </FileButton>
      <PasteLinkButton
        class="button"
        game="factory"
        mostBytes={LIMITS.fileBytes}
        onLevel={(text) => open('This level', readDraft(text))}
      />
      {refusal && <FaultsDialog {...refusal} onClose={() => setRefusal(undefined)} />}
    </div>
  );
}
