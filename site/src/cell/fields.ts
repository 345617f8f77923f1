/** One input for each type of parameter, which reads and writes Python literals. */

import type { Language } from "../events";
import { readStrings, writeLiteral } from "./core/literals";
import type { Translate } from "./core/messages";
import { type Bounds, type Choice, type Control, sameValue } from "./core/parameters";
import { readNumber, readString, writeString } from "./core/syntax";
import { button, h, uniqueId } from "./dom";
import { translator } from "./form/messages";
import { pickFiles } from "./transfer";
import { workspace } from "./workspace";

export interface FieldHost {
  /** For the input that the label names. */
  id: string;
  t: Translate;
  language: Language;
  /** Stands in a number's box while that is empty, in place of the code. */
  hint?: string;
  /** Rewrites the parameter's line. */
  write(source: string): void;
  /** The reader has let go. */
  commit(): void;
  addFiles(files: File[], field: Field): void;
}

export interface Field {
  element: HTMLElement;
  show(source: string): void;
  setFiles?(names: string[]): void;
}

export function createField(control: Control, host: FieldHost): Field {
  switch (control.type) {
    case "slider":
      return slider(control, host);
    case "number":
      return numberBox(control, host);
    case "integer":
      return numberBox({ step: 1, ...control }, host, { whole: true });
    case "choice":
      return control.open ? openChoice(control, host) : choice(control.choices, host);
    case "boolean":
      return checkbox(host);
    case "string":
      return stringBox(host);
    case "raw":
      return codeBox(host);
    case "file":
      return fileChooser(control, host);
  }
}

/** `read` gives null while what is entered is no value; letting go of that changes nothing. */
function connect(input: HTMLElement, host: FieldHost, read: () => string | null): void {
  const write = () => {
    const source = read();
    input.ariaInvalid = source === null ? "true" : null;
    if (source !== null) host.write(source);
    return source !== null;
  };
  input.addEventListener("input", write);
  input.addEventListener("change", () => {
    if (write()) host.commit();
    else if (input instanceof HTMLInputElement) input.reportValidity();
  });
}

function slider({ min = 0, max = 100, step = 1 }: Bounds, host: FieldHost): Field {
  const input = h("input", { type: "range", id: host.id, min, max, step });
  const readout = h("span", { class: "cl-readout", "aria-hidden": "true" });
  const isFloat = !Number.isInteger(step) || !Number.isInteger(min);
  connect(input, host, () => {
    const value = input.valueAsNumber;
    return isFloat && Number.isInteger(value) ? value.toFixed(1) : String(value);
  });
  return {
    element: h("div", {}, input, readout),
    show(source) {
      // The code may hold a value that the slider cannot reach; the readout still tells it.
      input.valueAsNumber = readNumber(source) ?? input.valueAsNumber;
      input.ariaValueText = readout.textContent = source;
    },
  };
}

function numberBox({ min, max, step }: Bounds, host: FieldHost, { whole = false } = {}): Field {
  const input = h("input", {
    type: "number",
    id: host.id,
    min,
    max,
    step: step ?? "any",
    required: true,
  });
  const read = () => {
    const { valueMissing, rangeOverflow, rangeUnderflow } = input.validity;
    if (valueMissing || rangeOverflow || rangeUnderflow) return null;
    // Python refuses 007, and a double would round a long seed.
    if (/^-?\d+$/.test(input.value)) return String(BigInt(input.value));
    if (!whole) return input.value;
    return Number.isSafeInteger(input.valueAsNumber) ? String(input.valueAsNumber) : null;
  };
  connect(input, host, read);
  return {
    element: h("div", {}, input),
    show(source) {
      if (source === read()) return;
      input.ariaInvalid = null;
      input.placeholder = host.hint ?? source;
      input.value = String(readNumber(source) ?? "");
    },
  };
}

function choice(choices: Choice[], host: FieldHost): Field {
  const select = h("select", { id: host.id });
  const option = ({ label, source }: Choice) => h("option", { value: source }, label);
  select.append(...choices.map(option));
  connect(select, host, () => select.value);
  return {
    element: h("div", {}, select),
    show(source) {
      const listed = choices.find((each) => sameValue(each.source, source));
      select.length = choices.length;
      if (!listed) select.append(option({ label: readString(source) ?? source, source }));
      select.value = listed?.source ?? source;
    },
  };
}

function openChoice({ choices, raw }: { choices: Choice[]; raw: boolean }, host: FieldHost): Field {
  const field = raw ? codeBox(host) : stringBox(host);
  const options = choices.map(({ label, source }) => h("option", { value: raw ? source : label }));
  const list = h("datalist", { id: uniqueId() }, ...options);
  const input = field.element.querySelector("input");
  input?.setAttribute("list", list.id);
  field.element.append(list);
  return field;
}

function checkbox(host: FieldHost): Field {
  const input = h("input", { type: "checkbox", id: host.id });
  connect(input, host, () => (input.checked ? "True" : "False"));
  return {
    element: h("div", {}, input),
    show(source) {
      input.checked = source === "True";
      input.indeterminate = source !== "True" && source !== "False";
    },
  };
}

function stringBox(host: FieldHost): Field {
  return textBox(host, readString, writeString);
}

function codeBox(host: FieldHost): Field {
  return textBox(host, String, (text) => text.trim() || null);
}

function textBox(
  host: FieldHost,
  toText: (source: string) => string | null,
  toSource: (text: string) => string | null,
): Field {
  const input = h("input", {
    type: "text",
    id: host.id,
    spellcheck: "false",
    autocapitalize: "off",
  });
  connect(input, host, () => toSource(input.value));
  return {
    element: h("div", {}, input),
    show(source) {
      const text = toText(source);
      input.placeholder = text === null ? source : "";
      // Setting the value would move the caret, and break off an input method.
      if (toSource(input.value) !== source) input.value = text ?? "";
    },
  };
}

function fileChooser({ multiple = false, adds = false }, host: FieldHost): Field {
  const { t } = host;
  const plural = translator(host.language);
  const picker = pickFiles((files) => host.addFiles(files, field), { multiple });
  let held: string[] = [];
  const name = h("code");
  const hint = h("small");
  const about = h("span", { id: uniqueId() }, name, " ", hint);
  picker.id = host.id;
  const invitation = multiple ? plural("chooseFiles") : t("chooseFile");
  const choose = button(invitation, () => picker.click(), { "aria-describedby": about.id });
  const clear = button(
    t("clearFile"),
    () => {
      choose.focus();
      field.setFiles?.([]);
    },
    { class: "cl-quiet", "aria-describedby": about.id },
  );
  const field: Field = {
    element: h("div", {}, picker, choose, about, clear),
    show(source) {
      held = readStrings(source);
      name.textContent = held.join(", ");
      clear.hidden = !held.length;
      if (!held.every((file) => workspace.has(file))) hint.textContent = t("fileGone");
      else if (!multiple) hint.textContent = t("orDropFile");
      else hint.textContent = held.length ? "" : plural("orDropFiles");
    },
    setFiles(files) {
      const all = new Set(adds && files.length ? [...held, ...files] : files);
      host.write(writeLiteral(multiple ? [...all].sort() : (files[0] ?? "")));
      host.commit();
    },
  };
  return field;
}
