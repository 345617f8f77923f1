/** The code editor. */

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Translate } from "../core/messages";
import { h, uniqueId } from "../dom";
import { libraryCompletion } from "./completion";
import { errorLine, markErrorLine } from "./error-line";
import { highlighting } from "./highlighting";

export interface EditorHandlers {
  run(): void;
  /** `isEdit` is false for text that was loaded from where it is already kept. */
  changed(isEdit: boolean): void;
}

const loaded = Annotation.define<true>();

let isTabDown = false;
window.addEventListener("keydown", ({ key }) => (isTabDown = key === "Tab"), true);
for (const type of ["keyup", "pointerdown"]) {
  window.addEventListener(type, () => (isTabDown = false), true);
}

/**
 * Tab leaves an editor that Tab has just entered, and one in which Esc was the last key.
 * CodeMirror's own Esc-Tab lapses in two seconds, and misses an Esc that closed something.
 */
const tabLeaves = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(isTabDown),
  pointerdown: (_, view) => view.setTabFocusMode(false),
  keydown({ key }, view) {
    if (key !== "Tab" && key !== "Shift") view.setTabFocusMode(key === "Escape");
  },
});

/** A dropped file is for the code to open, not to be pasted into it. */
const ignoreDroppedFiles = EditorView.domEventHandlers({
  drop: (event) => Boolean(event.dataTransfer?.files.length),
});

export class Editor {
  readonly element: HTMLElement;
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(
    code: string,
    t: Translate,
    private readonly handlers: EditorHandlers,
  ) {
    const modifier = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";
    const keys = h("div", { class: "cl-keys", id: uniqueId() }, t("editorKeys", { modifier }));
    const run = () => {
      handlers.run();
      return true;
    };
    this.extensions = [
      python(),
      highlighting,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      libraryCompletion,
      errorLine,
      tabLeaves,
      ignoreDroppedFiles,
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.phrases.of({ Completions: t("completions") }),
      EditorView.contentAttributes.of({
        "aria-label": t("editor"),
        "aria-describedby": keys.id,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) handlers.changed(!transactions.some((each) => each.annotation(loaded)));
      }),
    ];
    this.element = h("div", { class: "cl-editor" }, keys);
    this.view = new EditorView({ doc: code, extensions: this.extensions, parent: this.element });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces all of the code, as one step that can be undone. */
  replace(code: string, { isEdit = true } = {}): void {
    if (code === this.code) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: code },
      annotations: [isolateHistory.of("full"), ...(isEdit ? [] : [loaded.of(true)])],
    });
  }

  replaceRange(from: number, to: number, insert: string): void {
    this.view.dispatch({ changes: { from, to, insert } });
  }

  /** Starts over with other code, from which no undo leads back. */
  open(code: string): void {
    this.view.setState(EditorState.create({ doc: code, extensions: this.extensions }));
    this.handlers.changed(false);
  }

  undo(): void {
    undo(this.view);
  }

  markError(line: number | null): void {
    this.view.dispatch({ effects: markErrorLine.of(line) });
  }

  focus(): void {
    this.view.focus();
  }
}
