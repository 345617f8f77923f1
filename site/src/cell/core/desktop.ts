/** Writes cells as a script or a notebook that runs on a desktop. */

import { declaration, helper, mayDraw, type Setting, setUp } from "./desktop-kit";
import { dedent, isPlainPython, lastExpression } from "./syntax";

export interface CodePart {
  id: string;
  code: string;
  continues: string | null;
}

export type Part = CodePart | { markdown: string };

export interface Download extends Omit<Setting, "code"> {
  parts: Part[];
}

/** Functions that a script defines if its cells call them. */
const SCRIPT_HELPERS = ["display", "show_figures", "run_cell"] as const;
const FUTURE_IMPORT = /^from __future__ import [\w, ]+$/gm;

export function writeScript(download: Download): string {
  const setting = settingOf(download);
  const futureImports = new Set<string>();
  const adapt = (code: string) =>
    showingLastValue(asPlainPython(code)) + (mayDraw(setting.code) ? "\nshow_figures()" : "");
  const cells = withBranches(download.parts, adapt).map((part) => {
    if ("markdown" in part) {
      return `# %% [markdown]\n${part.markdown.trim().replace(/^/gm, "# ").replace(/ +$/gm, "")}`;
    }
    for (const line of part.code.match(FUTURE_IMPORT) ?? []) futureImports.add(line);
    return `# %%\n${part.code.replace(FUTURE_IMPORT, "").trim()}`;
  });
  const body = cells.join("\n\n");
  const called = SCRIPT_HELPERS.filter((name) => body.includes(`${name}(`));
  const sections = [
    declaration(setting),
    [...futureImports].join("\n"),
    ...setUp(setting),
    ...called.map((name) => helper(name, download.language)),
    body,
  ];
  return `${sections.filter(Boolean).join("\n\n\n")}\n`;
}

export function writeNotebook(download: Download): string {
  const setting = settingOf(download);
  const first = [declaration(setting), ...setUp(setting)];
  if (mayDraw(setting.code)) first.push(helper("show_figures_once", download.language, ""));
  const parts = [{ code: first.join("\n\n\n") }, ...withBranches(download.parts, dedent)];
  const cells = parts.map((part, index) => ({
    id: `cell-${index}`,
    metadata: {},
    ...("markdown" in part
      ? { cell_type: "markdown", source: part.markdown }
      : { cell_type: "code", source: part.code, execution_count: null, outputs: [] }),
  }));
  const metadata = {
    kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
    language_info: { name: "python" },
  };
  return `${JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }, null, 1)}\n`;
}

function settingOf(download: Download): Setting {
  const codes = download.parts.map((part) => ("code" in part ? part.code : ""));
  return { ...download, code: codes.join("\n") };
}

/**
 * On a desktop all cells share their variables. A cell that continues another than the one
 * just before it gets that cell's variables back, whatever was assigned in between.
 */
function withBranches(
  parts: Part[],
  adapt: (code: string) => string,
): ({ code: string } | { markdown: string })[] {
  const cells = parts.filter((part) => "code" in part);
  const branches = cells.filter(
    ({ continues }, index) => continues !== null && continues !== cells[index - 1]?.id,
  );
  const saved = (id: string | null) => `_after_cell_${cells.findIndex((c) => c.id === id) + 1}`;
  return parts.flatMap((part): ReturnType<typeof withBranches> => {
    if ("markdown" in part) return [part];
    const restore = branches.includes(part) ? `globals().update(${saved(part.continues)})\n\n` : "";
    const isBranchedFrom = branches.some(({ continues }) => continues === part.id);
    const save = isBranchedFrom ? [{ code: `${saved(part.id)} = dict(globals())` }] : [];
    return [{ code: restore + adapt(part.code) }, ...save];
  });
}

/** Only the runner knows what magics and pasted prompts mean, and `run_cell` holds its reading. */
function asPlainPython(code: string): string {
  if (isPlainPython(code)) return code;
  return `run_cell('''\\\n${code.replace(/\\|'(?='')/g, "\\$&")}\n''')`;
}

/** A script does not show its last expression unasked. */
function showingLastValue(code: string): string {
  const last = lastExpression(code);
  if (!last) return code;
  const expression = code.slice(last.from, last.to);
  if (/^(print|display|plt\.\w+)\(|;$/.test(expression)) return code;
  // The assignment keeps an animation alive until it is shown.
  const value = expression.includes(",") ? `(${expression})` : expression;
  return `${code.slice(0, last.from)}_ = display(${value})${code.slice(last.to)}`;
}
