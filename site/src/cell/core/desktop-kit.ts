/** What a download carries besides its cells: the packages' versions, and the code that sets up. */

import type { Language } from "../../events";
import { writeString } from "./syntax";
import { translating } from "./translate";

interface Package {
  name: string;
  version: string;
  /** The oldest Python that this version runs on. */
  python: string;
}

interface Kit {
  /** The text of each file in `communitylab_builder/desktop/helpers`. */
  helpers: Record<string, string>;
  /** By the name under which each is imported. */
  packages: Record<string, Package>;
  fonts: string[];
}

/** The builder fills it in when it bundles the script. */
declare const DESKTOP: Kit;

export interface Setting {
  /** That of all the cells. */
  code: string;
  language: Language;
  /** The library's wheel. */
  wheelUrl: string;
  /** The lesson's data files and modules: name to address. */
  files: Map<string, string>;
}

const OLDEST_PYTHON = "3.11";
const LIBRARY_USES = ["matplotlib", "networkx", "numpy", "scipy"];
/** Another version of these changes no number. */
const ONLY_DRAWS = ["matplotlib", "seaborn", "tqdm", "pillow"];
const IMPORT = /\bfrom +(\w+)[\w.]* +import\b.*|\bimport +([\w., ]+)/g;

const translator = translating({
  oldPython: [
    "This needs Python {version} or later.",
    "运行这份代码需要 Python {version} 或更高版本。",
  ],
  otherVersions: [
    "Note: this computer has %(here)s, but the page ran %(page)s, so some numbers may differ.",
    "注意：本机安装的是 %(here)s，而网页上运行的是 %(page)s，因此部分数字可能不同。",
  ],
  pins: [
    "The page's versions. `uv run` or `pipx run` installs exactly these, and runs this file.",
    "网页所用的版本。用 `uv run` 或 `pipx run` 运行本文件，就会自动安装这些版本。",
  ],
  install: [
    "Install the library from the site, unless it is there already and no older.",
    "如果尚未安装，或版本较旧，就从网站安装分析库。",
  ],
  files: ["Fetch the lesson's files.", "获取本课用到的文件。"],
  check_versions: [
    "Says so if a package's version is not the page's.",
    "如果某个包的版本与网页上的不同，就给出提示。",
  ],
  use_chinese_font: [
    "Lets figures use a Chinese font of this computer's.",
    "让图中的文字使用本机的中文字体。",
  ],
  supply_micropip: [
    "micropip exists only in a browser; here pip does its work.",
    "micropip 只存在于浏览器中，这里由 pip 代劳。",
  ],
  show_figures_once: [
    "Shows each figure once, and an animation as a player.",
    "每张图只显示一次，动画显示为播放器。",
  ],
  show_figures: [
    "Shows a cell's figures. Close their windows to go on.",
    "显示单元格画出的图。关闭图的窗口后继续运行。",
  ],
  display: [
    "Shows a cell's last expression, as the page does.",
    "像网页上一样，显示单元格最后一个表达式的值。",
  ],
  run_cell: [
    "Runs a cell that is not plain Python, as the page does: magics, prompts, or a bare await.",
    "像网页上一样运行不是纯 Python 的单元格：魔法命令、提示符，或函数之外的 await。",
  ],
});

type Key = Parameters<ReturnType<typeof translator>>[0];

/** A helper's definition, and its call if there are `parameters`. */
export function helper(name: Key, language: Language, parameters?: string): string {
  const call = parameters === undefined ? "" : `\n\n\n${name}(${parameters})`;
  return `# ${translator(language)(name)}\n${DESKTOP.helpers[name]}${call}`;
}

export function mayDraw(code: string): boolean {
  return /matplotlib|communitylab|networkx|seaborn|pandas/.test(code);
}

/** PEP 723's block. */
export function declaration({ code, language, wheelUrl }: Setting): string {
  const packages = packagesOf(code);
  const minor = (python: string) => Number(python.split(".")[1]);
  const python = Math.max(minor(OLDEST_PYTHON), ...packages.map((each) => minor(each.python)));
  const needs = [
    ...(usesLibrary(code) ? [`communitylab @ ${wheelUrl}`] : []),
    ...packages.map(({ name, version }) => `${name}==${version}`),
    ...(installs(code) ? ["pip"] : []),
  ];
  const lines = [
    translator(language)("pins"),
    "/// script",
    `requires-python = ">=3.${python}"`,
    "dependencies = [",
    ...needs.map((need) => `  ${writeString(need)},`),
    "]",
    "///",
  ];
  return lines.map((line) => `# ${line}`).join("\n");
}

/** Code that supplies what the page supplies by itself. It ends in no value. */
export function setUp({ code, language, wheelUrl, files }: Setting): string[] {
  const t = translator(language);
  const steps = [
    `import sys

if sys.version_info < (${OLDEST_PYTHON.replace(".", ", ")}):
    sys.exit(${writeString(t("oldPython", { version: OLDEST_PYTHON }))})`,
  ];
  if (usesLibrary(code)) {
    const release = /-(\d+)\.(\d+)\.(\d+)[^/]*$/.exec(wheelUrl)?.slice(1).join(", ");
    steps.push(`# ${t("install")}
import importlib.metadata
import os
import subprocess

os.environ.setdefault("COMMUNITYLAB_LANG", "${language}")
installed = importlib.metadata.distributions(name="communitylab")
if all([*map(int, each.version.split(".")[:3])] < [${release}] for each in installed):
    wheel = ${writeString(wheelUrl)}
    subprocess.check_call([sys.executable, "-m", "pip", "install", wheel])
    importlib.invalidate_caches()`);
  }
  const computing = packagesOf(code).filter(({ name }) => !ONLY_DRAWS.includes(name));
  if (computing.length) {
    const versions = computing.map(({ name, version }) => `"${name}": "${version}"`).join(", ");
    const parameters = `\n    {${versions}},\n    ${writeString(t("otherVersions"))},\n`;
    steps.push(helper("check_versions", language, parameters));
  }
  if (mayDraw(code) && (language === "zh" || /\p{Script=Han}/u.test(code))) {
    const names = DESKTOP.fonts.map(writeString).join(", ");
    steps.push(helper("use_chinese_font", language, `[${names}]`));
  }
  if (installs(code)) steps.push(helper("supply_micropip", language, ""));
  if (files.size) {
    const rows = [...files].map(
      ([name, url]) => `    (${writeString(name)}, ${writeString(url)}),`,
    );
    steps.push(`# ${t("files")}
import pathlib
import urllib.request

for name, url in [
${rows.join("\n")}
]:
    if not pathlib.Path(name).exists():
        pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(name).write_bytes(urllib.request.urlopen(url).read())
sys.path.insert(0, "")`);
  }
  return steps;
}

function usesLibrary(code: string): boolean {
  return code.includes("communitylab");
}

function installs(code: string): boolean {
  return /\b(micro)?pip3?\b/.test(code);
}

function packagesOf(code: string): Package[] {
  const modules = [...code.matchAll(IMPORT)].flatMap(
    ([, from, listed = ""]) => from ?? listed.split(",").map((each) => /\w+/.exec(each)?.[0]),
  );
  if (usesLibrary(code)) modules.push(...LIBRARY_USES);
  const used = Object.entries(DESKTOP.packages).filter(([module]) => modules.includes(module));
  return [...new Map(used.map(([, each]) => [each.name, each])).values()];
}
