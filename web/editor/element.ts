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
import { blank, type Draft } from "./draft.js";
import { DraftStore } from "./draft-store.js";
import { Drafting } from "./drafting.js";
import { readDraft } from "./reading.js";
import { styles } from "./styles.js";
import { Workbench } from "./workbench.js";

/** A host may pass a change back this long after it, with more made since. In milliseconds. */
const LATEST_ECHO = 5000;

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
  #isGivenNew = false;
  /** The id of the host's level that the draft in hand was begun from. */
  #givenId: string | undefined;
  /** When each `level-change` was sent. */
  readonly #sent = new WeakMap<object, number>();
  #store: DraftStore | undefined;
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
    if (this.#lastGiven.isCopy(level) || this.#isEcho(level)) return;
    this.#given = level;
    this.#isGivenNew = true;
    this.requestUpdate();
  }

  #isEcho(level: LevelEditorOptions["level"]): boolean {
    if (!this.#workbench || this.#isGivenNew || this.error) return false;
    const sentAt = this.#sent.get(Object(level)) ?? -Infinity;
    const isLate = performance.now() - sentAt < LATEST_ECHO;
    return isLate || contentsOf(level) === contentsOf(this.#workbench.drafting.draft);
  }

  get faults(): readonly Fault[] {
    return this.#workbench?.drafting.verdict.faults ?? [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Two tabs on one draft would otherwise write over each other.
    onChange(this.connection.signal, ({ key }) => {
      const theirs = key === this.#store?.key ? this.#store.read() : undefined;
      if (theirs) this.#workbench?.drafting.edit(theirs, "another tab");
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
    if (changed.size > 0 || this.#isGivenNew) this.guarded(() => this.#follow(changed));
    this.#isGivenNew = false;
    this.#workbench?.keepUp(this.isConnected);
  }

  #follow(changed: PropertyValues): void {
    const given = this.#given === null ? null : readDraft(this.#given);
    const isOther = changed.has("player") || given?.id !== this.#givenId;
    const workbench =
      this.#workbench && !isOther
        ? this.#goOn(this.#workbench, given, changed)
        : this.#takeUp(given);
    workbench.page = this.shareUrl ? webAddress("shareUrl", this.shareUrl) : null;
    checkMessages(this.messages);
  }

  /** The host's level, given again, takes the draft's place as a change that can be undone. */
  #goOn(workbench: Workbench, given: Draft | null, changed: PropertyValues): Workbench {
    if (changed.has("noStorage")) this.#store = this.#storeFor(given);
    if (this.#isGivenNew) {
      this.#isGivenNew = false;
      workbench.drafting.edit(given ?? this.#blank());
    }
    return workbench;
  }

  #blank(): Draft {
    return blank(this.frame.text("editor.untitled"));
  }

  #storeFor(given: Draft | null): DraftStore | undefined {
    return this.noStorage ? undefined : new DraftStore(String(this.player ?? "") || null, given);
  }

  #takeUp(given: Draft | null): Workbench {
    this.#givenId = given?.id;
    this.#store = this.#storeFor(given);
    const kept = this.#store?.read();
    const drafting = new Drafting(kept ?? given ?? this.#blank(), () =>
      this.#keepAndTell(workbench),
    );
    const workbench: Workbench = new Workbench(drafting, this.frame, this);
    this.#workbench?.keepUp(false);
    this.#workbench = workbench;
    this.#isGivenNew = false;
    if (kept && contentsOf(kept) !== contentsOf(given)) this.#keepAndTell(workbench);
    return workbench;
  }

  #keepAndTell(workbench: Workbench): void {
    workbench.cannotStore = this.#store?.write(workbench.drafting.draft) === false;
    this.requestUpdate();
    const { level } = this;
    this.#sent.set(level, performance.now());
    emit<LevelEditorEvents>(this, "level-change", level);
  }

  protected content(): unknown {
    if (!this.error) return this.#workbench?.render();
    return errorScreen(this.error, this.frame.text, undefined, "editor.error");
  }
}

define("level-editor", LevelEditor);
