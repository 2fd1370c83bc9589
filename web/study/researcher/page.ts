/** The researcher's page: the study as it stands, one participant, or one attempt's replay. */

import "piperunner";
import "../../replay/element.js";
import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { download } from "../../download.js";
import { define } from "../../host/hosted-element.js";
import { SheetElement, sheetStyles } from "../../host/sheet-element.js";
import { Frame } from "../../shell/frame.js";
import { button, iconButton, toggle } from "../../widgets/buttons.js";
import { loadingScreen } from "../../widgets/cards.js";
import { copyField, textField } from "../../widgets/fields.js";
import { stat } from "../../widgets/numbers.js";
import { pageStyles } from "../styles.js";
import { type Attempt, ask, type Details, type Overview, WrongKey } from "./data.js";
import * as tables from "./tables.js";

const MILLISECONDS_PER_REFRESH = 5000;

const styles = css`
  .column { width: min(100%, 1100px); }
  .row > h1 { flex: 1 1 200px; }
  .stats { flex-wrap: wrap; }
  table { width: 100%; border-collapse: collapse; font-size: 14px; overflow-wrap: normal; }
  th { color: var(--muted); font-size: 12px; }
  th, td { padding: 4px 14px 4px 0; text-align: left; }
  tbody tr { border-top: 1px solid var(--line); }
  td p, .name { max-width: 48ch; min-width: 12ch; overflow-wrap: anywhere; }
  button.name { justify-content: start; padding: 0; border: 0; color: var(--accent); text-align: start; }
  .answers dt { font-size: 14px; letter-spacing: 0; text-transform: none; }
  .answers dd { margin-bottom: 8px; white-space: pre-wrap; }
`;

class ResearcherPage extends SheetElement {
  static override styles = sheetStyles(pageStyles, styles);

  protected readonly frame: Frame = new Frame(this);
  #overview: Overview | undefined;
  #details: Details | undefined;
  #chosen: string | undefined;
  #log: string | undefined;
  #find = "";
  #isOnlyFlagged = false;
  #page = 0;
  /** Of several refreshes on their way, only the last counts. */
  #refreshes = 0;
  #trouble: unknown;
  #status = "";

  constructor() {
    super();
    this.theme = "auto";
    window.addEventListener("hashchange", () => location.reload());
    setInterval(() => document.hidden || this.#refresh(), MILLISECONDS_PER_REFRESH);
    this.#refresh();
  }

  async #attempt(job: () => Promise<void>): Promise<void> {
    try {
      await job();
      this.#trouble = undefined;
    } catch (error) {
      this.#trouble = error;
    }
    this.requestUpdate();
  }

  #refresh(): void {
    if (this.#trouble instanceof WrongKey) return;
    this.#refreshes += 1;
    const own = this.#refreshes;
    const id = this.#chosen;
    const query = {
      find: this.#find,
      page: String(this.#page),
      ...(this.#isOnlyFlagged && { flagged: "" }),
    };
    void this.#attempt(async () => {
      const answer = await (
        await (id ? ask("participant", { id }) : ask("overview", query))
      ).json();
      if (own !== this.#refreshes) return;
      this.#details = id ? answer : undefined;
      if (!id) this.#overview = answer;
    });
  }

  #choose(id: string | undefined): void {
    this.#chosen = id;
    this.#status = "";
    if (!id) this.#details = undefined;
    this.#refresh();
  }

  #filter(find: string, isOnlyFlagged: boolean, page = 0): void {
    this.#find = find;
    this.#isOnlyFlagged = isOnlyFlagged;
    this.#page = page;
    this.#refresh();
  }

  readonly #say = (status: string): void => {
    this.#status = status;
    this.requestUpdate();
  };

  readonly #download = () =>
    this.#attempt(async () => download("study-data.zip", await (await ask("data")).blob()));

  readonly #replay = ({ id }: Attempt) =>
    this.#attempt(async () => {
      this.#log = await (await ask("log", { id: String(id) })).text();
    });

  protected get screenKey(): unknown {
    return `${this.#details?.id} ${this.#log === undefined}`;
  }

  protected content(): unknown {
    const overview = this.#overview;
    if (this.#trouble instanceof WrongKey) {
      return html`<div class="message"><h1>This page needs the researcher's key</h1>
        <p>Open the link that the server printed, or run: piperunner study link FOLDER</p></div>`;
    }
    if (!overview) return loadingScreen(this.frame.text);
    if (this.#log) return this.#replayScreen(this.#log);
    document.title = overview.title;
    const base = overview.url?.replace(/\/?$/, "/") ?? new URL(".", location.href).href;
    const trouble = this.#trouble ? `This may be out of date. ${this.#trouble}` : "";
    const body = this.#details ? this.#person(this.#details, base) : this.#study(overview, base);
    return keyed(
      this.screenKey,
      html`<div class="scroll whole"><div class="stack column">
        <p class="advice" role="status">${trouble || this.#status}</p>${body}
      </div></div>`,
    );
  }

  #replayScreen(log: string): unknown {
    const close = () => {
      this.#log = undefined;
      this.requestUpdate();
    };
    return html`<h1 class="unseen">Replay</h1>
      <pipe-replay class="inner" data-focus theme="auto" autoplay .log=${log}>
        <span slot="back">${iconButton("back", "Back to the participant", close)}</span>
      </pipe-replay>`;
  }

  #study(overview: Overview, base: string): unknown {
    const { title, balance, designs, isPilot, isFileChanged, logs, flagged } = overview;
    const total = (name: "joined" | "playing" | "finished") =>
      String(balance.reduce((sum, row) => sum + row[name], 0));
    const warning = (words: string) => html`<p class="panel amber">${words}</p>`;
    return html`<div class="row">
        <h1 tabindex="-1" data-focus>${title}</h1>${button("Download the data", this.#download)}
      </div>
      ${isPilot ? warning("This is the pilot's store. Players named sim- are simulated.") : nothing}
      ${isFileChanged ? warning("study.toml has changed. Restart the server to use it.") : nothing}
      <dl class="stats panel">
        ${stat("Joined", total("joined"))}${stat("Playing", total("playing"))}
        ${stat("Finished", total("finished"))}${stat("Logs", String(logs))}${stat("Flagged", String(flagged))}
      </dl>
      ${copyField("Participants' link", base, this.frame.text, this.#say)}
      <h2>Balance</h2>${tables.balanceTable(overview)}
      ${designs.length > 1 ? html`<h2>The design has changed</h2>${tables.designsTable(overview)}` : nothing}
      <h2>Participants</h2>${this.#people(overview)}`;
  }

  #people(overview: Overview): unknown {
    const { matching, pageSize } = overview;
    const [find, isOnlyFlagged, page] = [this.#find, this.#isOnlyFlagged, this.#page];
    const turn = (label: string, by: number) =>
      button(label, () => this.#filter(find, isOnlyFlagged, page + by));
    return html`<div class="field">
        ${textField("Find an id or a code", find, (typed) => this.#filter(typed, isOnlyFlagged))}
        ${toggle("Only flagged", isOnlyFlagged, () => this.#filter(find, !isOnlyFlagged))}
      </div>
      ${matching ? tables.peopleTable(overview, (id) => this.#choose(id)) : html`<p class="muted">Nobody yet.</p>`}
      <div class="row">
        ${page > 0 ? turn("Newer", -1) : nothing}
        ${(page + 1) * pageSize < matching ? turn("Older", 1) : nothing}
      </div>`;
  }

  #person(details: Details, base: string): unknown {
    const { id, condition, where, design, code, isSimulated, lostLogs } = details;
    const linkName = "Personal link, which lets them back in on any device";
    return html`<div class="row">
        ${iconButton("back", "Back to the study", () => this.#choose(undefined))}
        <h1 tabindex="-1" data-focus><bdi>${id}</bdi>${isSimulated ? " (simulated)" : ""}</h1>
      </div>
      <dl class="stats panel">
        ${stat("Condition", condition)}${stat("Where", where)}${stat("Design", design)}
        ${code ? stat("Code", code) : nothing}${lostLogs ? stat("Logs lost by their browser", String(lostLogs)) : nothing}
      </dl>
      ${copyField(linkName, base + details.link, this.frame.text, this.#say)}
      <h2>Attempts</h2>${tables.attemptsTable(details, this.#replay)}
      ${tables.answersList(details)}`;
  }
}

define("researcher-page", ResearcherPage);
