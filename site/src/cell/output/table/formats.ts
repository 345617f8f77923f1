/** A table's rows for a spreadsheet. Numbers keep all their digits, and names stay text. */

import { strToU8, zipSync } from "fflate";
import type { TableModel } from "./model";

export type Value = string | number | null;

const OFFICE = "http://schemas.openxmlformats.org";
const MOST_CELL_CHARACTERS = 32_767;

/** The headings, then the rows as they are sorted and filtered. */
export function grid({ columns, rows }: TableModel): Value[][] {
  const values = rows.map((row) => columns.map(({ data }) => data.values[row] ?? null));
  return [columns.map(({ data }) => data.name), ...values];
}

/** Text that would run as a formula gets an apostrophe, also where Excel splits at semicolons. */
export function delimited(rows: Value[][], separator: "," | "\t"): string {
  const write = (value: Value) => {
    if (typeof value !== "string") return value ?? "";
    const text = value.replace(/(^|;)(?=\s*[-+=@－＋＝＠]|[\t\r])/g, "$1'");
    return /["\r\n]/.test(text) || text.includes(separator)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  return rows.map((row) => `${row.map(write).join(separator)}\r\n`).join("");
}

/** For the clipboard, with the marks by which Excel, LibreOffice and Sheets keep SEPT2 as text. */
export function html(rows: Value[][]): string {
  const write = (value: Value) => {
    if (typeof value !== "string") return `<td>${value ?? ""}</td>`;
    const sheets = escaped(JSON.stringify({ 1: 2, 2: value }));
    const marks = `style='mso-number-format:"\\@"' sdnum="1033;0;@" data-sheets-value="${sheets}"`;
    return `<td ${marks}>${escaped(value)}</td>`;
  };
  const body = rows.map((row) => `<tr>${row.map(write).join("")}</tr>`).join("");
  return `<meta charset="utf-8"><table>${body}</table>`;
}

export function workbook(rows: Value[][]): Uint8Array<ArrayBuffer> {
  const write = (value: Value) => {
    if (typeof value !== "string") return value === null ? "<c/>" : `<c><v>${value}</v></c>`;
    // XML cannot hold control characters, so Office has an escape of its own.
    const text = escaped(value.slice(0, MOST_CELL_CHARACTERS)).replace(
      /_(?=x[\da-f]{4}_)|[^\t\n -\ufffd]/gi,
      (found) => `_x${found.charCodeAt(0).toString(16).padStart(4, "0")}_`,
    );
    return `<c t="inlineStr" s="1"><is><t xml:space="preserve">${text}</t></is></c>`;
  };
  const body = rows.map((row) => `<row>${row.map(write).join("")}</row>`).join("");
  const main = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const relations = `${OFFICE}/officeDocument/2006/relationships`;
  const relate = (...targets: [type: string, path: string][]) =>
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${targets
      .map(
        ([type, to]) => `<Relationship Id="${type}" Type="${relations}/${type}" Target="${to}"/>`,
      )
      .join("")}</Relationships>`;
  const part = (name: string, type: string) =>
    `<Override PartName="/xl/${name}.xml"
      ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types">
      <Default Extension="rels"
        ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${part("workbook", "sheet.main")}${part("sheet", "worksheet")}${part("styles", "styles")}
      </Types>`,
    "_rels/.rels": relate(["officeDocument", "xl/workbook.xml"]),
    "xl/_rels/workbook.xml.rels": relate(["worksheet", "sheet.xml"], ["styles", "styles.xml"]),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relations}">
      <sheets><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    // The second format is Text, so that a name stays one when its cell is edited.
    "xl/styles.xml": `<styleSheet ${main}><fonts><font/></fonts>
      <fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders>
      <cellStyleXfs><xf/></cellStyleXfs>
      <cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs>
      <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
    "xl/sheet.xml": `<worksheet ${main}><sheetFormatPr defaultColWidth="16" defaultRowHeight="15"/>
      <sheetData>${body}</sheetData></worksheet>`,
  };
  const entries = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(entries), { level: 1 }) as Uint8Array<ArrayBuffer>;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
}
