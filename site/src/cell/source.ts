/** Which code a cell shows: the lesson's, the reader's draft, or a link's. */

import type { Language } from "../events";
import { Draft, type Home } from "./core/draft";
import type { Translate } from "./core/messages";
import { button } from "./dom";
import { Editor } from "./editor/editor";
import type { Notices } from "./notices";

export interface SourceOptions {
  home(): Home;
  original: string;
  language: Language;
  t: Translate;
  notices: Notices;
  run(): void;
  changed(): void;
}

export class Source {
  readonly editor: Editor;
  /** The code came from a link, and the reader has yet to run it. */
  held = false;
  private readonly draft: Draft;
  /** While a link's code is shown, edits go to a draft of its own, and the reader's code waits. */
  private link: { draft: Draft; ownCode: string; foreign: boolean } | null = null;

  constructor(private readonly options: SourceOptions) {
    this.draft = this.createDraft(options.home, options.original);
    this.editor = new Editor(this.draft.load(), options.t, {
      run: options.run,
      changed: (isEdit) => {
        options.notices.clear("undo", "share");
        if (isEdit) this.save();
        options.changed();
      },
    });
    this.offerUpdate();
  }

  get showsLink(): boolean {
    return this.link !== null;
  }

  /** Whether the code is a stranger's, which the reader has not made their own. */
  get isForeign(): boolean {
    return this.link?.foreign ?? false;
  }

  /** Takes over what another tab has saved, so that neither tab overwrites the other. */
  follow(): void {
    const { draft, link } = this;
    // Edits that could not be saved exist only here.
    if (this.options.notices.has("storage")) return;
    if (link) link.ownCode = draft.load();
    this.editor.replace((link?.draft ?? draft).load(), { isEdit: false });
    this.offerUpdate();
  }

  /** From a link's code it goes back to the reader's own, which only a second Reset replaces. */
  reset(): void {
    if (this.link) this.dropLink();
    else this.replaceUndoably(this.draft.original, this.options.t("wasReset"));
  }

  /** Unless it is `foreign`, the code is the lesson's, and stands in for the reader's draft. */
  openLink(code: string, home: Home, foreign: boolean): void {
    const { t, notices } = this.options;
    const draft = this.createDraft(() => home, code);
    this.link = { draft, foreign, ownCode: this.link?.ownCode ?? this.editor.code };
    this.held = foreign;
    this.editor.open(draft.load());
    this.offerUpdate();
    const leave = button(t("leaveLink"), () => this.dropLink());
    const keep = button(t("keepLink"), () => this.keepLink());
    notices.show(
      "link",
      foreign
        ? { text: t("fromLink"), tone: "warning", lasting: true, actions: [leave, keep] }
        : { text: t("asSenderRan"), lasting: true, actions: [leave] },
    );
  }

  /** Shows the reader's own code again. */
  dropLink(): void {
    if (!this.link) return;
    const { ownCode } = this.link;
    this.link = null;
    this.held = false;
    this.editor.open(ownCode);
    this.options.notices.clear("link");
    this.offerUpdate();
  }

  private keepLink(): void {
    const { code } = this.editor;
    this.dropLink();
    this.replaceUndoably(code, this.options.t("linkKept"));
  }

  private replaceUndoably(code: string, text: string): void {
    const { t, notices } = this.options;
    const before = this.editor.code;
    if (code === before) return;
    this.editor.replace(code);
    notices.show("undo", { text, actions: [button(t("undo"), () => this.editor.replace(before))] });
  }

  private save(): void {
    const { t, notices } = this.options;
    if ((this.link?.draft ?? this.draft).save(this.editor.code)) notices.clear("storage");
    else if (!notices.has("storage")) {
      notices.show("storage", { text: t("notSaved"), tone: "warning", lasting: true });
    }
    this.offerUpdate();
  }

  private offerUpdate(): void {
    const { t, notices } = this.options;
    if (this.link || !this.draft.lessonUpdated) notices.clear("update");
    else if (!notices.has("update")) {
      const keepMine = () => {
        this.draft.declineUpdate();
        this.save();
      };
      const actions = [button(t("useNew"), () => this.reset()), button(t("keepMine"), keepMine)];
      notices.show("update", { text: t("lessonUpdated"), lasting: true, actions });
    }
  }

  private createDraft(home: () => Home, original: string): Draft {
    return new Draft(() => localStorage, home, original, this.options.language);
  }
}
