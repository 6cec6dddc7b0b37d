/** `imsmanifest.xml`, for one SCO. It has no mastery score, which would let the LMS overrule the status. */
import type { Edition, PackageSettings } from './settings';

export const MANIFEST_FILE = 'imsmanifest.xml';

interface Dialect {
  namespaces: string[];
  version: string;
  typeAttribute: string;
  sequencing: string;
}

const DIALECTS: Record<Edition, Dialect> = {
  '1.2': {
    namespaces: [
      'xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"',
      'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"',
    ],
    version: '1.2',
    typeAttribute: 'adlcp:scormtype',
    sequencing: '',
  },
  '2004': {
    namespaces: [
      'xmlns="http://www.imsglobal.org/xsd/imscp_v1p1"',
      'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3"',
      'xmlns:imsss="http://www.imsglobal.org/xsd/imsss"',
    ],
    version: '2004 3rd Edition',
    typeAttribute: 'adlcp:scormType',
    // Without this, an LMS takes an attempt that ends with no verdict as passed.
    sequencing: `
        <imsss:sequencing>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>`,
  },
};

/** XML has no way at all to write control characters or half of a surrogate pair. */
function escaped(text: string): string {
  return text
    .replaceAll(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function manifestText({ id, edition, title }: PackageSettings, files: string[]): string {
  const { namespaces, version, typeAttribute, sequencing } = DIALECTS[edition];
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="shopfloor-${id}" version="1"
  ${namespaces.join('\n  ')}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${version}</schemaversion>
  </metadata>
  <organizations default="shopfloor-course">
    <organization identifier="shopfloor-course">
      <title>${escaped(title)}</title>
      <item identifier="shopfloor-item" identifierref="shopfloor-game" isvisible="true">
        <title>${escaped(title)}</title>${sequencing}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="shopfloor-game" type="webcontent" ${typeAttribute}="sco" href="index.html">
      ${files.map((file) => `<file href="${escaped(file)}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}
