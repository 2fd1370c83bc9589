/** `<level-editor>`: the host's properties and events, and which draft is in hand. */

import type { PropertyDeclarations, PropertyValues } from "lit";
import type { Fault, LevelData } from "piperunner/slim";
import { emit } from "../host/events.js";
import { define } from "../host/hosted-element.js";
import { contentsOf, data, flag, LastGiven } from "../host/properties.js";
import { checkMessages, webAddress } from "../host/refuse.js";
import { SheetElement, sheetStyles } from "../host/sheet-element.js";
import "../runner/element.js";
import { Frame } from "../shell/frame.js";
import { onChange } from "../storage.js";
import type {
  LevelEditorEvents,
  LevelEditorOptions,
  LevelEditorProperties,
} from "../types/index.js";
import { errorScreen } from "../widgets/cards.js";
import { blank } from "./draft.js";
import { Drafting, originOf, storedDraft } from "./drafting.js";
import { readDraft } from "./reading.js";
import { styles } from "./styles.js";
import { Workbench } from "./workbench.js";

export class LevelEditor extends SheetElement implements LevelEditorProperties {
  static override styles = sheetStyles(styles);
  static override properties: PropertyDeclarations = {
    // Its getter makes a copy, and its setter sees to the update.
    level: { converter: data.converter, hasChanged: () => false },
    shareUrl: { attribute: "share-url" },
    player: {},
    noStorage: flag("no-storage"),
  };
  declare shareUrl: LevelEditorOptions["shareUrl"];
  declare player: LevelEditorOptions["player"];
  declare noStorage: boolean;

  protected readonly frame: Frame = new Frame(this);
  readonly #lastGiven = new LastGiven();
  #given: LevelEditorOptions["level"] = null;
  /** Whether the draft in hand, if there is one, is of other properties than these. */
  #isStale = true;
  #workbench: Workbench | undefined;

  constructor() {
    super();
    this.level = null;
    this.shareUrl = null;
    this.player = null;
    this.noStorage = false;
    this.addEventListener("keydown", (event) => {
      if (event.target === this) this.#workbench?.onKey(event);
    });
  }

  get level(): LevelData {
    return JSON.parse(JSON.stringify(this.#workbench?.drafting.draft ?? this.#given));
  }

  set level(level: LevelEditorOptions["level"]) {
    const draft = this.#workbench?.drafting.draft;
    const isEcho = !this.#isStale && !this.error && contentsOf(level) === contentsOf(draft);
    if (this.#lastGiven.isCopy(level) || isEcho) return;
    this.#given = level;
    this.#isStale = true;
    this.requestUpdate();
  }

  get faults(): readonly Fault[] {
    return this.#workbench?.drafting.verdict.faults ?? [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Two tabs on one draft would otherwise write over each other.
    onChange(this.connection.signal, ({ key }) => {
      const drafting = this.#workbench?.drafting;
      const theirs = key && key === drafting?.origin.key && storedDraft(drafting.origin);
      if (theirs) drafting.edit(theirs, "another tab");
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#workbench?.keepUp(false);
  }

  protected get screenKey(): unknown {
    return this.#workbench?.screen;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const isOthers = changed.has("player") || changed.has("noStorage");
    if (changed.size > 0 || this.#isStale) {
      const needsDraft = this.#isStale || isOthers || !this.#workbench;
      this.#isStale = false;
      this.guarded(() => {
        const workbench = (!needsDraft && this.#workbench) || this.#takeUpDraft();
        workbench.page = this.shareUrl ? webAddress("shareUrl", this.shareUrl) : null;
        checkMessages(this.messages);
      });
    }
    this.#workbench?.keepUp(this.isConnected);
  }

  #takeUpDraft(): Workbench {
    this.#workbench?.keepUp(false);
    this.#workbench = undefined;
    const given = this.#given === null ? null : readDraft(this.#given);
    const origin = originOf(String(this.player ?? "") || null, !this.noStorage, given);
    const first = given ?? blank(this.frame.text("editor.untitled"));
    const drafting = new Drafting(first, origin, () => {
      this.requestUpdate();
      emit<LevelEditorEvents>(this, "level-change", this.level);
    });
    const workbench = new Workbench(drafting, this.frame, this);
    this.#workbench = workbench;
    // As a change, so that the host hears of it, and Undo leads back to the host's level.
    const kept = storedDraft(origin);
    if (kept) drafting.edit(kept);
    return workbench;
  }

  protected content(): unknown {
    if (!this.error) return this.#workbench?.render();
    return errorScreen(this.error, this.frame.text, undefined, "editor.error");
  }
}

define("level-editor", LevelEditor);
