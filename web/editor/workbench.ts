/** One draft on the screen: its board, its panels and cards, and trying it out. */

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Level, Routes, Scene } from "piperunner/slim";
import { liveBoard } from "../board/board.js";
import { Gestures } from "../board/gestures.js";
import { Lens } from "../board/lens.js";
import type { Mark } from "../board/marks.js";
import { zoomTool } from "../board/zoom-tool.js";
import { muffle } from "../host/events.js";
import type { SheetElement } from "../host/sheet-element.js";
import { arrange } from "../shell/arrange.js";
import type { Frame } from "../shell/frame.js";
import type { Notice } from "../shell/notices.js";
import type { PipeRunnerEvents } from "../types/index.js";
import { tool } from "../widgets/buttons.js";
import { type Card, card } from "../widgets/cards.js";
import { tabs } from "../widgets/tabs.js";
import { Canvas } from "./canvas.js";
import { Checker } from "./checker.js";
import { sizeOf } from "./draft.js";
import type { Drafting } from "./drafting.js";
import { type Shown, showFault } from "./faults.js";
import { OpenCard } from "./open-card.js";
import { checkPanel, drawPanel, levelPanel, systemsPanel } from "./panels.js";
import { SaveCard } from "./save-card.js";

const PANELS = ["draw", "systems", "level", "check"] as const;

export class Workbench {
  /** The page that plays a link. */
  page: URL | null = null;
  /** Whether local storage refused the draft. */
  cannotStore = false;
  readonly #lens: Lens;
  readonly #canvas: Canvas;
  readonly #gestures: Gestures;
  readonly #checker: Checker;
  #panel: (typeof PANELS)[number] = "draw";
  #card: Card | undefined;
  #opener: HTMLElement | null | undefined;
  #trial: Level | undefined;
  #showsBest = false;
  #bestScene: { level: Level; routes: Routes; scene: Scene } | undefined;
  /** What is said of one draft, until it changes. */
  #news: (Notice & { of: unknown }) | undefined;
  #lastFault = "";

  constructor(
    readonly drafting: Drafting,
    readonly frame: Frame,
    readonly element: SheetElement,
  ) {
    this.#lens = new Lens(frame.redraw);
    this.#canvas = new Canvas(drafting, frame, this.#lens);
    this.#gestures = new Gestures(this.#lens, this.#canvas);
    this.#checker = new Checker(() => frame.announce(this.#verdict().text));
  }

  get screen(): string {
    return `${this.#card?.title} ${this.#trial !== undefined}`;
  }

  /** Called before each redraw, and as the element is removed. */
  keepUp(isConnected: boolean): void {
    this.#checker.follow(isConnected ? this.drafting.verdict.level : null);
    if (!isConnected) this.#gestures.stop();
    const fault = this.#faults()[0]?.words ?? "";
    if (fault && fault !== this.#lastFault) this.frame.announce(fault);
    this.#lastFault = fault;
  }

  onKey(event: KeyboardEvent): void {
    if (this.#trial) return;
    if (this.#card) {
      if (event.key !== "Escape") return;
      // A dialog around the editor would close too.
      event.preventDefault();
      this.#show(undefined);
      return;
    }
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.drafting.redo();
    else this.drafting.undo();
  }

  render(): TemplateResult {
    const { frame, drafting } = this;
    const { text } = frame;
    if (this.#trial) return this.#game(this.#trial);
    const faults = this.#faults();
    const { held, cursor } = this.#canvas;
    const marks = faults.flatMap(({ cells }) =>
      cells.map((at): Mark => ({ at, kind: "fault", label: "" })),
    );
    const view = { scene: this.#scene(), cursor, highlight: held?.at, marks };
    const board = liveBoard(
      view,
      text("editor.board", sizeOf(drafting.draft)),
      text,
      this.#gestures,
    );
    const names = PANELS.map((panel) => [panel, text(`editor.tab.${panel}`)] as const);
    const pick = (panel: (typeof PANELS)[number]) => {
      this.#panel = panel;
      frame.redraw();
    };
    const screen = arrange(frame.layout, {
      eyebrow: text("editor.name"),
      title: drafting.draft.title || text("editor.untitled"),
      figures: this.#tools(),
      line: this.#line(faults),
      stage: html`<div class="boards">${board}</div>`,
      controls: tabs(names, this.#panel, pick, this.#panelBody(faults)),
      isInert: this.#card !== undefined,
    });
    return html`${screen}${this.#card ? card(this.#card, text, () => this.#show(undefined)) : nothing}`;
  }

  #faults(): Shown[] {
    const { draft, verdict } = this.drafting;
    return verdict.faults.map((fault) => showFault(fault, draft, this.frame.text));
  }

  #scene(): Scene {
    const { level } = this.drafting.verdict;
    const routes = this.#checker.report?.best.routes;
    if (!this.#showsBest || !level || !routes) return this.drafting.scene;
    if (this.#bestScene?.level !== level || this.#bestScene.routes !== routes) {
      this.#bestScene = { level, routes, scene: level.scene(routes) };
    }
    return this.#bestScene.scene;
  }

  #line([fault]: readonly Shown[]): Notice {
    const { text } = this.frame;
    const { held } = this.#canvas;
    if (this.#news?.of === this.drafting.draft) return this.#news;
    if (held) return { text: text("editor.holding", { system: held.id }), tone: "lesson" };
    const isEmpty = this.drafting.draft.systems.length === 0;
    if (fault) return { text: fault.words, tone: isEmpty ? "lesson" : "penalty" };
    if (this.cannotStore) return { text: text("editor.cannotKeep"), tone: "refusal" };
    return this.#verdict();
  }

  #verdict(): Notice {
    return this.#checker.verdict(this.drafting.verdict.level, this.frame.text);
  }

  #tell(words: string, tone: Notice["tone"]): void {
    this.#news = { text: words, tone, of: this.drafting.draft };
    this.frame.announce(words);
  }

  /** The focus goes back to the button, since on the board the next Enter would paint. */
  #show(shown: Card | undefined): void {
    const { element } = this.frame;
    const opener = this.#opener;
    this.#opener = shown && (element.shadowRoot?.activeElement as HTMLElement | null);
    this.#card = shown;
    this.frame.redraw();
    if (!shown) void element.updateComplete.then(() => opener?.focus());
  }

  #tools(): TemplateResult {
    const { frame, drafting } = this;
    const { text } = frame;
    const open = () => {
      const body = new OpenCard(frame, (draft) => {
        drafting.edit(draft);
        this.#show(undefined);
      });
      this.#show({ title: text("editor.open.title"), body: () => body.render() });
    };
    const save = () => {
      const body = new SaveCard(frame, drafting, this.page);
      this.#show({ title: text("editor.save.title"), body: () => body.render() });
    };
    const play = () => {
      this.#trial = drafting.verdict.level ?? undefined;
      frame.redraw();
    };
    return html`<div class="tools">
      ${tool("undo", text("netwalk.undo"), drafting.undo, { isDisabled: !drafting.canUndo })}
      ${tool("redo", text("netwalk.redo"), drafting.redo, { isDisabled: !drafting.canRedo })}
      ${tool("open", text("editor.open"), open)}${tool("save", text("editor.save"), save)}
      ${tool("play", text("editor.play"), play, { isDisabled: !drafting.verdict.level })}
    </div>`;
  }

  #panelBody(faults: readonly Shown[]): unknown {
    const { text } = this.frame;
    const cursor = () => this.#canvas.cursor;
    switch (this.#panel) {
      case "draw":
        return drawPanel(this.#canvas, zoomTool(this.#lens, cursor, text));
      case "systems":
        return systemsPanel(this.drafting, this.frame);
      case "level":
        return levelPanel(this.drafting, text);
      case "check":
        return checkPanel(faults, this.#checker, text, {
          showsBest: this.#showsBest,
          toggleBest: () => {
            this.#showsBest = !this.#showsBest;
            this.frame.redraw();
          },
          suggestBudgets: () => this.#suggestBudgets(),
        });
    }
  }

  #suggestBudgets(): void {
    const { drafting, frame } = this;
    const { level } = drafting.verdict;
    if (!level) return;
    this.#checker.suggestBudgets(level, (budgets) => {
      if (!budgets) {
        this.#tell(frame.text("editor.noBudgets"), "refusal");
        return;
      }
      const systems = drafting.draft.systems.map((it, index) => ({
        ...it,
        budget: budgets[index],
      }));
      drafting.edit({ ...drafting.draft, systems });
      const each = systems.map(({ id, budget = 0 }) => `${id} ${frame.text.number(budget)}`);
      this.#tell(frame.text("editor.budgetsSet", { budgets: each }), "lesson");
    });
    frame.redraw();
  }

  /** The real game, whose every way out leads back here. */
  #game(level: Level): TemplateResult {
    const { theme, messages } = this.element;
    const back = this.frame.text("editor.back");
    const leave = ({ detail }: PipeRunnerEvents["screen-change"]) => {
      if (detail.screen === "play") return;
      this.#trial = undefined;
      this.frame.redraw();
    };
    return html`<pipe-runner class="inner" part="game" data-focus no-storage no-locks show-best ${ref(muffle)}
      .level=${level} .levels=${[level]} .theme=${theme} @screen-change=${leave}
      .messages=${{ ...messages, levels: back, quit: back, "back.levels": back }}></pipe-runner>`;
  }
}
