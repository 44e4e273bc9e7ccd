import type { InvoiceDocument } from '../../src/domain/documents/printed.ts';
import { toCii } from '../../src/formats/e-invoice/cii.ts';
import { asExchanged } from '../../src/formats/e-invoice/e-invoice.ts';
import { drawInvoice } from './invoice.ts';
import type { RenderedPdf } from './sheet.ts';

const FILE_NAME = 'factur-x.xml';
const NAMESPACE = 'urn:factur-x:pdfa:CrossIndustryDocument:invoice:1p0#';

const properties = [
  { name: 'DocumentFileName', value: FILE_NAME, description: 'Name of the attached XML file' },
  { name: 'DocumentType', value: 'INVOICE', description: 'Type of the document' },
  { name: 'Version', value: '1.0', description: 'Version of the XML schema' },
  { name: 'ConformanceLevel', value: 'EN 16931', description: 'Profile of the XML file' },
];

/** The printed invoice as PDF/A-3b, with its CII inside. */
export async function renderFacturX(document: InvoiceDocument): Promise<RenderedPdf> {
  const xml = Buffer.from(toCii(document));
  const sheet = drawInvoice(asExchanged(document), { archival: true });
  const attachment = {
    name: FILE_NAME,
    type: 'text/xml',
    description: 'Factur-X',
    relationship: 'Alternative',
    modifiedDate: sheet.pdf.info.CreationDate,
  };
  sheet.pdf.file(xml, attachment);
  sheet.pdf.appendXML(metadata());
  return sheet.finish();
}

/** PDF/A admits properties from outside its own list only with a schema that describes them. */
function metadata(): string {
  const described = properties.map(
    ({ name, description }) => `
        <rdf:li rdf:parseType="Resource">
          <pdfaProperty:name>${name}</pdfaProperty:name>
          <pdfaProperty:valueType>Text</pdfaProperty:valueType>
          <pdfaProperty:category>external</pdfaProperty:category>
          <pdfaProperty:description>${description}</pdfaProperty:description>
        </rdf:li>`,
  );
  return `
<rdf:Description rdf:about="" xmlns:fx="${NAMESPACE}">
  ${properties.map(({ name, value }) => `<fx:${name}>${value}</fx:${name}>`).join('\n  ')}
</rdf:Description>
<rdf:Description rdf:about=""
    xmlns:pdfaExtension="http://www.aiim.org/pdfa/ns/extension/"
    xmlns:pdfaSchema="http://www.aiim.org/pdfa/ns/schema#"
    xmlns:pdfaProperty="http://www.aiim.org/pdfa/ns/property#">
  <pdfaExtension:schemas><rdf:Bag>
    <rdf:li rdf:parseType="Resource">
      <pdfaSchema:schema>Factur-X PDFA Extension Schema</pdfaSchema:schema>
      <pdfaSchema:namespaceURI>${NAMESPACE}</pdfaSchema:namespaceURI>
      <pdfaSchema:prefix>fx</pdfaSchema:prefix>
      <pdfaSchema:property><rdf:Seq>${described.join('')}
      </rdf:Seq></pdfaSchema:property>
    </rdf:li>
  </rdf:Bag></pdfaExtension:schemas>
</rdf:Description>`;
}
