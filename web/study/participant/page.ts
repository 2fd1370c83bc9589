/** The participant's page: which screen is on show, from the consent to the completion code. */

import { html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../../host/hosted-element.js";
import { SheetElement, sheetStyles } from "../../host/sheet-element.js";
import { Frame } from "../../shell/frame.js";
import { TapGuard } from "../../shell/tap-guard.js";
import { button, mainButton } from "../../widgets/buttons.js";
import { pageStyles } from "../styles.js";
import { Door } from "./door.js";
import type { Front, Look, Session } from "./plan.js";
import { questionForm } from "./questions.js";
import * as screens from "./screens.js";
import { Refusal, Server } from "./server.js";
import { styles } from "./styles.js";
import { TaskView } from "./task-view.js";
import { Visit } from "./visit.js";

type Stage = "waiting" | "consent" | "declined" | "who" | "in-study" | "other-tab" | "stopped";

const reload = () => location.reload();

class ParticipantPage extends SheetElement {
  static override styles = sheetStyles(pageStyles, styles);

  protected readonly frame: Frame = new Frame(this);
  readonly #guard = new TapGuard(this);
  readonly #server = new Server(this.frame.redraw);
  #stage: Stage = "waiting";
  #door: Door | undefined;
  #visit: Visit | undefined;
  #taskView: TaskView | undefined;
  #whyStopped: unknown;
  #status = "";

  constructor() {
    super();
    // A page that comes back from the browser's cache, or gets another personal link, is out of date.
    window.addEventListener("pageshow", ({ persisted }) => persisted && reload());
    window.addEventListener("hashchange", reload);
    this.#arrive().catch(this.#stop);
  }

  async #arrive(): Promise<void> {
    const front = await this.#server.call<Front>("study");
    this.#wear(front.look);
    const door = new Door(front, this.#server);
    this.#door = door;
    const session = await door.comeBack();
    // With no id in the address, whoever sits at a shared device may be someone else.
    const isInDoubt = front.sharedDevices && !door.id;
    if (session) this.#enter(door, session, isInDoubt ? "who" : "in-study");
    else this.#show("consent");
  }

  #wear({ title, language, messages, theme }: Look): void {
    document.title = title;
    document.documentElement.lang = language;
    this.messages = messages;
    this.theme = theme;
  }

  #enter({ bookmark }: Door, session: Session, stage: Stage): void {
    this.#wear(session.look);
    this.#show(stage);
    const host = { redraw: this.frame.redraw, stop: this.#stop };
    this.#visit = new Visit(session, bookmark, this.#server, host);
    const yieldToOtherTab = () => bookmark.isInOtherTab && this.#show("other-tab");
    const { signal } = this.connection;
    bookmark.watch(signal, yieldToOtherTab);
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", yieldToOtherTab, { signal });
    yieldToOtherTab();
  }

  #show(stage: Stage): void {
    this.#stage = stage;
    this.requestUpdate();
  }

  readonly #stop = (error: unknown): void => {
    // The consent that they were shown is out of date.
    if (error instanceof Refusal && error.code === "design-changed") reload();
    this.#whyStopped = error;
    this.#show("stopped");
  };

  /** Once the token is forgotten, nothing can deliver the last person's logs. */
  readonly #handOn = async (): Promise<void> => {
    const visit = this.#visit;
    this.#show("waiting");
    await visit?.sender.flush({});
    visit?.bookmark.forget();
    location.replace(location.pathname);
  };

  protected get screenKey(): unknown {
    const visit = this.#visit;
    const ending = `${visit?.completion?.code} ${visit?.refused.length}`;
    return `${this.#stage} ${visit?.stepIndex} ${this.#taskView?.screenKey} ${ending}`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const visit = this.#visit;
    const step = this.#stage === "in-study" ? visit?.step : undefined;
    if (step === this.#taskView?.task) return;
    this.#taskView?.close();
    this.#taskView = undefined;
    if (!visit || step?.kind !== "task") return;
    this.#taskView = new TaskView(step, visit, {
      text: () => this.frame.text,
      redraw: this.frame.redraw,
      surprise: () => this.#guard.surprise(),
    });
  }

  protected override updated(): void {
    super.updated();
    if (!this.frame.isNewScreen) return;
    this.#guard.screenChanged();
    // The page is all ours, so the focus always follows the screen.
    this.frame.focusStart({ preventScroll: true });
  }

  protected content(): unknown {
    // Each page starts at its top, with no field that another has filled.
    return keyed(`${this.#stage} ${this.#visit?.stepIndex}`, this.#screen());
  }

  #screen(): unknown {
    const { text } = this.frame;
    const door = this.#door;
    const id = this.#visit?.session.participant ?? door?.id ?? "";
    if (this.#stage === "stopped") {
      return screens.message(screens.whyStopped(this.#whyStopped, text), screens.idLine(id, text));
    }
    if (this.#stage === "declined") return screens.message(text("study.declined"));
    if (this.#stage === "other-tab") {
      return screens.message(text("study.otherTab"), mainButton(text("study.here"), reload));
    }
    if (this.#stage === "who") {
      const goOn = mainButton(text("study.goOnAs", { id }), () => this.#show("in-study"));
      return screens.message(
        text("study.who"),
        html`${goOn}${button(text("study.nextPerson"), this.#handOn)}`,
      );
    }
    if (this.#stage === "consent" && door) return this.#consent(door);
    if (this.#stage === "in-study" && this.#visit)
      return this.#taskView?.render() ?? this.#between(this.#visit);
    return screens.waiting(text("loading"), this.#server.isUnreachable, text);
  }

  #consent(door: Door): unknown {
    const { look, consent } = door.front;
    const agree = () => {
      this.#show("waiting");
      door
        .consent()
        .then((session) => this.#enter(door, session, "in-study"))
        .catch(this.#stop);
    };
    const decline = () => this.#show("declined");
    return screens.page(look.title, screens.consent(consent, this.frame.text, agree, decline));
  }

  /** The steps that are not tasks. */
  #between(visit: Visit): unknown {
    const { text } = this.frame;
    const { step, session, bookmark } = visit;
    const { title } = session.look;
    if (step.kind === "questions") {
      const form = questionForm(step.questions, bookmark, text, (answers) => visit.next(answers));
      return screens.page(title, form);
    }
    if (step.kind !== "instructions") return this.#end(visit);
    const next = screens.continueButton(text, () => visit.next());
    const idLine = screens.idLine(session.participant, text);
    return screens.page(title, html`${screens.prose(step.html)}${next}${idLine}`);
  }

  #end(visit: Visit): unknown {
    const { text } = this.frame;
    const { completion, refused, sender, session } = visit;
    const idLine = screens.idLine(session.participant, text);
    if (refused.length > 0) {
      const retry = () => {
        visit.finish().catch(this.#stop);
        this.requestUpdate();
      };
      const more = html`${screens.refusedResults(refused, text, retry)}${idLine}`;
      return screens.message(text("study.resultRefused"), more);
    }
    if (!completion) {
      const isFailing = this.#server.isUnreachable || sender.status.error !== null;
      return screens.waiting(text("study.sending"), isFailing, text);
    }
    const say = (status: string) => {
      this.#status = status;
      this.requestUpdate();
    };
    const isShared = this.#door?.front.sharedDevices;
    return screens.page(
      text("study.thanks"),
      html`${screens.thanks(completion, text, say)}
        <p class="advice" role="status">${this.#status}</p>
        ${idLine}${isShared ? button(text("study.nextPerson"), this.#handOn) : nothing}`,
    );
  }
}

define("participant-page", ParticipantPage);
