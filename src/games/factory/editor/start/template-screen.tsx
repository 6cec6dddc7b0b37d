import type { JSX } from 'preact';
import { draftRoute } from '../../ui/routes';
import { SidePage, type OpeningProps } from '../openings';
import { TEMPLATES, TemplatePage } from '../templates/template-page';

export function TemplateScreen({ drawer, ports, id }: OpeningProps): JSX.Element {
  const title = TEMPLATES.find((template) => template.id === id)?.title ?? 'No such template';
  return (
    <SidePage title={title} ports={ports}>
      <TemplatePage
        id={id}
        onMake={(draft) => ports.navigation.go(draftRoute(drawer.create(draft, { kind: 'template', id }).id))}
      />
    </SidePage>
  );
}
